package org.truefactor.internal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.truefactor.components.Pca;
import org.truefactor.data.ColumnChoice;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.testing.Examples;

/** What reports take from a host's table besides its variables. */
class ReportedRowsTest {
    private static Outcome analysed() {
        double[][] values = Examples.planted(300, 8, 1, 0.8, 0, 1);
        TextTable table = new TextTable(300)
                .with("email", i -> "p" + i % 3 + "@example.org")
                .with("Sample ID", i -> "S" + i);
        for (int j = 0; j < 8; j++) {
            int item = j;
            table.with("q" + j, i -> i % 25 == item ? 99 : Math.max(1, Math.min(5, Math.round(3 + values[i][item]))));
        }
        table.with("site", i -> i < 100 ? "north" : "south");
        return Pca.defaults().withComponents(2).analyse(table, ColumnChoice.all(table));
    }

    @Test
    void rowsAreNamedByTheirIdentifierAndColouredByAColumnThatWasNotAnalysed() {
        Chart.RowPlot plot = (Chart.RowPlot) analysed().charts().stream()
                .filter(Chart.RowPlot.class::isInstance)
                .findFirst()
                .orElseThrow();
        Chart.Series north = plot.view().groups().get(0);
        assertThat(north.labels()).hasSize(100).startsWith("S0; site: north").endsWith("S99; site: north");
        assertThat(plot.view(0, 1, plot.colourings().indexOf("q0")).groups())
                .extracting(Chart.Series::name)
                .containsExactly("1", "2", "3", "4", "5", "(missing)");
    }

    @Test
    void aCodeForAGapMakesNoRowUnusual() {
        Block.Grid unusual = (Block.Grid) analysed().report().sections().stream()
                .filter(section -> section.title().equals("Unusual rows"))
                .findFirst()
                .orElseThrow()
                .blocks()
                .get(0);
        assertThat(unusual.rows()).hasSize(10).allMatch(name -> name.matches("S\\d+"));
        // Answers from 1 to 5 lie within ten deviations of anything; 99 would not.
        assertThat(unusual.remarks()).noneMatch(causes -> causes.matches(".*[+-]\\d\\d.*"));
    }
}
