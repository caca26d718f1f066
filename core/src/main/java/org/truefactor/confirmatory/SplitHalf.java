package org.truefactor.confirmatory;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.data.Weights;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.screen.Intake;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.syntax.ModelSyntax;

/** Explores a random half of the rows, and tests on the other half the model that this suggests. */
final class SplitHalf {
    private SplitHalf() {}

    static ConfirmatoryResult run(Input input, Settings settings) {
        if (!(Intake.coded(input, settings) instanceof Table table)) {
            throw new Refusal(
                            Refusal.Code.NEEDS_ROWS,
                            "A matrix cannot be split into halves, so it needs the option 'model', such as: visual =~ x1 + x2 + x3.")
                    .withOption("model");
        }
        Rows rows = Rows.of(table);
        double[] first =
                firstHalf(rows.weights(), Weights.of(rows.weights()).whole(), new Draws(settings.get(Option.SEED), 0));
        String group = settings.get(ConfirmatoryAnalysis.GROUP);
        FactorResult explored = explorer(settings)
                .analyse(rows.reweighted(first)
                        .table()
                        .select(table.schema()
                                .where(j -> !table.schema().column(j).name().equals(group))));
        String model = proposal(explored.model());
        return new ConfirmatoryStages(settings.with(ConfirmatoryAnalysis.MODEL, model), ModelSyntax.parse(model))
                .run(
                        rows.reweighted(Vectors.minus(rows.weights(), first))
                                .table()
                                .withNotes(table.notes()),
                        Optional.of(explored));
    }

    static String proposal(FactorModel explored) {
        String model = ModelSyntax.proposedBy(explored.loadingTable().orElseThrow());
        if (model.isEmpty()) {
            throw new Refusal(
                            Refusal.Code.NOT_IDENTIFIED,
                            "The exploratory analysis found no factor with enough variables that load mainly on it, so it suggests no model. Write one in the option 'model'.")
                    .withOption("model");
        }
        return model;
    }

    private static FactorAnalysis explorer(Settings settings) {
        Settings own = TableOptions.copy(settings, FactorAnalysis.defaults().settings())
                .with(TableOptions.NA, "")
                .with(TableOptions.LEVELS, "");
        for (Option<?> option : List.of(
                ConfirmatoryAnalysis.FACTORS,
                ConfirmatoryAnalysis.CORRELATION,
                ConfirmatoryAnalysis.EXTRACTION,
                ConfirmatoryAnalysis.MISSING,
                Option.SEED)) {
            own = own.with(option.name(), settings.text(option));
        }
        return FactorAnalysis.defaults().with(own);
    }

    /** Each row's weight in the first half. A frequency is so many people, who are dealt out one by one. */
    private static double[] firstHalf(double[] weights, boolean frequencies, Draws draws) {
        double[] first = new double[weights.length];
        int[] order = ArraySampler.shuffle(
                draws.source(), IntStream.range(0, weights.length).toArray());
        for (int i = 0; i < order.length; i++) {
            double weight = weights[order[i]];
            first[order[i]] = frequencies && weight > 1 && weight < Integer.MAX_VALUE
                    ? BinomialDistribution.of((int) weight, 0.5)
                            .createSampler(draws.source())
                            .sample()
                    : i % 2 * weight;
        }
        return first;
    }
}
