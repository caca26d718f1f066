package org.truefactor.confirmatory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.screen.Intake;
import org.truefactor.internal.screen.Screening;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.syntax.ModelSyntax;
import org.truefactor.text.Diagnostic;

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
        // All rows are screened together, so that both halves have the same codes and the same columns.
        Dataset screened = Screening.forCommonFactors(table, settings, false);
        Table rows = (Table) screened.input();
        List<double[]> byPart = rows.parts().stream()
                .map(part -> {
                    DoubleStream.Builder own = DoubleStream.builder();
                    part.read((row, weight) -> own.add(weight));
                    return own.build().toArray();
                })
                .toList();
        double[] weights = byPart.stream().flatMapToDouble(Arrays::stream).toArray();
        double[] first = new Draws(settings.get(Option.SEED), 0)
                .half(weights, screened.weights().whole());
        FactorResult explored = explorer(settings).analyse(reweighted(rows, byPart, first));
        String model = proposal(explored.model());
        ConfirmatoryStages stages =
                new ConfirmatoryStages(settings.with(ConfirmatoryAnalysis.MODEL, model), ModelSyntax.parse(model));
        Dataset second = Dataset.of(stages.items(reweighted(rows, byPart, Vectors.minus(weights, first))));
        Set<String> own = second.notes().stream().map(Diagnostic::code).collect(Collectors.toSet());
        return stages.run(
                table,
                second.withNotes(screened.notes().stream()
                        .filter(note -> !own.contains(note.code()))
                        .toList()),
                Optional.of(explored));
    }

    /** The other half's rows stay, with the weight 0, so that each row keeps its place and with that its group. */
    private static Table reweighted(Table table, List<double[]> byPart, double[] weights) {
        List<Table.Part> parts = new ArrayList<>();
        int start = 0;
        for (Table.Part part : table.parts()) {
            int from = start;
            start += byPart.get(parts.size()).length;
            parts.add(sink -> {
                int[] at = {from};
                part.read((row, weight) -> sink.accept(row, weights[at[0]++]));
            });
        }
        return Table.ofParts(table.schema(), parts, List::of);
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
        Settings own = TableOptions.screened(FactorAnalysis.defaults().settings());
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
}
