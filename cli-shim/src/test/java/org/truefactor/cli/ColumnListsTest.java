package org.truefactor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnListsTest {
    private static final List<String> NAMES = List.of("Q1", "Q2", "Q10", "a,b", "t:1", "w");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Q1:Q10|Q1 Q10",
                "Q10, q1|Q10 Q1",
                "a,b,Q1|a,b Q1",
                "t:1|t:1",
                "Q10:t:1,Q10|Q10 a,b t:1",
                "t:1:w|t:1 w"
            })
    void namesAndRangesPickColumns(String list, String expected) {
        assertThat(new ColumnLists(NAMES).chosen(List.of(list), List.of("Q2")))
                .map(NAMES::get)
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Q1:Q9|no column \"Q9\"", "Q10:Q1|backwards", "Q1:Q2:w|no column", "Q1,|no column"})
    void aWrongListIsRefused(String list, String words) {
        assertThatThrownBy(() -> new ColumnLists(NAMES).listed(List.of(list), "columns"))
                .hasMessageContaining(words);
    }
}
