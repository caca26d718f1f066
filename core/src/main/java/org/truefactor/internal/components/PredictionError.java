package org.truefactor.internal.components;

import java.util.Optional;
import org.truefactor.components.Pca;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.Folds;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/**
 * PCA's cross-validated error for each number of components. Each fold of rows is left out in turn, and each of its cells
 * is predicted from the other cells of its row (the "eigenvector" method of Bro, Kjeldahl, Smilde and Kiers 2008). The
 * plain residual would fall with every component, since a cell would help to predict itself.
 *
 * @param rootMeanSquares for 0, 1, 2 and more components, in the analysed units
 * @param rows the complete rows that were used
 */
public record PredictionError(double[] rootMeanSquares, int folds, int rows) {
    private static final int USUAL_FOLDS = 5;
    private static final int LEAST_ROWS = 10;

    /** Rows times columns times the fewer of the two. A larger table would wait longer for this than for its fit. */
    private static final double MOST_WORK_UNASKED = 2e8;

    /** Takes what each centred column is divided by, and the most components to try. Refuses, with the reason, if it cannot. */
    public static PredictionError of(Dataset data, double[] units, int most, Optional<Integer> asked, long seed) {
        double n = (double) data.completeRows();
        int p = units.length;
        if (!(data.input() instanceof Table)) {
            throw omitted("it needs the rows");
        } else if (n < LEAST_ROWS || n < data.incompleteRows() || p < 2) {
            throw omitted("it needs two columns, and at least " + LEAST_ROWS + " rows and half of all to be complete");
        } else if (asked.isEmpty() && n * p * Math.min(n, p) > MOST_WORK_UNASKED) {
            throw omitted("on a table this large it is computed only if 'folds' is set");
        }
        Rows rows = data.listwise().rows().standardized(new double[p], Vectors.reciprocals(units));
        int folds = Math.min(rows.count(), asked.orElse(USUAL_FOLDS));
        int[] dealt = Folds.of(rows.count(), folds, seed);
        int k = Math.min(most, Math.min(p - 1, rows.count() - (rows.count() + folds - 1) / folds - 1));
        double[] squares = new double[k + 1];
        Parallel.map(folds, n * p * Math.min(n, p), fold -> {
                    Job.progress("Cross-validating", (double) fold / folds);
                    return squares(
                            rows.where(i -> dealt[i] != fold).covariance(), rows.where(i -> dealt[i] == fold), k);
                })
                .forEach(part -> Vectors.addScaled(squares, 1 / rows.n() / p, part));
        return new PredictionError(Vectors.map(squares, Math::sqrt), folds, rows.count());
    }

    /** The number of components with the least error. */
    public int best() {
        return Vectors.indexOfLargest(Vectors.scaled(rootMeanSquares, -1));
    }

    /** Leaving a cell out of the least-squares scores divides its residual by 1 less its variable's leverage. */
    private static double[] squares(Covariance training, Rows held, int k) {
        double[][] axes =
                training.spectrum(Vectors.filled(training.size(), 1)).leading(k).vectors();
        double[] means = training.means();
        double[][] residuals = Matrices.mapRows(held.values(), row -> Vectors.minus(row, means));
        double[] leverages = new double[means.length];
        double[] squares = new double[k + 1];
        double[] errors = new double[means.length];
        for (int f = 0; f <= k; f++) {
            double[] sums = new double[means.length];
            for (int i = 0; i < residuals.length; i++) {
                if (f > 0) {
                    Vectors.addScaled(residuals[i], -Vectors.dot(residuals[i], axes[f - 1]), axes[f - 1]);
                }
                Vectors.addScaled(sums, held.weights()[i], Vectors.times(residuals[i], residuals[i]));
            }
            if (f > 0) {
                Vectors.addSquares(leverages, axes[f - 1]);
            }
            for (int j = 0; j < sums.length; j++) {
                // A variable that is a component by itself gains nothing more from the others.
                errors[j] = leverages[j] < 1 - 1e-8 ? sums[j] / Math.pow(1 - leverages[j], 2) : errors[j];
            }
            squares[f] = Vectors.sum(errors);
        }
        return squares;
    }

    private static Refusal omitted(String reason) {
        return new Refusal(Refusal.Code.NOT_ESTIMABLE, "The cross-validated error is left out: " + reason + ".")
                .withOption(Pca.FOLDS.name());
    }
}
