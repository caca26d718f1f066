package org.truefactor.benchmarks.accuracy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.compare.Comparison;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.run.Draws;
import org.truefactor.text.Fields;

/** Runs the comparison, with no options, on tables drawn from PPCA and from factor models, and counts its verdicts. */
public final class CompareStudy {
    private static final int TABLES = 100;

    /** The noise's standard deviations span a ratio of {@code spread}; heavy tails are Student's t with 5 df. */
    private record Design(String name, int rows, int columns, int factors, double spread, boolean heavy) {}

    private CompareStudy() {}

    public static void main(String[] arguments) {
        System.out.println("| Noise | Rows | Columns | `fa` | `ppca` | `either` | Test at 5% rejects |");
        System.out.println("|---|---|---|---|---|---|---|");
        for (Design design : List.of(
                new Design("Equal", 100, 9, 3, 1, false),
                new Design("Equal", 1000, 20, 4, 1, false),
                new Design("Equal", 50, 500, 3, 1, false),
                new Design("Equal, heavy tails", 1000, 20, 4, 1, true),
                new Design("Unequal", 100, 9, 3, 2, false),
                new Design("Unequal", 300, 9, 3, 2, false),
                new Design("Unequal", 1000, 20, 4, 2, false),
                new Design("Unequal", 50, 500, 3, 2, false))) {
            List<Fields> results = IntStream.range(0, TABLES)
                    .mapToObj(seed -> Comparison.defaults()
                            .compare(draw(design, seed))
                            .report()
                            .result())
                    .toList();
            List<String> verdicts =
                    results.stream().map(result -> result.text("verdict")).toList();
            System.out.printf(
                    "| %s | %d | %d | %d | %d | %d | %d |%n",
                    design.name(),
                    design.rows(),
                    design.columns(),
                    Collections.frequency(verdicts, "fa"),
                    Collections.frequency(verdicts, "ppca"),
                    Collections.frequency(verdicts, "either"),
                    results.stream()
                            .filter(result -> result.has("equalNoise")
                                    && result.fields("equalNoise").number("pValue") < 0.05)
                            .count());
        }
    }

    /** Each column loads 0.7 to 1.3 on one factor, and has noise of about 0.8. */
    private static Table draw(Design design, int seed) {
        Draws draws = new Draws(seed, 0);
        int p = design.columns();
        double[][] factors = draws.normals(design.rows(), design.factors());
        double[] loadings = draws.source().doubles(p, 0.7, 1.3).toArray();
        double[][] rows = Matrices.of(
                design.rows(),
                p,
                (i, j) -> loadings[j] * factors[i][j % design.factors()]
                        + 0.8 * Math.pow(design.spread(), j / (p - 1.0) - 0.5) * noise(draws, design.heavy()));
        return Table.of(IntStream.range(0, p).mapToObj(j -> "v" + j).toList(), rows);
    }

    private static double noise(Draws draws, boolean heavy) {
        double squares = heavy
                ? IntStream.range(0, 5)
                        .mapToDouble(i -> Math.pow(draws.normal(), 2))
                        .sum()
                : 3;
        return draws.normal() / Math.sqrt(squares / 3);
    }
}
