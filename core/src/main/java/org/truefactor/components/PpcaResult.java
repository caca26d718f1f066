package org.truefactor.components;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.truefactor.data.Input;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.describe.components.PpcaReport;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;

/** A fitted PPCA with its statistics. */
public final class PpcaResult extends Analysis<PpcaModel> {
    private final Settings settings;
    private final Dimension dimension;
    private final Likelihood likelihood;
    private final boolean gaps;
    private final Supplier<double[]> scree;

    PpcaResult(
            PpcaModel model,
            Input input,
            Settings settings,
            Dimension dimension,
            Likelihood likelihood,
            boolean gaps,
            Supplier<double[]> scree) {
        super(model, input);
        this.settings = settings;
        this.dimension = dimension;
        this.likelihood = likelihood;
        this.gaps = gaps;
        this.scree = scree;
    }

    /** The log-density of all observed cells, in the data's own units, each row counted by its weight. */
    public double logLikelihood() {
        return likelihood.logLikelihood();
    }

    @Override
    protected Report describe() {
        return PpcaReport.of(model(), settings, dimension, likelihood, gaps);
    }

    @Override
    protected List<Chart> ownCharts() {
        Chart plot = ComponentText.scree(scree.get(), dimension.count(), new double[0]);
        return Stream.concat(Stream.of(plot), ComponentText.curve(dimension).stream())
                .toList();
    }
}
