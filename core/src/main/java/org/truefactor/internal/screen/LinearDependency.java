package org.truefactor.internal.screen;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.text.Diagnostic;

/** A guess that one column is an intercept plus a weighted sum of others. */
record LinearDependency(int target, int[] parts, double[] factors, double intercept, Kind kind) {
    private static final int MOST_DECIMALS = 10;

    enum Kind {
        COPY,
        SUM,
        MEAN,
        OTHER
    }

    /** The target and its parts, in table order. */
    int[] members() {
        return IntStream.concat(IntStream.of(target), Arrays.stream(parts))
                .sorted()
                .toArray();
    }

    Diagnostic note(Schema schema) {
        return Diagnostic.warning(
                kind == Kind.COPY ? "copy-column" : "total-column",
                schema.column(target).name() + " was left out: it is "
                        + (kind == Kind.COPY ? "a copy" : "the " + kind.name().toLowerCase(Locale.ROOT)) + " of "
                        + schema.listed(parts) + ".");
    }

    /** Tests the identity on rows. A sum or mean may be off by what rounding its members could cause. */
    final class Check {
        private final double targetSd;
        private int targetDecimals;
        private int partDecimals;
        private double worst;
        private long rows;

        Check(double targetSd) {
            this.targetSd = targetSd;
        }

        void add(double[] row) {
            double[] values = Vectors.select(row, parts);
            double error = Math.abs(row[target] - intercept - Vectors.dot(values, factors));
            if (!Double.isNaN(error)) {
                rows++;
                worst = Math.max(worst, error - 1e-13 * Math.abs(row[target]));
                targetDecimals = decimals(row[target], targetDecimals);
                for (double value : values) {
                    partDecimals = decimals(value, partDecimals);
                }
            }
        }

        boolean holds() {
            double partRounding = partDecimals == 0 ? 0 : Vectors.sum(factors) * Math.pow(10, -partDecimals) / 2;
            double rounding =
                    kind == Kind.SUM || kind == Kind.MEAN ? Math.pow(10, -targetDecimals) / 2 + partRounding : 0;
            // Numbers that were written with six significant digits have no fixed last decimal.
            return rows > 2 && worst <= 1.001 * rounding + 2e-4 * targetSd;
        }

        private static int decimals(double value, int least) {
            int decimals = least;
            for (double scaled = value * Math.pow(10, least);
                    decimals < MOST_DECIMALS && Math.abs(scaled - Math.rint(scaled)) > 1e-6;
                    scaled *= 10) {
                decimals++;
            }
            return decimals;
        }
    }
}
