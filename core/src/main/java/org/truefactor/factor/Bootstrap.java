package org.truefactor.factor;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Memory;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/**
 * Percentile intervals from resampled rows. Each resample is correlated, extracted and rotated as the data were, and
 * its factors are matched to theirs in order and sign.
 *
 * @param used the resamples that gave a converged solution
 */
record Bootstrap(int drawn, int used, Intervals loadings, Intervals correlations) {
    static final int LEAST_RESAMPLES = 40;

    /** For each cell of a matrix, its standard error and 95% limits. */
    record Intervals(double[][] errors, double[][] lower, double[][] upper) {
        static Intervals of(List<double[][]> draws) {
            int rows = draws.get(0).length;
            int columns = draws.get(0)[0].length;
            Intervals intervals =
                    new Intervals(new double[rows][columns], new double[rows][columns], new double[rows][columns]);
            for (int cell = 0; cell < rows * columns; cell++) {
                int i = cell / columns;
                int j = cell % columns;
                double[] values =
                        draws.stream().mapToDouble(draw -> draw[i][j]).sorted().toArray();
                double mean = Vectors.sum(values) / values.length;
                double[] deviations = Vectors.map(values, value -> value - mean);
                intervals.errors[i][j] = Math.sqrt(Vectors.dot(deviations, deviations) / (values.length - 1));
                intervals.lower[i][j] = Vectors.quantile(values, 0.025);
                intervals.upper[i][j] = Vectors.quantile(values, 0.975);
            }
            return intervals;
        }

        Fields toFields() {
            return Fields.builder()
                    .put("standardErrors", errors)
                    .put("lower", lower)
                    .put("upper", upper)
                    .build();
        }
    }

    /** Empty if fewer than half of the resamples gave a solution, since those would not stand for the rest. */
    static Optional<Bootstrap> of(FactorFit fit, int resamples) {
        Study study = fit.study();
        Memory.require(
                3.0 * resamples * study.data().schema().size() * (fit.solution().factors() + 4),
                "A bootstrap of " + resamples + " resamples");
        Rows rows = study.data().rows();
        List<Rotated> solved = Parallel.map(resamples, resample -> {
                    Job.progress("Bootstrap", (double) resample / resamples);
                    return Job.quietly(() -> solve(
                            fit,
                            rows.reweighted(
                                    weights(study, rows, new Draws(study.plan().seed(), -1L - resample)))));
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
        if (2 * solved.size() < resamples) {
            return Optional.empty();
        }
        return Optional.of(new Bootstrap(
                resamples,
                solved.size(),
                Intervals.of(solved.stream().map(Rotated::pattern).toList()),
                Intervals.of(solved.stream().map(Rotated::correlations).toList())));
    }

    private static Optional<Rotated> solve(FactorFit fit, Rows resample) {
        try {
            Solution solution =
                    fit.study().of(resample.table()).extract(fit.solution().factors());
            Rotated rotated = fit.study().plan().rotator().rotateLike(solution.loadings(), fit.rotated());
            return solution.converged() && rotated.search().converged() ? Optional.of(rotated) : Optional.empty();
        } catch (Refusal degenerate) {
            // A resample can lose all the variance of a column, or all the rows of a pair. The report counts these.
            return Optional.empty();
        }
    }

    /** Frequencies are resampled as the individuals that they count; other weights stay with their rows. */
    private static double[] weights(Study study, Rows rows, Draws draws) {
        double[] weights = rows.weights();
        double[] drawn = new double[weights.length];
        boolean frequencies = study.data().weights().whole();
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
