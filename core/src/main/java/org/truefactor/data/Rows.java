package org.truefactor.data;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Vectors;

/**
 * Rows in memory, NaN for a gap, each with something observed. The arrays are shared: do not change them.
 *
 * @param weights positive; those of a whole table sum to its sample size
 */
public record Rows(Schema schema, double[][] values, double[] weights) {
    /** Reads and checks a table, rescaling weights that are not frequencies to Kish's effective n. */
    public static Rows of(Table table) {
        return of(table, true);
    }

    static Rows of(Table table, boolean withGaps) {
        RowList list = new RowList();
        Scan.copies(table, new Census(table.schema()), withGaps, list::adopt);
        Weights totals = Weights.of(list.weights());
        return new Rows(table.schema(), list.rows(), Vectors.scaled(list.weights(), totals.n() / totals.sum()));
    }

    public int count() {
        return values.length;
    }

    /** The sample size: the sum of the weights. */
    public double n() {
        return Vectors.sum(weights);
    }

    public Table table() {
        return Table.of(schema, values, weights);
    }

    /** Keeps the rows whose numbers pass a test. */
    public Rows where(IntPredicate test) {
        int[] kept = IntStream.range(0, count()).filter(test).toArray();
        return new Rows(
                schema,
                Arrays.stream(kept).mapToObj(i -> values[i]).toArray(double[][]::new),
                Vectors.select(weights, kept));
    }

    /** Gives the same rows other weights, and drops those of weight 0. */
    public Rows reweighted(double[] other) {
        return new Rows(schema, values, other).where(i -> other[i] > 0);
    }

    /** Each column's mean over its observed cells; NaN if it has none. A constant column's is exact. */
    public double[] means() {
        double[] origin = Vectors.filled(schema.size(), Double.NaN);
        double[] sums = new double[origin.length];
        double[] totals = new double[origin.length];
        for (int i = 0; i < values.length; i++) {
            double[] row = values[i];
            for (int j = 0; j < origin.length; j++) {
                if (!Double.isNaN(row[j])) {
                    origin[j] = totals[j] == 0 ? row[j] : origin[j];
                    sums[j] += weights[i] * (row[j] - origin[j]);
                    totals[j] += weights[i];
                }
            }
        }
        return Vectors.of(origin.length, j -> origin[j] + sums[j] / totals[j]);
    }

    /** Each column's variance over its observed cells, with their total weight as divisor. */
    public double[] variances() {
        double[] means = means();
        double[] totals = observedWeights();
        double[] variances = new double[means.length];
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j < means.length; j++) {
                double deviation = values[i][j] - means[j];
                variances[j] += Double.isNaN(deviation) ? 0 : weights[i] / totals[j] * deviation * deviation;
            }
        }
        return variances;
    }

    /** Each column's total weight of observed cells. */
    public double[] observedWeights() {
        double[] totals = new double[schema.size()];
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j < totals.length; j++) {
                totals[j] += Double.isNaN(values[i][j]) ? 0 : weights[i];
            }
        }
        return totals;
    }

    /**
     * The covariance with a deviation of 0 at each gap: for counting dimensions, never for fitting, as gaps shrink it.
     */
    public Covariance observedProducts() {
        double[] means = means();
        double[][] deviations = Matrices.mapRows(
                values, row -> Vectors.of(row.length, j -> Double.isNaN(row[j]) ? 0 : row[j] - means[j]));
        return new Rows(Schema.numeric(schema.names()), deviations, weights).covariance();
    }

    /** The covariance of the complete rows. No column is taken for an identifier. */
    public Covariance covariance() {
        return Dataset.of(table(), true).covariance();
    }

    /** Copies the rows as (value - centre) * scale. */
    public Rows standardized(double[] centres, double[] scales) {
        return new Rows(schema, Matrices.mapRows(values, row -> Vectors.standardized(row, centres, scales)), weights);
    }
}
