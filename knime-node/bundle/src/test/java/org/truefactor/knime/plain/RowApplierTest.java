package org.truefactor.knime.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.knime.plain.Grid.row;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.truefactor.components.Pca;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;

class RowApplierTest {
    private final Model model = Pca.defaults()
            .withComponents(1)
            .with(Pca.STANDARDIZE, false)
            .fit(Table.of(List.of("x", "y"), new double[][] {{-1, -1}, {1, 1}, {-2, -2}, {2, 2}}));

    private static Map<String, double[]> apply(RowApplier applier, Grid grid) {
        Map<String, double[]> results = new LinkedHashMap<>();
        RowApplier.Pass<Cells> pass = applier.pass((cells, values) -> results.put(cells.key(), values));
        grid.read(applier.positions(), pass::add);
        pass.flush();
        return results;
    }

    @Test
    void everyRowKeepsItsPlaceAcrossBatches() {
        Grid grid = Grid.of(
                "y,note,x",
                IntStream.range(0, 9000)
                        .mapToObj(i -> i == 7 ? row(null, "", null) : row(1.0 * i, "", 3.0 * i))
                        .toArray(Object[][]::new));
        Map<String, double[]> results = apply(new RowApplier(model, grid.headings(), List.of(Output.SCORES)), grid);
        assertThat(List.copyOf(results.keySet()))
                .isEqualTo(grid.rows().stream().map(Grid.Row::key).toList());
        assertThat(results.get("Row7")[0]).isNaN();
        assertThat(results.get("Row8999")[0]).isCloseTo(4 * 8999 / Math.sqrt(2), within(1e-8));
    }

    @Test
    void newColumnsTakeNoNameOfTheTable() {
        List<Heading> headings =
                Stream.of("x", "y", "Component1").map(Heading::number).toList();
        assertThat(Schema.of(new RowApplier(model, headings, List.of(Output.SCORES, Output.IMPUTATION)).columns())
                        .names())
                .containsExactly("Component1_2", "x_imputation", "y_imputation");
    }

    @Test
    void refusesAnAbsentColumnTextForNumbersAndAnUnknownLabel() {
        List<Output> scores = List.of(Output.SCORES);
        assertThatThrownBy(() -> new RowApplier(model, List.of(Heading.number("x")), scores))
                .hasMessageContaining("needs y");
        assertThatThrownBy(() -> new RowApplier(model, List.of(Heading.number("x"), Heading.text("y")), scores))
                .hasMessageContaining("y holds labels");
        Grid known = Grid.of("x,y", row(1.0, "no"), row(2.0, "yes"), row(4.0, "yes"));
        Model ordinal =
                Pca.defaults().fit(known.all(Learner.PCA, "levels", "no,yes").table(known));
        Grid other = Grid.of("x,y", row(1.0, "maybe"));
        assertThatThrownBy(() -> apply(new RowApplier(ordinal, other.headings(), scores), other))
                .hasMessageContaining("'maybe' in the row Row0");
    }

    @Test
    void appliesColumnsAreKnownBeforeTheFitOnlyForTheUsualOutput() {
        PortContent planned =
                PortContent.unfitted(Pca.defaults().withComponents(1).plannedColumns());
        List<Heading> headings = List.of(Heading.number("x"), Heading.number("y"));
        Settings usual = Nodes.APPLY.defaults();
        assertThat(planned.appended(headings, usual))
                .isPresent()
                .isEqualTo(PortContent.fitted(model).appended(headings, usual));
        assertThat(planned.appended(headings, usual.with("imputation", "true"))).isEmpty();
        assertThat(NodeOptions.outputs(usual.with("scores", "true"), model)).containsExactly(Output.SCORES);
        assertThatThrownBy(() -> planned.appended(headings, usual.with("usual-output", "false")))
                .hasMessageContaining("No output");
    }
}
