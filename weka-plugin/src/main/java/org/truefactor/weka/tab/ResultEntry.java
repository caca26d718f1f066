package org.truefactor.weka.tab;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.truefactor.Methods;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.result.Analysis;
import org.truefactor.result.Outcome;
import org.truefactor.weka.OutputLayout;
import weka.core.Attribute;
import weka.core.Instances;

/** An entry of the result list: an outcome, and the data that it came from. */
final class ResultEntry {
    private final String name;
    private final Outcome outcome;
    private final @Nullable Model model;
    private final Instances data;
    private volatile boolean ready;

    ResultEntry(String title, Outcome outcome, @Nullable Model model, Instances data) {
        name = LocalTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT))
                + " - " + title;
        this.outcome = outcome;
        this.model = model;
        this.data = data;
    }

    static ResultEntry of(Analysis<?> analysis, Instances data) {
        Model model = analysis.model();
        return new ResultEntry(
                Methods.named(model.info().method()).title() + " (k = " + model.dimensions() + ")",
                analysis,
                model,
                data);
    }

    /** Computes the report and the charts, which the outcome then keeps. Call it off the event thread. */
    ResultEntry prepared() {
        outcome.report();
        outcome.charts();
        ready = true;
        return this;
    }

    boolean isReady() {
        return ready;
    }

    Outcome outcome() {
        return outcome;
    }

    /** Empty for a comparison. */
    Optional<Model> model() {
        return Optional.ofNullable(model);
    }

    boolean hasScores() {
        return model != null && (model.dimensions() > 0 || model.outputs().contains(Output.MEMBERSHIP));
    }

    Instances data() {
        return data;
    }

    /** Whether other data holds the analysed values, row for row, whatever else has been added or removed. */
    boolean describes(Instances other) {
        return other.numInstances() == data.numInstances()
                && model().orElseThrow().info().variables().names().stream().allMatch(variable -> {
                    Attribute own = data.attribute(variable);
                    Attribute theirs = other.attribute(variable);
                    return own.equals(theirs)
                            && Arrays.equals(
                                    data.attributeToDoubleArray(own.index()),
                                    other.attributeToDoubleArray(theirs.index()));
                });
    }

    /** Copies the data with the scores added: last, or before a last nominal attribute that Weka will take for the class. */
    Instances scored(Instances target) {
        Model scoring = model().orElseThrow();
        Instances header = new Instances(target, 0);
        Attribute last = target.attribute(target.numAttributes() - 1);
        boolean label = last.isNominal() && scoring.info().variables().indexOf(last.name()) < 0;
        header.setClassIndex(label ? last.index() : -1);
        Instances scored = new OutputLayout(scoring, header, scoring.usualOutput(), true).apply(target);
        scored.setClassIndex(-1);
        return scored;
    }

    @Override
    public String toString() {
        return name;
    }
}
