package org.truefactor.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of several parts, whose later rows may belie their first. */
class LongFileTest {
    private static final int ROWS = 30_000;
    private static final String PADDING = "x".repeat(100);

    @Test
    void aPlainFileIsReadOnceInParts() {
        Read.Result result = Read.of(table(i -> "1.5", i -> PADDING));
        assertThat(result.parts()).isGreaterThan(2);
        assertThat(result.attempts()).isOne();
        assertInOrder(result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aCutNeverFallsInsideAQuotedCell(String lineEnd) {
        // The quoted lines look like rows, so a cut among them would go unnoticed by any check of widths.
        String cell = "\"" + "7,7,a\n".repeat(20) + "7,7,\"\"b\"\"\"";
        Read.Result result =
                Read.of(table(i -> "1", i -> i < 3000 ? "5\" disk" : cell).replace("\n", lineEnd));
        assertThat(result.parts()).isGreaterThan(2);
        assertInOrder(result);
    }

    @Test
    void aFaultFarDownHasItsTrueLine() {
        String text = table(i -> i == 25_000 || i == 29_000 ? "oops" : "1", i -> "\"two\r\n" + PADDING + "\"");
        assertThatThrownBy(() -> Read.of(text))
                .hasMessageContainingAll("line " + (2 + 2 * 25_000) + " ", "column b", "oops");
    }

    @Test
    void aColumnWithAnEmptyHeadIsWhatItsLaterCellsMakeIt() {
        Read.Result numbers = Read.of(table(i -> i < 20_000 ? "" : "2.5", i -> PADDING));
        assertThat(numbers.rows()[ROWS - 1]).containsExactly(ROWS - 1, 2.5);
        Read.Result words = Read.of(table(i -> i < 20_000 ? "" : "word" + i, i -> PADDING));
        assertThat(words.names()).containsExactly("a");
        assertThat(words.note("text-columns")).contains("b and note");
        assertInOrder(words);
    }

    @Test
    void wordsAtTheHeadDoNotHideTheNumbersBelow() {
        assertThatThrownBy(() -> Read.of(table(i -> i < 5000 ? "smudged" : "3", i -> PADDING)))
                .hasMessageContainingAll("line 2 ", "column b", "smudged");
    }

    @Test
    void aNumberAmongMuchTextIsMentioned() {
        assertThat(Read.of(table(i -> "1", i -> i == 29_000 ? "12" : PADDING + i))
                        .note("mixed-columns"))
                .contains("note");
    }

    @Test
    void theDecimalMarkMayFirstShowFarDown() {
        String text = table(i -> i == 29_000 ? "2.5" : "1", i -> PADDING).replace(',', ';');
        assertThat(Read.of(text).rows()[29_000][1]).isEqualTo(2.5);
        assertThat(Read.of(text.replace('.', ',')).rows()[29_000][1]).isEqualTo(2.5);
    }

    @Test
    void aValueFarDownAnUnnamedColumnIsRefused() {
        String text = table(i -> "1", i -> i == 29_000 ? "4" : "").replace("note", "");
        assertThatThrownBy(() -> Read.of(text)).hasMessageContainingAll("Column 3", "no name");
    }

    @Test
    void aWideFileIsTypedFromFewRowsAndCheckedOnAll() {
        int p = 5000;
        Random random = new Random(1);
        StringBuilder text = new StringBuilder(
                IntStream.range(0, p).mapToObj(j -> "" + (400 + j)).collect(Collectors.joining(",")));
        for (int i = 0; i < 12; i++) {
            text.append('\n')
                    .append(random.ints(p, 0, 99).mapToObj(v -> v + ".5").collect(Collectors.joining(",")));
        }
        assertThat(Read.of(text.toString()).rows()).hasDimensions(12, p);
        assertThatThrownBy(() -> Read.of(text + "x")).hasMessageContainingAll("line 13", "column 5399");
    }

    private static String table(IntFunction<String> b, IntFunction<String> note) {
        StringBuilder text = new StringBuilder("a,b,note\n");
        for (int i = 0; i < ROWS; i++) {
            text.append(i)
                    .append(',')
                    .append(b.apply(i))
                    .append(',')
                    .append(note.apply(i))
                    .append('\n');
        }
        return text.toString();
    }

    private static void assertInOrder(Read.Result result) {
        assertThat(Arrays.stream(result.rows()).mapToDouble(row -> row[0]).toArray())
                .isEqualTo(IntStream.range(0, ROWS).asDoubleStream().toArray());
    }
}
