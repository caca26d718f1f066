package org.truefactor.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.statistics.FitIndices;

/** lavaan's values, from the file that inference-reference.R writes, and the tables that the script makes. */
public final class Lavaan {
    private static final Properties VALUES = load();

    private Lavaan() {}

    public static double[][] matrix(String key) {
        return Stream.of(VALUES.getProperty(key).split(";"))
                .map(row -> Stream.of(row.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    public static double[] vector(String key) {
        return matrix(key)[0];
    }

    /** A test in the script's order, with chi-square in hundreds so that one tolerance serves. */
    public static void assertTest(FitIndices test, double[] expected, double tolerance) {
        double[] wanted = Arrays.copyOf(expected, 7);
        wanted[0] /= 100;
        Close.assertClose(
                new double[] {
                    test.chiSquare() / 100,
                    test.df(),
                    test.cfi(),
                    test.tli(),
                    test.rmsea(),
                    test.rmseaLimit(0.95),
                    test.rmseaLimit(0.05)
                },
                wanted,
                tolerance);
    }

    public static Rows table(String name) {
        Rows hs = Examples.holzinger();
        Rows bfi = Examples.bfi();
        Schema items = bfi.schema().select(IntStream.range(5, 15).toArray());
        double[] means = hs.means();
        return switch (name) {
            case "hs" -> hs;
            case "gappy" ->
                rows(
                        hs.schema(),
                        hs.count(),
                        (i, j) -> ((i + 1) * (j + 1) + i + 2 * j + 3) % 11 == 0 ? Double.NaN : hs.values()[i][j]);
            case "mixed" ->
                rows(
                        hs.schema(),
                        hs.count(),
                        (i, j) -> List.of(0, 1, 3, 6).contains(j)
                                ? Math.max(0, Math.min(3, Math.floor(hs.values()[i][j] - means[j] + 2)))
                                : hs.values()[i][j]);
            case "survey" -> rows(items, 800, (i, j) -> bfi.values()[i][j + 5]);
            case "binary" -> rows(items, 800, (i, j) -> Math.floor(bfi.values()[i][j + 5] / 4));
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** The complete rows, with the script's sampling weights. */
    public static Table weighted(Rows rows) {
        return rows.reweighted(
                        Vectors.of(rows.count(), i -> Vectors.finite(rows.values()[i]) ? 0.5 + (i + 1) % 4 / 2.0 : 0))
                .table();
    }

    /** With a last column g, which is 1 in the first half and 2 in the second. */
    public static Table grouped(Rows rows) {
        int p = rows.schema().size();
        return Table.of(
                Stream.concat(rows.schema().names().stream(), Stream.of("g")).toList(),
                Matrices.of(
                        rows.count(),
                        p + 1,
                        (i, j) -> j < p ? rows.values()[i][j] : i + 1 > rows.count() / 2.0 ? 2 : 1));
    }

    private static Rows rows(Schema schema, int count, Matrices.Cell cell) {
        return Rows.of(Table.of(schema, Matrices.of(count, schema.size(), cell)));
    }

    private static Properties load() {
        try (InputStream in = Lavaan.class.getResourceAsStream("lavaan.properties")) {
            Properties properties = new Properties();
            properties.load(in);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
