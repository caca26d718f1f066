package org.truefactor.benchmarks.accuracy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.text.Words;
import org.truefactor.rotation.Rotation;

/** Prints how often each rule finds the planted number of factors. The argument is the number of tables per cell. */
public final class FactorCountStudy {
    private static final List<String> RULES = List.of(
            "dimensions",
            "numberOfFactors.parallelAnalysis.factors",
            "numberOfFactors.empiricalKaiser.factors",
            "numberOfFactors.bic.factors",
            "numberOfFactors.map.factors");

    private FactorCountStudy() {}

    /** Each rule's count less the planted one. */
    private record Trial(SimulatedSurvey survey, double[] errors) {}

    public static void main(String[] arguments) {
        int repeats = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 10;
        List<SimulatedSurvey> design = SimulatedSurvey.design();
        List<Trial> trials = Parallel.map(design.size() * repeats, i -> {
            SimulatedSurvey survey = design.get(i / repeats);
            Map<String, Double> found = FactorAnalysis.defaults()
                    .withRotation(Rotation.NONE)
                    .analyse(survey.draw(new Draws(2, i)))
                    .report()
                    .statistics();
            return new Trial(
                    survey,
                    RULES.stream()
                            .mapToDouble(rule -> Objects.requireNonNull(found.get(rule)) - survey.factors())
                            .toArray());
        });
        System.out.println(
                "| Tables | Number | Default | Parallel analysis | Empirical Kaiser | BIC | MAP |\n|---|---|---|---|---|---|---|");
        print("All", trials, survey -> true);
        for (SimulatedSurvey.Items items : SimulatedSurvey.Items.values()) {
            print(
                    "Items: " + items.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    trials,
                    survey -> survey.items() == items);
        }
        print("Factors correlate 0.3 or less", trials, survey -> survey.correlation() < 0.5);
        print("Factors correlate 0.6", trials, survey -> survey.correlation() > 0.5);
    }

    private static void print(String label, List<Trial> all, Predicate<SimulatedSurvey> test) {
        List<Trial> trials =
                all.stream().filter(trial -> test.test(trial.survey())).toList();
        String rates = IntStream.range(0, RULES.size())
                .mapToObj(rule -> Words.percent((double) trials.stream()
                                .filter(trial -> trial.errors()[rule] == 0)
                                .count()
                        / trials.size()))
                .collect(Collectors.joining(" | "));
        System.out.println("| " + label + " | " + trials.size() + " | " + rates + " |");
    }
}
