package org.truefactor.knime.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.knime.plain.Grid.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.data.Column;
import org.truefactor.data.Table;
import org.truefactor.run.Refusal;

class SelectionTest {
    private final Grid survey = Grid.of(
            "x,flag,often,name,w",
            row(1.5, true, "often", "Ann", 2.0),
            row(null, false, " never ", "Bo", 1.0),
            row(3.0, null, "", "Cy", 0.0),
            row(4.0, true, "often", "Di", 3.0));

    private static List<String> rows(Table table) {
        List<String> rows = new ArrayList<>();
        table.read((row, weight) -> rows.add(Arrays.toString(row) + " x " + weight));
        return rows;
    }

    @Test
    void readsGapsWeightsAndOrderedLabelsAndNamesTheTextLeftOut() {
        Table table = survey.all(Learner.PCA, "weight", "w", "levels", "no,yes; never,\"now, and then\",often")
                .table(survey);
        assertThat(table.schema().column(2))
                .isEqualTo(Column.ordinal("often", List.of("never", "now, and then", "often")));
        assertThat(rows(table))
                .containsExactly(
                        "[1.5, 1.0, 2.0] x 2.0",
                        "[NaN, 0.0, 0.0] x 1.0",
                        "[3.0, NaN, NaN] x 0.0",
                        "[4.0, 1.0, 2.0] x 3.0");
        assertThat(Messages.warnings(table.notes())).singleElement().asString().contains("being text: name.");
    }

    @Test
    void categoriesAreNominalWithSortedLevelsAndNamesAreLeftOutUnlessListed() {
        Selection all = survey.all(Learner.DISCRETE);
        assertThat(all.table(survey).schema().columns())
                .containsExactly(
                        Column.numeric("x"),
                        Column.nominal("flag", List.of("false", "true")),
                        Column.nominal("often", List.of("never", "often")),
                        Column.numeric("w"));
        assertThat(all.table(survey).notes().get(0).message()).contains("categories: name.");
        assertThat(new Selection(List.of("name"), true, true, all.settings())
                        .table(survey)
                        .schema()
                        .names())
                .containsExactly("name");
    }

    @Test
    void theClassIsNominalEvenIfItIsANumberOutsideTheFilter() {
        Grid grid = Grid.of("x,c", row(1.0, 10.0), row(2.0, 9.0));
        Selection selection = new Selection(
                List.of("x"),
                true,
                true,
                grid.all(Learner.CLASSIFIER, "class", "c").settings());
        assertThat(selection.table(grid).schema().column(1)).isEqualTo(Column.nominal("c", List.of("9.0", "10.0")));
    }

    @Test
    void notANumberInANumericClassIsAGapNotAClass() {
        Grid grid = Grid.of("x,c", row(1.0, 10.0), row(2.0, Double.NaN), row(3.0, 9.0));
        Table table = grid.all(Learner.CLASSIFIER, "class", "c").table(grid);
        assertThat(table.schema().column(1).levels()).containsExactly("9.0", "10.0");
        assertThat(rows(table)).containsExactly("[1.0, 1.0] x 1.0", "[2.0, NaN] x 1.0", "[3.0, 0.0] x 1.0");
    }

    @Test
    void levelsMakeABooleanOneOfTheClassifiersPredictors() {
        Table table = survey.all(Learner.CLASSIFIER, "class", "often", "levels", "false,true")
                .table(survey);
        assertThat(table.schema().column(1)).isEqualTo(Column.ordinal("flag", List.of("false", "true")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "weight | gone | names the column gone",
                "weight | name | does not hold numbers",
                "weight | x | weight in the row Row1 is missing",
                "levels | rarely,often | often has never, which",
                "levels | often,often | two or more different labels",
                "levels | often | two or more different labels"
            })
    void refusesWithTheCause(String option, String value, String words) {
        assertThatThrownBy(() -> rows(survey.all(Learner.PCA, option, value).table(survey)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
    }

    @Test
    void refusesAnInfiniteValueAndATableOfText() {
        Grid infinite = Grid.of("x", row(1.0), row(Double.POSITIVE_INFINITY));
        assertThatThrownBy(() -> rows(infinite.all(Learner.PCA).table(infinite)))
                .hasMessageContaining("x has an infinite value in the row Row1");
        Grid text = Grid.of("x", row("a"));
        assertThatThrownBy(() -> text.all(Learner.PCA).check(text.headings()))
                .hasMessageContaining("No numeric column");
    }
}
