package org.truefactor.benchmarks.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.components.Pca;
import org.truefactor.components.Ppca;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;

/** Hides cells, and prints the root mean square error of each way to fill them, pcaMethods' among them. */
public final class ImputationStudy {
    private static final Path GIVEN = Path.of("benchmarks/target/impute-in.csv");
    private static final Path FILLED = Path.of("benchmarks/target/impute-out.csv");
    private static final int K = 5;

    private ImputationStudy() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("| Table | Hidden | Column mean | pcaMethods | PPCA | PCA |");
        System.out.println("|---|---|---|---|---|---|");
        double[][] metabolites = fromR();
        double[][] survey = Arrays.stream(read(Path.of("docs/examples/bfi.csv"), 1))
                .filter(Vectors::finite)
                .toArray(double[][]::new);
        double[][] planted = LowRank.draw(2000, 100, K, 0.5, 1).values();
        compare("Metabolites, 154 x 52", metabolites, 0.1);
        compare("Metabolites, 154 x 52", metabolites, 0.5);
        compare("bfi, 2,436 x 25", survey, 0.2);
        compare("Planted, 2,000 x 100", planted, 0.2);
        compare("Planted, 2,000 x 100", planted, 0.9);
    }

    private static void compare(String name, double[][] truth, double share) throws IOException, InterruptedException {
        Draws draws = new Draws(1, 1);
        double[][] gappy = Matrices.mapRows(
                truth, row -> Vectors.map(row, value -> draws.source().nextDouble() < share ? Double.NaN : value));
        // pcaMethods refuses a row with nothing observed.
        for (int i = 0; i < gappy.length; i++) {
            gappy[i][0] = Vectors.unobserved(gappy[i]) ? truth[i][0] : gappy[i][0];
        }
        Files.write(
                GIVEN,
                Arrays.stream(gappy)
                        .map(row ->
                                Arrays.stream(row).mapToObj(Double::toString).collect(Collectors.joining(",")))
                        .toList());
        Table table = LowRank.table(gappy);
        double[] means = Rows.of(table).means();
        List<double[][]> fillings = List.of(
                Matrices.mapRows(gappy, row -> means),
                fromR(GIVEN.toString(), Integer.toString(K)),
                filled(Ppca.defaults().withComponents(K).fit(table), gappy),
                filled(
                        Pca.defaults()
                                .withComponents(K)
                                .with(Pca.STANDARDIZE, false)
                                .fit(table),
                        gappy));
        System.out.println(fillings.stream()
                .map(filling -> Words.fixed(error(filling, truth, gappy), 4))
                .collect(Collectors.joining(" | ", "| " + name + " | " + Math.round(100 * share) + "% | ", " |")));
    }

    private static double[][] filled(Model model, double[][] rows) {
        return Applier.of(model, model.info().variables(), List.of(Output.IMPUTATION))
                .apply(rows);
    }

    private static double error(double[][] filled, double[][] truth, double[][] gappy) {
        return Math.sqrt(IntStream.range(0, truth.length)
                .boxed()
                .flatMapToDouble(i ->
                        Arrays.stream(Vectors.gaps(gappy[i])).mapToDouble(j -> Math.pow(filled[i][j] - truth[i][j], 2)))
                .average()
                .orElseThrow());
    }

    private static double[][] fromR(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                System.getenv().getOrDefault("PCAMETHODS_RSCRIPT", "Rscript"),
                "benchmarks/peers/impute.R",
                FILLED.toString()));
        command.addAll(List.of(arguments));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed.");
        }
        return read(FILLED, 0);
    }

    static double[][] read(Path file, int headerLines) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(headerLines)
                .map(line -> Stream.of(line.split(",", -1))
                        .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                        .toArray())
                .toArray(double[][]::new);
    }
}
