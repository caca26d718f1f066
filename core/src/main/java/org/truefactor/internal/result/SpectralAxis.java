package org.truefactor.internal.result;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;

/**
 * The axis along which a table's columns lie, such as wavelength or time. Their names are one rising or falling number
 * with the same words round it. Since Q1 to Q50 are too, neighbours must also be all but alike, unless the names are
 * a hundred bare numbers that are no mere count.
 *
 * @param variables the positions of the variables that lie on it; a few others, such as a response, may not
 * @param values where each of those lies
 * @param label the words round the numbers, such as "nm"; may be empty
 */
public record SpectralAxis(int[] variables, double[] values, String label) {
    private static final Pattern NUMBERED = Pattern.compile("(-?|\\D*)(\\d+(?:[.,]\\d+)?)(\\D.*)?");
    private static final int LEAST_POINTS = 20;
    private static final int LEAST_UNCHECKED = 100;
    private static final double LEAST_SHARE = 0.9;
    private static final double LEAST_CORRELATION = 0.85;

    /** Peaks are at least this share of the axis apart, and this share of the highest one. */
    private static final double LEAST_GAP = 0.04;

    private static final double LEAST_HEIGHT = 1.0 / 3;

    public static Optional<SpectralAxis> of(Loadings table) {
        List<String> names = table.variables();
        Matcher middle = NUMBERED.matcher(names.get(names.size() / 2));
        if (names.size() < LEAST_POINTS || table.dimensions().isEmpty() || !middle.matches()) {
            return Optional.empty();
        }
        String around = surroundings(middle);
        String words = around.replaceAll("^[\\W_]+|[\\s._]+$", "").replaceAll("[\\s._]+", " ");
        double[] all = names.stream()
                .map(NUMBERED::matcher)
                .mapToDouble(name -> name.matches() && surroundings(name).equals(around) ? number(name) : Double.NaN)
                .toArray();
        int[] on = IntStream.range(0, all.length)
                .filter(j -> !Double.isNaN(all[j]))
                .toArray();
        double[] values = Vectors.select(all, on);
        double span = values[on.length - 1] - values[0];
        if (on.length < LEAST_SHARE * all.length
                || IntStream.range(1, on.length).anyMatch(i -> !((values[i] - values[i - 1]) * span > 0))) {
            return Optional.empty();
        }
        boolean measured = words.isEmpty() && on.length >= LEAST_UNCHECKED && Math.abs(span) != on.length - 1;
        return measured || neighbourCorrelation(table, on) >= LEAST_CORRELATION
                ? Optional.of(new SpectralAxis(on, values, words))
                : Optional.empty();
    }

    /** The variables at which a curve over all the variables is furthest from zero, the furthest first. */
    public int[] peaks(double[] curve, int most) {
        double[] sizes =
                Vectors.map(Vectors.select(curve, variables), value -> Double.isNaN(value) ? 0 : Math.abs(value));
        double least = LEAST_HEIGHT * Vectors.maxAbs(sizes);
        int gap = (int) Math.ceil(LEAST_GAP * sizes.length);
        return IntStream.range(0, sizes.length)
                .filter(at -> sizes[at] > least && highestNear(sizes, at, gap))
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -sizes[at]))
                .limit(most)
                .mapToInt(at -> variables[at])
                .toArray();
    }

    /** Of equal values the first counts. */
    private static boolean highestNear(double[] sizes, int at, int gap) {
        for (int step = 1; step <= gap; step++) {
            if ((at >= step && sizes[at - step] >= sizes[at])
                    || (at + step < sizes.length && sizes[at + step] > sizes[at])) {
                return false;
            }
        }
        return true;
    }

    private static String surroundings(Matcher name) {
        return (name.group(1).equals("-") ? "" : name.group(1)) + " " + Objects.toString(name.group(3), "");
    }

    private static double number(Matcher name) {
        return (name.group(1).equals("-") ? -1 : 1)
                * Double.parseDouble(name.group(2).replace(',', '.'));
    }

    /** The median, as the loadings imply it. */
    private static double neighbourCorrelation(Loadings table, int[] on) {
        double[][] pattern = LoadingOrder.standardized(table);
        double[][] structure = Products.times(pattern, table.correlations());
        double[] implied = Vectors.of(on.length - 1, i -> Vectors.dot(pattern[on[i]], structure[on[i + 1]]));
        Arrays.sort(implied);
        return implied[implied.length / 2];
    }
}
