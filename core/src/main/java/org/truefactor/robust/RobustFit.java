package org.truefactor.robust;

import java.util.List;
import org.truefactor.components.Dimension;
import org.truefactor.data.Dataset;
import org.truefactor.data.Rows;
import org.truefactor.dimension.Folds;
import org.truefactor.latent.FitNotes;
import org.truefactor.latent.Scaling;
import org.truefactor.latent.Sweep;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Vectors;
import org.truefactor.model.LatentGaussian;
import org.truefactor.model.ModelInfo;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Job;
import org.truefactor.run.Parallel;
import org.truefactor.text.Diagnostic;

/** Fits robust PCA to a dataset, and keeps what the report needs besides the model. */
record RobustFit(RobustModel model, Dimension dimension) {
    /** In robust standard deviations: how far a cell may lie from its median for the start and the choice of k. */
    private static final double TAME = 3;

    /**
     * The same for the fit. A residual pulls by its sign alone, so moving a wild cell in leaves the components as they
     * are; but it would inflate the noise scale without bound.
     */
    private static final double WILD = 8;

    private static final int MOST_ROWS_FOR_SPREAD = 4000;

    static RobustFit of(Dataset data, Settings settings) {
        Rows raw = data.rows();
        int p = data.schema().size();
        long seed = settings.get(Option.SEED);
        double[][] columns = Matrices.transpose(raw.values());
        double[] variances = data.variances();
        double[] medians = new double[p];
        double[] spreads = new double[p];
        Parallel.forEach(p, 100.0 * p * raw.count(), j -> {
            medians[j] = Spreads.median(columns[j], raw.weights());
            double spread = Spreads.of(Vectors.map(columns[j], value -> value - medians[j]), raw.weights());
            spreads[j] = spread > 0 ? spread : Math.sqrt(variances[j]);
        });
        Scaling scaling = Scaling.of(medians, spreads, settings.get(RobustPca.STANDARDIZE));
        Rows scaled = scaling.apply(raw);
        double[] reach = Vectors.times(spreads, scaling.factors());
        Rows tamed = clipped(scaled, Vectors.scaled(reach, TAME));
        Dimension dimension =
                settings.find(RobustPca.COMPONENTS).map(Dimension::given).orElseGet(() -> chosen(tamed, seed));
        Dimension.requireAtMost(Math.min(p - 1, raw.count() - 2), dimension.count());
        RobustEm fit = RobustEm.of(clipped(scaled, Vectors.scaled(reach, WILD)), tamed, dimension.count());
        List<Diagnostic> notes = FitNotes.of(data);
        notes.addAll(dimension.notes());
        notes.addAll(FitNotes.convergence(fit.converged()));
        RobustModel model = new RobustModel(
                new ModelInfo("robust", data.schema(), settings.texts(), data.n(), fit.converged(), notes),
                scaling.restore(fit.gaussian()),
                scaling.analysed(),
                Vectors.scaled(
                        Vectors.times(residualSpreads(scaled, fit.gaussian(), seed), scaling.units()),
                        settings.get(RobustPca.OUTLIER_CUTOFF)));
        return new RobustFit(model, dimension);
    }

    private static Dimension chosen(Rows tamed, long seed) {
        Dimension found = Dimension.byEvidence(Scaling.dataset(tamed), false, seed);
        return new Dimension(
                found.count(), found.how() + ", after extreme cells were pulled in", found.notes(), found.charts());
    }

    private static Rows clipped(Rows rows, double[] reach) {
        return new Rows(
                rows.schema(),
                Matrices.mapRows(
                        rows.values(),
                        row -> Vectors.of(row.length, j -> Math.max(-reach[j], Math.min(reach[j], row[j])))),
                rows.weights());
    }

    /** Each column's robust standard deviation of residuals, which the outliers do not inflate as they do b. */
    private static double[] residualSpreads(Rows rows, LatentGaussian gaussian, long seed) {
        int[] folds = Folds.of(rows.count(), (rows.count() - 1) / MOST_ROWS_FOR_SPREAD + 1, seed);
        Rows some = rows.where(i -> folds[i] == 0);
        double[][] residuals = new double[some.count()][];
        Sweep.runs(some.count(), 500.0 * gaussian.variables(), 1, (from, to) -> {
            LaplaceRow row = new LaplaceRow(gaussian);
            for (int i = from; i < to; i++) {
                Job.check();
                residuals[i] = Vectors.minus(
                        some.values()[i],
                        gaussian.expected(row.given(some.values()[i]).mean()));
            }
            return to;
        });
        double[][] columns = Matrices.transpose(residuals);
        double least = gaussian.noiseSd()[0] / 10;
        return Vectors.of(columns.length, j -> Math.max(least, Spreads.refined(columns[j], some.weights())));
    }
}
