package org.truefactor.internal.screen;

import java.util.Arrays;
import org.apache.commons.numbers.combinatorics.Factorial;
import org.apache.commons.numbers.core.ArithmeticUtils;
import org.truefactor.data.Column;

/** Finds the columns that number or name the rows: their values repeat less than measurements would. */
final class Identifiers {
    private static final int LEAST_ROWS_FOR_NAMES = 10;

    private Identifiers() {}

    static int[] of(TableProfile profile) {
        int[] found =
                profile.schema.where(j -> profile.whole[j] && profile.least[j] < profile.most[j] && isOne(profile, j));
        // Where most columns are so, they are ranks.
        boolean ranks = found.length >= 3 && 2 * found.length > profile.schema.size();
        return Arrays.stream(found)
                .filter(j -> !ranks || NameSigns.isIdentifier(profile.name(j)))
                .toArray();
    }

    private static boolean isOne(TableProfile profile, int j) {
        double rows = (double) profile.observed(j);
        double span = profile.most[j] - profile.least[j] + 1;
        Column column = profile.schema.column(j);
        if (span > 11 && profile.narrow() && !column.hasLevels() && NameSigns.isId(profile.name(j))) {
            return profile.counts(j, 11).isEmpty();
        }
        if (span < rows / 10 || column.kind() == Column.Kind.ORDINAL) {
            return false;
        }
        double[] values = profile.values(j);
        int m = values.length;
        if (column.hasLevels()) {
            return rows >= LEAST_ROWS_FOR_NAMES && column.levels().size() >= rows && distinct(values) == m;
        }
        double chance = 1e-3 / profile.schema.size();
        if (m > 2 && isMonotone(values) && Factorial.doubleValue(Math.min(20, m)) * chance > 1) {
            // Rising is not enough, as populations rise too: the steps must be small or even.
            long step = 0;
            for (int i = 1; i < m; i++) {
                step = ArithmeticUtils.gcd(step, (long) Math.min(1e18, Math.abs(values[i] - values[i - 1])));
            }
            return span <= 3 * rows * step || NameSigns.isIdentifier(profile.name(j));
        }
        if (span > 11 && NameSigns.isIdentifier(profile.name(j))) {
            return distinct(values) > 0.95 * m;
        }
        // The chance that m draws from the span all differ, as in the birthday problem.
        double logChance = 0;
        for (int i = 1; i < m && span >= rows && m * (m / span) > 5; i++) {
            logChance += Math.log1p(-i / span);
        }
        return (logChance < Math.log(chance / 10) || (span == rows && !profile.complete() && m > 100))
                && distinct(values) == m;
    }

    private static boolean isMonotone(double[] values) {
        for (int i = 1; i < values.length; i++) {
            if ((values[i] - values[i - 1]) * (values[1] - values[0]) <= 0) {
                return false;
            }
        }
        return true;
    }

    private static long distinct(double[] values) {
        return Arrays.stream(values).sorted().distinct().count();
    }
}
