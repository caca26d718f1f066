package org.truefactor.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.truefactor.internal.data.Census;
import org.truefactor.internal.data.CrossProducts;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Scan;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/**
 * The count, means and centred cross-products of complete rows: all that PCA, PPCA and factor analysis need from them.
 * Immutable. Moments of separate partitions {@link #merge} into those of the whole.
 */
public final class Moments implements Input {
    private final Schema schema;
    private final CrossProducts sums;
    private final boolean hasMeans;
    private final long leftOut;
    private final List<Diagnostic> notes;
    private final String name;

    private Moments(Schema schema, CrossProducts sums, boolean hasMeans, long leftOut, List<Diagnostic> notes) {
        this(schema, sums, hasMeans, leftOut, notes, "");
    }

    private Moments(
            Schema schema, CrossProducts sums, boolean hasMeans, long leftOut, List<Diagnostic> notes, String name) {
        this.name = name;
        this.schema = schema;
        this.sums = sums;
        this.hasMeans = hasMeans;
        this.leftOut = leftOut;
        this.notes = notes;
    }

    /** Takes a correlation matrix, or a covariance matrix with divisor n - 1, that came from this many rows. */
    public static Moments ofMatrix(List<String> names, double[][] matrix, long rows) {
        int p = names.size();
        if (rows < 2) {
            throw new Refusal(
                    Refusal.Code.TOO_FEW_ROWS,
                    "A correlation or covariance matrix must come from at least 2 rows, not " + rows + ".");
        }
        if (matrix.length != p || Arrays.stream(matrix).anyMatch(row -> row.length != p)) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "A matrix of " + Words.count(p, "variable") + " must be " + p + " by " + p + ".");
        }
        checkCells(names, matrix);
        double[][] products = Matrices.of(p, p, (i, j) -> (matrix[i][j] + matrix[j][i]) / 2 * (rows - 1));
        return new Moments(
                Schema.numeric(names),
                new CrossProducts(Weights.ofCount(rows), new double[p], products),
                false,
                0,
                List.of());
    }

    /** Takes the means, and the covariance matrix with divisor n, of rows with these weights. */
    public static Moments ofCovariance(Schema schema, Weights weights, double[] means, double[][] covariance) {
        double[][] products =
                Matrices.byRows(means.length, means.length, i -> Vectors.scaled(covariance[i], weights.sum()));
        return new Moments(schema, new CrossProducts(weights, means.clone(), products), true, 0, List.of());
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
            throw new Refusal(
                            Refusal.Code.INVALID_VALUE,
                            "The matrix's cell for " + names.get(i) + " and " + names.get(j) + " " + fault + ".")
                    .withColumns(List.of(names.get(i), names.get(j)));
        }
    }

    /** Reads a table of numbers once. Rows with a gap are left out, and counted in the notes. */
    public static Moments of(Table table) {
        Census census = new Census(table.schema());
        CrossProducts sums = Scan.crossProducts(table, census);
        return new Moments(table.schema(), sums, true, census.incomplete(), table.notes());
    }

    /** The moments of both sets of rows together (Chan, Golub and LeVeque 1983). */
    public Moments merge(Moments other) {
        if (!schema.columns().equals(other.schema.columns()) || !hasMeans || !other.hasMeans) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "Only moments of rows with the same columns, in the same order, can be merged.");
        }
        return new Moments(schema, sums.merge(other.sums), true, leftOut + other.leftOut, notes);
    }

    @Override
    public Moments select(int[] columns) {
        return new Moments(schema.select(columns), sums.select(columns), hasMeans, leftOut, notes, name);
    }

    @Override
    public Moments withNotes(List<Diagnostic> more) {
        return new Moments(
                schema,
                sums,
                hasMeans,
                leftOut,
                Stream.concat(notes.stream(), more.stream()).toList(),
                name);
    }

    /** The same moments, which reports call by this name. */
    public Moments named(String given) {
        return new Moments(schema, sums, hasMeans, leftOut, notes, given);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<Diagnostic> notes() {
        return leftOut == 0
                ? notes
                : Stream.concat(
                                notes.stream(),
                                Stream.of(
                                        Dataset.listwiseNote(leftOut, weights().count())))
                        .toList();
    }

    public Weights weights() {
        return sums.weights();
    }

    /** Whether the means are known. A supplied matrix has none, so its models cannot score rows. */
    public boolean hasMeans() {
        return hasMeans;
    }

    /** The means; zeros for a supplied matrix. */
    public double[] means() {
        return sums.means().clone();
    }

    /** The variances with divisor n. */
    public double[] variances() {
        return Vectors.of(schema.size(), j -> sums.products()[j][j] / weights().sum());
    }

    /** The covariance matrix with divisor n. */
    public double[][] covariance() {
        return sums.covariance();
    }

    public Fields toFields() {
        return Fields.builder()
                .put("variables", schema.toFields())
                .put("weights", weights().toFields())
                .put("located", hasMeans)
                .put("rowsLeftOut", leftOut)
                .put("means", sums.means())
                .put("crossProducts", sums.products())
                .build();
    }

    public static Moments fromFields(Fields fields) {
        Schema schema = Schema.fromFields(fields.list("variables"));
        int p = schema.size();
        double[][] products = fields.matrix("crossProducts", p, p);
        checkCells(schema.names(), products);
        return new Moments(
                schema,
                new CrossProducts(Weights.fromFields(fields.fields("weights")), fields.vector("means", p), products),
                fields.flag("located"),
                (long) fields.number("rowsLeftOut"),
                List.of());
    }
}
