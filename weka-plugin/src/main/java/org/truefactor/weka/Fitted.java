package org.truefactor.weka;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.truefactor.model.Model;
import org.truefactor.report.ModelFile;
import org.truefactor.report.TextReport;
import org.truefactor.result.Analysis;
import org.truefactor.result.Outcome;
import weka.core.Instances;

/**
 * A scheme's model and its report. Weka's serialisation stores the model file's bytes and the report's text, so a saved
 * scheme outlives any change to core's classes. Neither is made until it is needed, as cross-validation needs neither.
 */
public final class Fitted implements Serializable {
    private static final long serialVersionUID = 1L;

    private transient @Nullable Model model;
    private transient @Nullable Outcome outcome;
    private byte @Nullable [] modelFile;
    private String report = "";
    private final Instances header;
    private transient @Nullable InstanceScorer scorer;

    /** Holds a model without a report. */
    public Fitted(Model model, Instances data) {
        this.model = model;
        header = data.stringFreeStructure();
    }

    /** Holds the analysis, and so its rows, until the report is written. */
    public Fitted(Analysis<?> analysis, Instances data) {
        this(analysis.model(), data);
        outcome = analysis;
    }

    /** Refuses a scheme that is used before it is built. */
    public static Fitted require(@Nullable Fitted fitted) {
        if (fitted == null) {
            throw new IllegalStateException("No model has been built yet.");
        }
        return fitted;
    }

    /** A scheme's text output. */
    public static String describe(@Nullable Fitted fitted, String title) {
        return fitted == null ? title + ": no model has been built yet." : fitted.report();
    }

    /** The model, which an opened scheme reads from its stored bytes on first use. */
    public synchronized Model model() {
        if (model == null) {
            model = ModelFile.fromBytes(Objects.requireNonNull(modelFile));
        }
        return model;
    }

    /** The structure of the data that the scheme was built on. */
    public Instances header() {
        return header;
    }

    /** Gives the model's usual output for instances of that structure. */
    public synchronized InstanceScorer scorer() {
        if (scorer == null) {
            scorer = new InstanceScorer(model(), header, model().usualOutput());
        }
        return scorer;
    }

    private synchronized String report() {
        if (outcome != null) {
            report = TextReport.render(outcome.report());
            outcome = null;
        }
        return report;
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        report();
        if (modelFile == null) {
            modelFile = ModelFile.toBytes(model());
        }
        out.defaultWriteObject();
    }
}
