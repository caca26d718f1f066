package org.truefactor.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawColumn.MissingRange;
import org.truefactor.data.RawTable;
import org.truefactor.run.Refusal;

/** The files were written by PSPP and by haven, from the scripts beside them. */
class SavTest {
    private static final String ESSAY = "a".repeat(254) + "é" + "b".repeat(300) + "end";

    @ParameterizedTest
    @ValueSource(strings = {"pspp-plain.sav", "pspp.sav", "pspp.zsav", "haven.zsav"})
    void cellsLabelsAndCodesAreAsWritten(String name) throws IOException {
        try (DataFile file = new Read().open(bytes(name))) {
            RawTable table = file.table(true);
            assertThat(table.names()).startsWith("who", "essay", "agreeableness_1", "größe");
            RawColumn item = table.columns().get(2);
            assertThat(item.label()).isEqualTo("I'm kind – mostly");
            assertThat(item.valueLabels()).isEqualTo(Map.of(1.0, "Never", 5.0, "Très souvent", 99.0, "No answer"));
            assertThat(item.missing()).containsExactly(new MissingRange(98, 98), new MissingRange(99, 99));
            List<MissingRange> ranges = table.columns().get(3).missing();
            assertThat(ranges.get(0).least()).isLessThan(-1e300);
            assertThat(ranges).map(MissingRange::most).containsExactly(-1.0, 999.0);
            assertThat(Read.cells(table))
                    .map(row -> row.subList(0, 4))
                    .containsExactly(
                            List.of("Zoë", ESSAY, "1", "1.75"),
                            List.of("none given", "short", "99", "-3"),
                            List.of("", "", "", "1.0E300"));
        }
    }

    @Test
    void theWeightAndTheCodesReachCoreAndDatesStayOut() throws IOException {
        Read.Result result = new Read().bytes(bytes("pspp.sav"));
        assertThat(result.names()).containsExactly("agreeableness_1", "größe");
        assertThat(Arrays.deepToString(result.rows())).startsWith("[[1.0, 1.75], [NaN, NaN]");
        assertThat(result.weights()).containsExactly(2.0, 0.5, 0.0);
        try (DataFile file = new Read().open(bytes("pspp.sav"))) {
            assertThat(file.table(false).columns().get(4).type()).isEqualTo(RawColumn.Type.NUMBERS);
            assertThat(Read.cells(file.table(false)).get(1)).endsWith("0.5", "1999-12-31", "36:00:01");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pspp-plain.sav", "pspp.sav", "pspp.zsav", "haven.zsav"})
    void aCutFileIsRefusedAndADamagedOneNeverCrashes(String name) throws IOException {
        byte[] whole = bytes(name);
        Random random = new Random(1);
        for (int trial = 0; trial < Integer.getInteger("truefactor.fuzz", 200); trial++) {
            // The last bytecodes may be padding.
            byte[] cut = Arrays.copyOf(whole, 4 + random.nextInt(whole.length - 12));
            assertThatThrownBy(() -> readAll(cut)).isInstanceOf(Refusal.class).hasMessageContaining("cut short");
            ByteBuffer damaged = ByteBuffer.wrap(whole.clone()).order(ByteOrder.LITTLE_ENDIAN);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int[] values = {
                    0, -1, 1, 255, Integer.MAX_VALUE, Integer.MIN_VALUE, random.nextInt(), random.nextInt(30)
                };
                damaged.putInt(
                        4 + random.nextInt(whole.length - 8) & (random.nextBoolean() ? ~3 : ~0),
                        values[random.nextInt(values.length)]);
            }
            try {
                readAll(damaged.array());
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageStartingWith("The file table ");
            }
        }
    }

    private static void readAll(byte[] bytes) {
        try (DataFile file = new Read().open(bytes)) {
            Read.cells(file.table(true));
        }
    }

    private static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/sav", name));
    }
}
