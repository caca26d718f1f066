package org.truefactor.cli.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.data.Column;

class ColumnsTest {
    private static final String TABLE =
            "Q1,Q2,Q10,\"a,b\",t:1,who,w\n1,2,3,4,5,Ann,2\n5,1,2,2,1,Bo,0\n2,2,1,5,3,Cy,1.5\n";
    private static final String ANSWERS =
            "q1,q2,sure,note,age\nnever,Often,yes,fine,30\noften,,no,so so,41\nsometimes,NA,no,bad,25\n";
    private static final List<String> FREQUENCY = List.of("never", "sometimes", "often");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Q1:Q10|Q1 Q2 Q10",
                "Q10, q1|Q10 Q1",
                "a,b,Q1|a,b Q1",
                "t:1|t:1",
                "Q10:t:1,Q10|Q10 a,b t:1",
                "t:1:w|t:1 w"
            })
    void namesAndRangesPickColumns(String list, String expected) {
        assertThat(Read.with(o -> o.columns = List.of(list)).text(TABLE).names())
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Q1:Q9|no column \"Q9\"", "Q10:Q1|backwards", "Q1,who|--levels"})
    void aWrongListIsRefused(String list, String words) {
        assertThatThrownBy(() -> Read.with(o -> o.columns = List.of(list)).text(TABLE))
                .hasMessageContaining(words);
    }

    @Test
    void weightsAndExcludedColumnsAreNotAnalysed() {
        Read read = Read.with(o -> {
            o.weight = "w";
            o.exclude = List.of("Q2:t:1");
        });
        assertThat(read.text(TABLE).names()).containsExactly("Q1");
        assertThat(read.text(TABLE).weights()).containsExactly(2.0, 0.0, 1.5);
        for (String bad : List.of("-1", "", "NA")) {
            assertThatThrownBy(() -> read.text(TABLE.replace("Bo,0", "Bo," + bad)))
                    .hasMessageContainingAll("line 3", "column w", "weight");
        }
    }

    @Test
    void labelsTakeTheGivenOrder() {
        Read.Result result = Read.with(o -> o.levels = List.of(FREQUENCY, List.of("no", "yes")))
                .text(ANSWERS);
        assertThat(result.names()).containsExactly("q1", "q2", "sure", "age");
        assertThat(result.schema().column(1)).isEqualTo(Column.ordinal("q2", FREQUENCY));
        assertThat(Arrays.deepToString(result.rows()))
                .isEqualTo("[[0.0, 2.0, 1.0, 30.0], [2.0, NaN, 0.0, 41.0], [1.0, NaN, 0.0, 25.0]]");
    }

    @Test
    void aStrayLabelAndAnUnusedScaleAreRefused() {
        Read read = Read.with(o -> o.levels = List.of(FREQUENCY));
        assertThatThrownBy(() -> read.text(ANSWERS.replace("sometimes", "somtimes")))
                .hasMessageContainingAll("line 4", "q1", "somtimes");
        assertThatThrownBy(() -> read.text(TABLE)).hasMessageContainingAll("never, sometimes and often", "--levels");
    }

    @Test
    void aScaleMayLabelOnlyItsEnds() {
        Read.Result result = Read.with(o -> o.levels = List.of(List.of("1 - low", "2", "3 - high")))
                .text("a,b,age\n2,1 - low,2\n3 - high,2.0,40\n2,2,31\n");
        assertThat(result.rows()).isDeepEqualTo(new double[][] {{1, 0, 2}, {2, 1, 40}, {1, 1, 31}});
    }

    @Test
    void aMethodForCategoriesGetsTextButNotIdentifiers() {
        Read.Result result = Read.with(o -> {
                    o.use = Choice.Use.NOMINAL;
                    o.nominal = List.of("code");
                })
                .text("who,vote,code\nAnn,y,10\nBo,n,9\nCy,?,9.0\nDi,y,10\nEd,n,2\n");
        assertThat(result.schema().columns())
                .containsExactly(
                        Column.nominal("vote", List.of("n", "y")), Column.nominal("code", List.of("2", "9", "10")));
        assertThat(Arrays.toString(result.rows()[2])).isEqualTo("[NaN, 1.0]");
    }

    @Test
    void qualtricsLabelRowsAreSkippedAboveTextToo() {
        String text = "a,b\nWhy?,When?\n\"{\"\"ImportId\"\":\"\"QID1\"\"}\",x\n" + "y,n\nn,y\n".repeat(3);
        assertThat(Read.with(o -> o.use = Choice.Use.NOMINAL).text(text).rows()).hasDimensions(6, 2);
    }
}
