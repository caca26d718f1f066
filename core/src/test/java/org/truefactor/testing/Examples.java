package org.truefactor.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;

/** The example data sets, and tables with planted factors. */
public final class Examples {
    private Examples() {}

    /** Columns x1 to x9 of the Holzinger and Swineford data. */
    public static Rows holzinger() {
        return csv(Path.of("../docs/examples/holzinger.csv"), 1);
    }

    public static Rows bfi() {
        return csv(Path.of("../docs/examples/bfi.csv"), 0);
    }

    /** Names the columns v1, v2 and so on. */
    public static Table table(double[][] values) {
        return Table.of(Schema.of(Column.numbered("v", values[0].length)), values);
    }

    /** Variable j loads on factor j mod k; factors correlate equally, and each variable has variance 1. */
    public static double[][] planted(int n, int p, int k, double loading, double correlation, long seed) {
        Draws draws = new Draws(seed, 0);
        double[][] factors = draws.normals(n, k + 1);
        return Matrices.of(
                n,
                p,
                (i, j) -> loading
                                * (Math.sqrt(correlation) * factors[i][k]
                                        + Math.sqrt(1 - correlation) * factors[i][j % k])
                        + Math.sqrt(1 - loading * loading) * draws.normal());
    }

    /** Copies the values, with about this share of the cells missing at random. */
    public static double[][] withGaps(double[][] values, double share, long seed) {
        Draws draws = new Draws(seed, 1);
        return Matrices.mapRows(
                values, row -> Vectors.map(row, value -> draws.source().nextDouble() < share ? Double.NaN : value));
    }

    private static Rows csv(Path file, int skipped) {
        try {
            List<List<String>> lines = Files.readAllLines(file).stream()
                    .map(line -> Stream.of(line.split(",", -1)).skip(skipped).toList())
                    .toList();
            double[][] values = lines.stream()
                    .skip(1)
                    .map(cells -> cells.stream()
                            .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                            .toArray())
                    .toArray(double[][]::new);
            return Rows.of(Table.of(lines.get(0), values));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
