package org.truefactor.benchmarks.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.truefactor.confirmatory.ConfirmatoryResult;
import org.truefactor.confirmatory.InvarianceLevel;
import org.truefactor.confirmatory.InvarianceModel;
import org.truefactor.confirmatory.ModificationIndex;
import org.truefactor.confirmatory.ParameterEstimate;
import org.truefactor.factor.Extraction;
import org.truefactor.statistics.FitIndices;

/**
 * Fits seeded random models, runs the lavaan call that each report prints, and lists the largest differences. The
 * arguments are the number of models and the first seed. Fails if a model's optimum is worse than lavaan's, or its
 * statistics differ.
 */
public final class LavaanStudy {
    private static final Path FOLDER = Path.of("benchmarks/target/lavaan-study");
    /** Differences are relative to 1 + the value; for estimates and errors, to the error. */
    private static final double TOLERANCE = 0.01;

    private final Map<String, Double> largest = new TreeMap<>();
    private final Map<String, Integer> outcomes = new TreeMap<>();

    private LavaanStudy() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 360;
        int first = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 0;
        Files.createDirectories(FOLDER);
        List<String> command = new ArrayList<>(
                List.of(System.getenv().getOrDefault("RSCRIPT", "Rscript"), "benchmarks/peers/lavaan-study.R"));
        List<ConfirmatoryResult> results = new ArrayList<>();
        for (int seed = first; seed < first + count; seed++) {
            RandomModel model = RandomModel.of(seed);
            ConfirmatoryResult result = model.analysis().analyse(model.table());
            results.add(result);
            Files.writeString(FOLDER.resolve(seed + ".csv"), model.csv());
            Files.writeString(
                    FOLDER.resolve(seed + ".R"), result.report().result().text("lavaan"));
            command.add(FOLDER.resolve(Integer.toString(seed)).toString());
        }
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("R failed.");
        }
        LavaanStudy study = new LavaanStudy();
        for (int seed = first; seed < first + count; seed++) {
            study.outcomes.merge(study.compare(seed, results.get(seed - first)), 1, Integer::sum);
        }
        System.out.println(study.outcomes);
        study.largest.forEach((kind, size) -> System.out.printf(Locale.ROOT, "| %s | %.1e |%n", kind, size));
        if (study.outcomes.containsKey("differ")) {
            throw new IllegalStateException("Some models differ from lavaan's.");
        }
    }

    private String compare(int seed, ConfirmatoryResult result) throws IOException {
        Map<String, Double> theirs = new HashMap<>();
        for (String line : Files.readAllLines(FOLDER.resolve(seed + ".out"))) {
            theirs.put(
                    line.substring(0, line.indexOf('\t')), Double.parseDouble(line.substring(line.indexOf('\t') + 1)));
        }
        RandomModel model = RandomModel.of(seed);
        // Our uncorrected statistics count weighted rows as Kish's effective n, and lavaan's as rows.
        double rows = model.rows().length / result.model().info().rows();
        double least = theirs.getOrDefault("chisq", Double.POSITIVE_INFINITY)
                / (result.extraction() == Extraction.ML ? rows : 1);
        if (!result.model().info().converged()) {
            return Double.isInfinite(least)
                    ? "neither converges"
                    : result.fitIndices().chiSquare() < least
                            ? "ours is lower, and reported as not converged"
                            : "differ";
        } else if (theirs.getOrDefault("df", result.fitIndices().df())
                        == result.fitIndices().df()
                && result.fitIndices().chiSquare() < least - 0.01 - (rows > 1.001 ? 0.002 * least : 0)) {
            System.out.println("Seed " + seed + ", " + model.shape() + " by " + model.estimator() + ": chi-square "
                    + result.fitIndices().chiSquare() + ", and " + least + " in lavaan");
            return Double.isInfinite(least) ? "only ours converges" : "our optimum is better";
        }
        Map<String, Double> differences = new TreeMap<>();
        Comparer comparer = (kind, key, ours, scale) -> {
            double other = theirs.getOrDefault(key, Double.NaN);
            double size = Math.abs(Math.abs(ours) - Math.abs(other)) / (scale > 0 ? scale : 1 + Math.abs(other));
            differences.merge(
                    kind + (rows > 1.001 ? ", weighted" : ""),
                    Double.isNaN(size) ? Double.POSITIVE_INFINITY : size,
                    Math::max);
        };
        compareSolution(result, comparer, rows > 1.001);
        boolean sound = result.invariance().stream().allMatch(InvarianceModel::admissible);
        if (sound && rows < 1.001) {
            compareInvariance(result, comparer);
        }
        differences.forEach((kind, size) -> largest.merge(kind, size, Math::max));
        differences.values().removeIf(size -> size <= TOLERANCE);
        if (!differences.isEmpty()) {
            System.out.println("Seed " + seed + ", " + model.shape() + " by " + model.estimator() + ": " + differences);
        }
        return !differences.isEmpty()
                ? "differ"
                : sound ? "agree" : "agree on all rows; an invariance model is reported as unsound";
    }

    /** Compares sizes, since lavaan may reverse a factor. */
    @FunctionalInterface
    private interface Comparer {
        void add(String kind, String key, double ours, double scale);
    }

    private static void compareSolution(ConfirmatoryResult result, Comparer comparer, boolean weighted) {
        for (ParameterEstimate each : result.parameters()) {
            String name = each.parameter().text();
            if (each.free()) {
                comparer.add("estimates", "est " + name, each.estimate(), each.error());
                comparer.add("errors", "se " + name, each.error(), each.error());
            }
            if (each.standardizedError() > 1e-6) {
                comparer.add("standardised estimates", "std " + name, each.standardized(), each.standardizedError());
                comparer.add(
                        "standardised errors", "stdse " + name, each.standardizedError(), each.standardizedError());
            }
        }
        comparer.add("degrees of freedom", "df", result.fitIndices().df(), 1);
        comparer.add("SRMR", "srmr", result.srmr(), 0.1);
        if (result.robust()) {
            comparer.add(
                    "corrected chi-square", "chisq.scaled", result.scaledFit().chiSquare(), 0);
            comparer.add("corrected CFI", "cfi.scaled", result.scaledFit().cfi(), 0.1);
        }
        FitIndices test = result.robust() ? result.scaledFit() : result.fitIndices();
        comparer.add("RMSEA", result.robust() ? "rmsea.scaled" : "rmsea", test.rmsea(), 0.1);
        if (!weighted) {
            comparer.add("chi-square", "chisq", result.fitIndices().chiSquare(), 0);
            for (ModificationIndex each : result.modificationIndices().subList(0, 5)) {
                comparer.add("modification indices", "mi " + each.parameter().text(), each.index(), 0);
                comparer.add("expected changes", "epc " + each.parameter().text(), each.change(), 0);
            }
        }
    }

    private static void compareInvariance(ConfirmatoryResult result, Comparer comparer) {

        for (InvarianceModel model : result.invariance()) {
            String level = model.level().key() + " ";
            FitIndices test = result.robust() ? model.scaledFit() : model.fitIndices();
            String suffix = result.robust() ? ".scaled" : "";
            comparer.add("degrees of freedom", level + "df", test.df(), 1);
            comparer.add("invariance: chi-square", level + "chisq" + suffix, test.chiSquare(), 0);
            comparer.add("invariance: RMSEA", level + "rmsea" + suffix, test.rmsea(), 0.1);
            comparer.add("invariance: CFI", level + "cfi" + suffix, test.cfi(), 0.1);
            comparer.add("invariance: SRMR", level + "srmr", model.srmr(), 0.1);
            if (model.level() != InvarianceLevel.CONFIGURAL) {
                comparer.add(
                        "invariance: difference tests",
                        level + "difference",
                        model.differenceTest().chiSquare(),
                        0);
            }
            for (ParameterEstimate each :
                    model.level() == InvarianceLevel.SCALAR ? model.parameters(1) : List.<ParameterEstimate>of()) {
                if (each.free()) {
                    comparer.add(
                            "invariance: estimates",
                            level + "est " + each.parameter().text(),
                            each.estimate(),
                            each.error());
                    comparer.add(
                            "invariance: errors",
                            level + "se " + each.parameter().text(),
                            each.error(),
                            each.error());
                }
            }
        }
    }
}
