package org.truefactor.benchmarks;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.truefactor.benchmarks.accuracy.ClusterStudy;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.text.Words;
import org.truefactor.report.WholeFile;

/** The tables that are timed: correlated factors, one main loading per variable, and unequal noise, means and scales. */
enum Workload {
    TALL(200_000, 100, 10, 0),
    SQUARE(5000, 1000, 20, 0),
    WIDE(200, 20_000, 5, 0),
    GAPPY(20_000, 100, 10, 0.2),
    FIML(3000, 30, 5, 0.1),
    LIKERT(5000, 100, 10, 0),
    /** Answers like those of likert. */
    SIXTY(5000, 60, 6, 0),
    MILLION(1_000_000, 25, 5, 0),
    HOLES(1_000_000, 25, 5, 0.1),
    /** About the largest 2% of each column are kept, and the rest are 0. */
    SPARSE(20_000, 1000, 20, 0),
    /** Counts of words, 0.2% filled. They exist only as files. */
    WORDS(20_000, 30_000, 20, 0),
    BROAD(2000, 300, 10, 0.05),
    BROADER(2000, 900, 10, 0.05),
    /** Every variable loads on every factor, so no rotation is simple. */
    TANGLED(200, 3000, 27, 0),
    MANY(3000, 300, 30, 0),
    /** Main loadings fall from 0.45 on the first factor to 0.1 on the last, so the spectrum has no gap. */
    WEAK(2500, 600, 12, 0),
    /** Row i is in group i mod 4, and each group has its own means. */
    GROUPS(20_000, 40, 4, 0),
    /** Ratings, of which 3% were given. */
    RATINGS(5000, 2000, 10, 0.97),
    /** Variances fall as 1 / rank along random axes, so no floor of noise is ever reached. */
    SMOOTH(5000, 180, 0, 0),
    WIDER(100, 50_000, 5, 0),
    /** The images that scikit-learn ships. */
    DIGITS(1797, 64, 10, 0),
    /** The real survey. */
    BFI(2800, 25, 5, 0);

    static final int GROUP_COUNT = 4;

    private static final Path FOLDER = Path.of("benchmarks/target/workloads");
    private static final double FACTOR_CORRELATION = 0.25;

    private static final double SPARSE_CUT = 2.1;

    final int factors;
    private final int rows;
    private final int columns;
    private final double gaps;

    Workload(int rows, int columns, int factors, double gaps) {
        this.rows = rows;
        this.columns = columns;
        this.factors = factors;
        this.gaps = gaps;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The rows as a program would hand them over: sparse ones by their non-zero cells. */
    Table table(double[][] values) {
        Schema schema = schema();
        if (this != SPARSE) {
            return Table.of(schema, values);
        }
        int[][] filled =
                Stream.of(values).map(row -> schema.where(j -> row[j] != 0)).toArray(int[][]::new);
        return Table.ofSparse(
                schema,
                filled,
                IntStream.range(0, rows)
                        .mapToObj(i -> Vectors.select(values[i], filled[i]))
                        .toArray(double[][]::new));
    }

    /** The column that says which group a row is in. */
    static Column group() {
        return Column.nominal(
                "group", Schema.of(Column.numbered("g", GROUP_COUNT)).names());
    }

    Schema schema() {
        return Schema.of(Column.numbered("v", columns));
    }

    /** The rows, NaN for a gap. */
    double[][] values(int seed) throws IOException {
        if (this == BFI || this == DIGITS) {
            return Files.readAllLines(file(seed)).stream()
                    .skip(1)
                    .map(line -> Stream.of(line.split(",", -1))
                            .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                            .toArray())
                    .toArray(double[][]::new);
        }
        Draws draws = new Draws(seed, -1);
        double[][] values = truth(seed);
        for (double[] row : values) {
            Arrays.setAll(row, j -> gaps > 0 && draws.source().nextDouble() < gaps ? Double.NaN : row[j]);
        }
        return values;
    }

    /** The group that each row is in. */
    int[] labels() throws IOException {
        return this == DIGITS
                ? ClusterStudy.labels(key())
                : IntStream.range(0, rows).map(i -> i % GROUP_COUNT).toArray();
    }

    /** The rows before any gap was made. */
    double[][] truth(int seed) {
        Draws draws = new Draws(seed, rows + columns);
        if (this == SMOOTH) {
            double[] spreads = Vectors.of(columns, j -> 1 / Math.sqrt(j + 1.0));
            return Products.times(
                    Matrices.scaleColumns(draws.normals(rows, columns), spreads), Orthogonal.random(columns, draws));
        }
        UniformRandomProvider uniform = draws.source();
        double[] main = Vectors.of(
                columns,
                j -> this == WEAK ? 0.45 - 0.35 * (j % factors) / (factors - 1) : uniform.nextDouble(0.4, 0.9));
        double[][] loadings = Matrices.of(
                factors,
                columns,
                (f, j) -> this == TANGLED
                        ? 0.2 * draws.normal()
                        : f == j % factors ? main[j] : (this == WEAK ? 0.01 : 0.05) * draws.normal());
        double[] means = Vectors.of(columns, j -> uniform.nextDouble(-10, 10));
        double[] scales = Vectors.of(columns, j -> uniform.nextDouble(0.5, 3));
        double[][] latent = Matrices.mapRows(
                draws.normals(rows, factors + 1),
                z -> Vectors.of(
                        factors,
                        f -> Math.sqrt(FACTOR_CORRELATION) * z[factors] + Math.sqrt(1 - FACTOR_CORRELATION) * z[f]));
        double[][] values = Products.times(latent, loadings);
        if (this == GROUPS) {
            double[][] centres = draws.normals(GROUP_COUNT, columns);
            IntStream.range(0, rows).forEach(i -> Vectors.addScaled(values[i], 0.4, centres[i % GROUP_COUNT]));
        }
        for (double[] row : values) {
            Arrays.setAll(row, j -> {
                double value = row[j] + Math.sqrt(1 - main[j] * main[j]) * draws.normal();
                if (this == SPARSE) {
                    return value > SPARSE_CUT ? Math.rint(1e5 * scales[j] * value) / 1e5 : 0;
                }
                return this == LIKERT || this == RATINGS || this == SIXTY
                        ? Math.max(1, Math.min(5, Math.rint(3 + means[j] / 15 + value)))
                        : Math.rint(1e5 * (means[j] + scales[j] * value)) / 1e5;
            });
        }
        return values;
    }

    /** The table as CSV, written on first use. */
    Path file(int seed) throws IOException {
        if (this == BFI) {
            return Path.of("docs/examples/bfi.csv");
        }
        if (this == DIGITS) {
            return ClusterStudy.exported(key());
        }
        String name = key() + "-" + seed;
        if (this == WORDS) {
            return WordCounts.write(Files.createDirectories(FOLDER), name, schema(), rows, seed);
        }
        Path file = Files.createDirectories(FOLDER).resolve(name + ".csv");
        if (!Files.exists(file)) {
            if (this == GAPPY || this == RATINGS) {
                write(truth(seed), FOLDER.resolve(name + "-truth.csv"));
            }
            write(values(seed), file);
        }
        return file;
    }

    private void write(double[][] values, Path file) {
        WholeFile.at(file).write(out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            text.write(String.join(",", schema().names()) + "\n");
            for (double[] row : values) {
                text.write(Arrays.stream(row)
                        .mapToObj(value -> Double.isNaN(value)
                                ? ""
                                : Words.fixed(value, (this == LIKERT || this == SIXTY) ? 0 : 5))
                        .collect(Collectors.joining(",", "", "\n")));
            }
            text.flush();
        });
    }
}
