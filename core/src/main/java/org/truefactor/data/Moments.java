package org.truefactor.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Vectors;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;
import org.truefactor.text.Words;

/**
 * The count, means and centred cross-products of complete rows: all that PCA, PPCA and factor analysis need from them.
 * Immutable. Moments of separate partitions {@link #merge} into those of the whole.
 */
public final class Moments implements Input {
    private final Schema schema;
    private final Weights weights;
    private final double[] means;
    private final double[][] products;
    private final boolean located;
    private final long leftOut;
    private final List<Diagnostic> notes;

    Moments(
            Schema schema,
            Weights weights,
            double[] means,
            double[][] products,
            boolean located,
            long leftOut,
            List<Diagnostic> notes) {
        this.leftOut = leftOut;
        this.schema = schema;
        this.weights = weights;
        this.means = means;
        this.products = products;
        this.located = located;
        this.notes = notes;
    }

    /** Takes a correlation matrix, or a covariance matrix with divisor n - 1, that came from this many rows. */
    public static Moments ofMatrix(List<String> names, double[][] matrix, long rows) {
        int p = names.size();
        if (rows < 2) {
            throw new Refusal("A correlation or covariance matrix must come from at least 2 rows, not " + rows + ".");
        }
        if (matrix.length != p || Arrays.stream(matrix).anyMatch(row -> row.length != p)) {
            throw new Refusal("A matrix of " + Words.count(p, "variable") + " must be " + p + " by " + p + ".");
        }
        checkCells(names, matrix);
        double[][] products = Matrices.of(p, p, (i, j) -> (matrix[i][j] + matrix[j][i]) / 2 * (rows - 1));
        return new Moments(Schema.numeric(names), Weights.ofCount(rows), new double[p], products, false, 0, List.of());
    }

    static Moments ofCovariance(Schema schema, Weights weights, double[] means, double[][] covariance) {
        double[][] products =
                Matrices.byRows(means.length, means.length, i -> Vectors.scaled(covariance[i], weights.sum()));
        return new Moments(schema, weights, means, products, true, 0, List.of());
    }

    private static void checkCells(List<String> names, double[][] matrix) {
        for (int i = 0; i < matrix.length; i++) {
            for (int j = i; j >= 0; j--) {
                checkCell(names, matrix, i, j);
            }
        }
    }

    private static void checkCell(List<String> names, double[][] matrix, int i, int j) {
        double bound = Math.sqrt(matrix[i][i]) * Math.sqrt(matrix[j][j]);
        String fault = null;
        if (!Double.isFinite(matrix[i][j] + matrix[j][i])) {
            fault = "is missing or infinite";
        } else if (i == j && matrix[i][i] < 0) {
            fault = "is a negative variance";
        } else if (Math.abs(matrix[i][j] - matrix[j][i]) > 1e-6 * bound) {
            fault = "is " + matrix[i][j] + " below the diagonal but " + matrix[j][i] + " above it";
        } else if (Math.abs(matrix[i][j]) > (1 + 1e-6) * bound) {
            fault = "implies a correlation beyond -1 or 1";
        }
        if (fault != null) {
            throw new Refusal("The matrix's cell for " + names.get(i) + " and " + names.get(j) + " " + fault + ".");
        }
    }

    /** Reads a table of numbers once. Rows with a gap are left out, and counted in the notes. */
    public static Moments of(Table table) {
        Census census = new Census(table.schema());
        Moments read = Scan.moments(table, census);
        return new Moments(
                read.schema, read.weights, read.means, read.products, true, census.incomplete(), table.notes());
    }

    /** The moments of both sets of rows together (Chan, Golub and LeVeque 1983). */
    public Moments merge(Moments other) {
        if (!schema.columns().equals(other.schema.columns()) || !located || !other.located) {
            throw new Refusal("Only moments of rows with the same columns, in the same order, can be merged.");
        }
        Weights both = weights.plus(other.weights);
        double share = both.sum() > 0 ? other.weights.sum() / both.sum() : 0;
        double[] step = Vectors.minus(other.means, means);
        double[] mergedMeans = means.clone();
        Vectors.addScaled(mergedMeans, share, step);
        double[][] merged = Matrices.copy(products);
        for (int i = 0; i < merged.length; i++) {
            Vectors.addScaled(merged[i], 1, other.products[i]);
            Vectors.addScaled(merged[i], weights.sum() * share * step[i], step);
        }
        Matrices.mirrorUpper(merged);
        return new Moments(schema, both, mergedMeans, merged, true, leftOut + other.leftOut, notes);
    }

    @Override
    public Moments select(int[] columns) {
        return new Moments(
                schema.select(columns),
                weights,
                Vectors.select(means, columns),
                Matrices.select(products, columns),
                located,
                leftOut,
                notes);
    }

    public Moments withNotes(List<Diagnostic> more) {
        return new Moments(
                schema,
                weights,
                means,
                products,
                located,
                leftOut,
                Stream.concat(notes.stream(), more.stream()).toList());
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<Diagnostic> notes() {
        return leftOut == 0
                ? notes
                : Stream.concat(notes.stream(), Stream.of(Dataset.listwiseNote(leftOut, weights.count())))
                        .toList();
    }

    public Weights weights() {
        return weights;
    }

    /** Whether the means are known. A supplied matrix has none, so its models cannot score rows. */
    public boolean located() {
        return located;
    }

    public double[] means() {
        return means.clone();
    }

    /** The variances with divisor n. */
    public double[] variances() {
        return Vectors.of(means.length, j -> products[j][j] / weights.sum());
    }

    /** The covariance matrix with divisor n. */
    public double[][] covariance() {
        return Matrices.byRows(means.length, means.length, i -> Vectors.scaled(products[i], 1 / weights.sum()));
    }

    public Fields toFields() {
        return Fields.builder()
                .put("variables", schema.toFields())
                .put("weights", weights.toFields())
                .put("located", located)
                .put("rowsLeftOut", leftOut)
                .put("means", means)
                .put("crossProducts", products)
                .build();
    }

    public static Moments fromFields(Fields fields) {
        Schema schema = Schema.fromFields(fields.list("variables"));
        int p = schema.size();
        double[][] products = fields.matrix("crossProducts", p, p);
        checkCells(schema.names(), products);
        return new Moments(
                schema,
                Weights.fromFields(fields.fields("weights")),
                fields.vector("means", p),
                products,
                fields.flag("located"),
                (long) fields.number("rowsLeftOut"),
                List.of());
    }
}
