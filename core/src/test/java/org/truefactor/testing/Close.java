package org.truefactor.testing;

import static org.assertj.core.api.Assertions.assertThat;

/** Assertions that arrays agree, cell by cell. NaN agrees with nothing. */
public final class Close {
    private Close() {}

    public static void assertClose(double[] actual, double[] expected, double tolerance) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            assertThat(Math.abs(actual[i] - expected[i]))
                    .withFailMessage("cell %d is %s, not %s (within %s)", i, actual[i], expected[i], tolerance)
                    .isLessThanOrEqualTo(tolerance);
        }
    }

    public static void assertClose(double[][] actual, double[][] expected, double tolerance) {
        assertThat(actual.length).isEqualTo(expected.length);
        for (int i = 0; i < expected.length; i++) {
            assertClose(actual[i], expected[i], tolerance);
        }
    }
}
