package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

class JsonTest {
    private static Fields again(Fields fields) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Json.write(fields, out);
        return Json.read(new ByteArrayInputStream(out.toByteArray()));
    }

    @Test
    void everyFiniteNumberKeepsItsBits() throws IOException {
        double[] numbers = DoubleStream.concat(
                        DoubleStream.of(-0.0, Double.MIN_VALUE, Double.MAX_VALUE, 2e23),
                        new Random(1)
                                .longs(5000)
                                .mapToDouble(Double::longBitsToDouble)
                                .filter(Double::isFinite))
                .toArray();
        Fields back = again(Fields.builder().put("v", numbers).put("zero", -0.0).build());
        assertThat(Arrays.equals(back.vector("v"), numbers)).isTrue();
        assertThat(1 / back.number("zero")).isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void namesAndEmptyRowsSurvive() throws IOException {
        Fields back = again(Fields.builder()
                .put("names", Examples.AWKWARD_NAMES)
                .put("none", new double[3][0])
                .put("gaps", new double[] {Double.NaN, 1})
                .build());
        assertThat(back.texts("names")).isEqualTo(Examples.AWKWARD_NAMES);
        assertThat(back.matrix("none", 3, 0)).hasDimensions(3, 0);
        assertThat((double[]) back.entries().get("gaps")).containsExactly(Double.NaN, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "[]", "{\"a\":1,\"a\":2}", "{\"a\":1} {}", "{\"a\":NaN}", "{\"a\":[1,\"b\"]}", "{\"a\":["})
    void refusesWhatIsNotOneObject(String text) {
        assertThatThrownBy(() -> Json.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void refusesDeepNestingWithoutOverflowingTheStack() {
        refusesWhatIsNotOneObject("{\"a\":" + "[".repeat(100_000));
    }
}
