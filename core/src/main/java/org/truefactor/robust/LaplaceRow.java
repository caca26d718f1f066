package org.truefactor.robust;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.SmallSolver;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LatentSums;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.optimize.Em;
import org.truefactor.run.Job;

/**
 * One row's variational posterior under Laplace noise of scale b, held as the Gaussian's noise. For any size s,
 * |r| &lt;= (r^2 / s + s) / 2: so the row is a Gaussian one whose cells have weights b / s, and the best s is the root of
 * the cell's expected squared residual. All is in units of b. One per thread.
 */
final class LaplaceRow {
    /** The least size, which keeps the weight of a cell that is fitted exactly finite. */
    private static final double LEAST_SQUARE = 1e-6;

    private static final int MOST_ROUNDS = 500;

    private final Tables tables;
    private final int k;
    private final SmallSolver solver;
    private final double[] residuals;
    private final double[] doubts;
    private final double[] sizes;
    private final double[] weights;
    private final double[] weighted;
    private int[] gaps = new int[0];

    /**
     * What all rows share under one model. With a the loadings of a variable, its share of the precision is a a', packed.
     *
     * @param columns the loadings, as k rows
     * @param shares one row for each variable
     * @param byCell the same transposed, with the cells off the diagonal counted twice
     */
    record Tables(
            double[] mean, double[] whitening, double[][] columns, double[][] shares, double[][] byCell, int[] all) {
        static Tables of(LinearGaussian model) {
            int k = model.dimensions();
            double[] whitening = Vectors.reciprocals(model.noiseSd());
            double[][] loadings = Matrices.scaleRows(model.loadings(), whitening);
            double[][] shares = Matrices.byRows(loadings.length, k * k, j -> {
                double[] share = new double[SmallSolver.at(k, 0)];
                SmallSolver.addOuter(share, 1, loadings[j]);
                return share;
            });
            double[][] columns = Matrices.transpose(loadings);
            double[][] byCell = new double[SmallSolver.at(k, 0)][];
            for (int f = 0; f < k; f++) {
                double[] twice = Vectors.scaled(columns[f], 2);
                for (int h = 0; h <= f; h++) {
                    byCell[SmallSolver.at(f, h)] = Vectors.times(h == f ? columns[f] : twice, columns[h]);
                }
            }
            int[] all =
                    IntStream.range(0, Math.max(shares.length, byCell.length)).toArray();
            return new Tables(model.mean(), whitening, columns, shares, byCell, all);
        }

        /** Adds A B to C. The kernel is the faster for several rows, if they are long. */
        private void multiply(double[][] c, double[][] a, double[][] b) {
            if (c.length > 2 && c[0].length >= 64) {
                Products.addProduct(c, a, b);
                return;
            }
            for (int i = 0; i < c.length; i++) {
                Vectors.addRows(c[i], b, all, a[i], b.length);
            }
        }
    }

    LaplaceRow(Tables tables) {
        this.tables = tables;
        k = tables.columns.length;
        solver = new SmallSolver(k);
        int p = tables.mean.length;
        residuals = new double[p];
        doubts = new double[p];
        sizes = new double[p];
        weights = new double[p];
        weighted = new double[p];
    }

    /** The posterior mean, by accelerated rounds from the prior mean. */
    double[] scores(double[] row, double tolerance) {
        read(row);
        Em.Algorithm round = packed -> {
            double[][] mean = {Arrays.copyOf(packed, k)};
            double[][] spread = {Arrays.copyOfRange(packed, k, packed.length)};
            double bound = improve(List.of(this), mean, spread, 0)[0];
            return new Em.Step(bound, Vectors.concat(mean[0], spread[0]));
        };
        double[] start = new double[k + tables.byCell.length];
        return Arrays.copyOf(
                Job.quietly(() -> Em.run("Scoring", round, start, tolerance, MOST_ROUNDS))
                        .parameters(),
                k);
    }

    /** Takes the next row. */
    void read(double[] row) {
        for (int j = 0; j < row.length; j++) {
            residuals[j] = (row[j] - tables.mean[j]) * tables.whitening[j];
        }
        gaps = Vectors.finite(row) ? new int[0] : Vectors.gaps(row);
        for (int j : gaps) {
            residuals[j] = 0;
        }
    }

    /**
     * Replaces some rows' posterior means and packed covariances by better ones. Returns the bounds on their log-densities, but for log 2b in each cell.
     *
     * @param unsure a further variance of every fitted value
     */
    static double[] improve(List<LaplaceRow> rows, double[][] scores, double[][] covariances, double unsure) {
        Tables tables = rows.get(0).tables;
        double[][] doubts = rows.stream().map(row -> row.doubts).toArray(double[][]::new);
        Arrays.stream(doubts).forEach(row -> Arrays.fill(row, unsure));
        tables.multiply(doubts, covariances, tables.byCell);
        double[] totals = Vectors.of(rows.size(), i -> rows.get(i).reweight(scores[i], unsure));
        double[][] precisions = rows.stream().map(row -> row.solver.packed()).toArray(double[][]::new);
        Arrays.stream(precisions).forEach(row -> Arrays.fill(row, 0));
        tables.multiply(precisions, rows.stream().map(row -> row.weights).toArray(double[][]::new), tables.shares);
        return Vectors.of(rows.size(), i -> rows.get(i).condition(scores[i], covariances[i]) - totals[i] / 2);
    }

    /** Adds the row to the sums, and returns the sum of what its cells' sizes add to the noise scale. */
    double addTo(LatentSums sums, double[] scores, double[] covariance, double weight, double unsure) {
        double total = reweight(scores, unsure);
        sums.add(scores, covariance, residuals, weights, weight);
        return total;
    }

    /** Sets each cell's weight from its best size. */
    private double reweight(double[] scores, double unsure) {
        System.arraycopy(residuals, 0, sizes, 0, sizes.length);
        Vectors.addRows(sizes, tables.columns, tables.all, Vectors.scaled(scores, -1), k);
        for (int j = 0; j < sizes.length; j++) {
            sizes[j] = Math.sqrt(Math.max(LEAST_SQUARE, sizes[j] * sizes[j] + doubts[j]));
        }

        for (int j = 0; j < weights.length; j++) {
            weights[j] = 1 / sizes[j];
        }
        for (int j : gaps) {
            weights[j] = 0;
            sizes[j] = 0;
        }
        for (int j = 0; j < weights.length; j++) {
            weighted[j] = sizes[j] + unsure * weights[j];
        }
        return Vectors.sum(weighted);
    }

    private double condition(double[] scores, double[] covariance) {
        double[] precision = solver.packed();
        for (int j = 0; j < weights.length; j++) {
            weighted[j] = weights[j] * residuals[j];
        }
        for (int f = 0; f < k; f++) {
            precision[SmallSolver.at(f, f)] += 1;
            scores[f] = Vectors.dot(tables.columns[f], weighted);
        }
        if (!solver.factor(k)) {
            return Double.NaN;
        }
        solver.invert(covariance);
        return (solver.solve(scores) - Vectors.dot(weighted, residuals) - solver.logDeterminant()) / 2;
    }
}
