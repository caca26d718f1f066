package org.truefactor.internal.assess;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Memory;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.BootstrapIntervals;
import org.truefactor.statistics.Intervals;
import org.truefactor.text.Diagnostic;

/**
 * Repeats a fit on resampled rows.
 *
 * @param intervals empty if fewer than half of the resamples gave a solution, since those would not stand for the rest
 */
public record Bootstrap(Optional<BootstrapIntervals> intervals, List<Diagnostic> notes) {
    public static final int LEAST_RESAMPLES = 40;

    public static Bootstrap of(Replicator replicator, int resamples, long seed) {
        FactorFit fit = replicator.fit();
        if (resamples == 0 || fit.solution().factors() == 0) {
            return new Bootstrap(Optional.empty(), List.of());
        }
        Memory.require(
                3.0 * resamples * fit.data().schema().size() * (fit.solution().factors() + 4),
                "A bootstrap of " + resamples + " resamples");
        Rows rows = fit.data().rows();
        boolean frequencies = fit.data().weights().whole();
        List<Rotated> solved = Parallel.map(resamples, resample -> {
                    Job.progress("Bootstrap", (double) resample / resamples);
                    Rows drawn = rows.reweighted(weights(frequencies, rows, new Draws(seed, -1L - resample)));
                    return solve(replicator, drawn.table());
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
        if (2 * solved.size() < resamples) {
            return new Bootstrap(
                    Optional.empty(),
                    failed(
                            "There are no bootstrap intervals: most resamples gave no solution. The data are too few for this model."));
        }
        return new Bootstrap(
                Optional.of(new BootstrapIntervals(
                        resamples,
                        solved.size(),
                        percentiles(solved.stream().map(Rotated::pattern).toList()),
                        percentiles(solved.stream().map(Rotated::correlations).toList()))),
                solved.size() == resamples
                        ? List.of()
                        : failed((resamples - solved.size()) + " of " + resamples
                                + " resamples gave no solution, so the intervals may be too narrow."));
    }

    private static List<Diagnostic> failed(String message) {
        return List.of(Diagnostic.warning("bootstrap-failed", message).withOption("bootstrap"));
    }

    private static Optional<Rotated> solve(Replicator replicator, Table resample) {
        try {
            return Optional.of(replicator.solve(resample));
        } catch (Refusal degenerate) {
            // A resample can lose all the variance of a column, or all the rows of a pair. The notes count these.
            return Optional.empty();
        }
    }

    private static Intervals percentiles(List<double[][]> draws) {
        int rows = draws.get(0).length;
        int columns = draws.get(0)[0].length;
        double[][][] summary = new double[3][rows][columns];
        for (int cell = 0; cell < rows * columns; cell++) {
            int i = cell / columns;
            int j = cell % columns;
            double[] values =
                    draws.stream().mapToDouble(draw -> draw[i][j]).sorted().toArray();
            double mean = Vectors.sum(values) / values.length;
            double[] deviations = Vectors.map(values, value -> value - mean);
            summary[0][i][j] = Math.sqrt(Vectors.dot(deviations, deviations) / (values.length - 1));
            summary[1][i][j] = Vectors.quantile(values, 0.025);
            summary[2][i][j] = Vectors.quantile(values, 0.975);
        }
        return new Intervals(summary[0], summary[1], summary[2]);
    }

    /** Frequencies are resampled as the individuals that they count; other weights stay with their rows. */
    private static double[] weights(boolean frequencies, Rows rows, Draws draws) {
        double[] weights = rows.weights();
        double[] drawn = new double[weights.length];
        if (frequencies && rows.n() > 100.0 * rows.count()) {
            // For so many individuals, independent Poisson counts differ from a multinomial only in their total.
            Arrays.setAll(
                    drawn,
                    i -> weights[i] < 1e9
                            ? PoissonSampler.of(draws.source(), weights[i]).sample()
                            : Math.rint(weights[i] + Math.sqrt(weights[i]) * draws.normal()));
            return drawn;
        }
        SharedStateDiscreteSampler row =
                GuideTableDiscreteSampler.of(draws.source(), frequencies ? weights : Vectors.filled(weights.length, 1));
        for (long left = frequencies ? Math.round(rows.n()) : rows.count(); left > 0; left--) {
            int i = row.sample();
            drawn[i] += frequencies ? 1 : weights[i];
        }
        return drawn;
    }
}
