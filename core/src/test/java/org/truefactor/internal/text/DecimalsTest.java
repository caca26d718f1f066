package org.truefactor.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @Test
    void theDigitsReadBackAndNoFewerWould() {
        Random random = new Random(1);
        for (int i = 0; i < 30_000; i++) {
            double value =
                    switch (i % 3) {
                        case 0 -> Math.pow(10, 17 * random.nextDouble() - 10);
                        case 1 -> Math.scalb(1.0, random.nextInt(55) - 32) * (1 + (random.nextInt(3) - 1) * 0x1p-52);
                        default -> (1 + random.nextInt(999_999)) / -Math.pow(10, 3 * random.nextInt(4));
                    };
            byte[] bytes = new byte[1 + Decimals.LONGEST];
            String text = new String(bytes, 1, Decimals.write(value, '.', bytes, 1) - 1, US_ASCII);
            assertThat(Double.parseDouble(text)).isEqualTo(value);
            assertThat(text).matches("-?(0|[1-9]\\d*)\\.\\d+(E-\\d+)?");
            int digits = new BigDecimal(text).stripTrailingZeros().precision();
            if (digits > 1) {
                assertThat(new BigDecimal(value)
                                .round(new MathContext(digits - 1))
                                .doubleValue())
                        .isNotEqualTo(value);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "=1+1|true",
                "-x|true",
                "@a|true",
                "+A1|true",
                "-2+3|true",
                "-E1|true",
                "-1,5|false",
                "-1e-5|false",
                "-|false",
                "a=b|false"
            })
    void onlyWhatCouldRunIsGuarded(String text, boolean guarded) {
        assertThat(SpreadsheetText.guarded(text)).isEqualTo((guarded ? "'" : "") + text);
    }
}
