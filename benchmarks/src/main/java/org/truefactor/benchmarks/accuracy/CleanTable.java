package org.truefactor.benchmarks.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/** A sound table from a factor model, whose size, names, loadings, gaps and margins are drawn at random. */
record CleanTable(List<String> names, double[][] rows) {
    /** What the columns hold. */
    enum Kind {
        LIKERT,
        /** Each person has a taste for the ends of the scale, and for agreeing. */
        RESPONSE_STYLES,
        /** Most answers are the lowest. */
        SYMPTOMS,
        BINARY,
        TWO_SCALES,
        ITEMS_AND_MEASUREMENTS,
        SLIDERS,
        UNRELATED_ITEMS,
        TEST_SCORES,
        COUNTS,
        /** Wide, and nearly all zeros. */
        WORD_COUNTS,
        NORMAL,
        ROUNDED_NORMAL,
        LOGNORMAL,
        /** Student's t with 4 degrees of freedom. */
        HEAVY_TAILS,
        RISING_SERIES,
        SPECTRA
    }

    static CleanTable draw(Kind kind, Random random) {
        int n = pick(random, 30, 60, 100, 200, 400, 1000, 3000);
        int factors = 1 + random.nextInt(4);
        int each = kind == Kind.WORD_COUNTS ? 40 : factors == 1 ? 6 + random.nextInt(10) : 3 + random.nextInt(7);
        int p = kind == Kind.SPECTRA ? pick(random, 40, 200, 2500) : factors * each;
        double[][] rows =
                kind == Kind.SPECTRA ? spectra(Math.min(n, 100), p, random) : latent(kind, n, factors, each, random);
        int levels = pick(random, 3, 4, 5, 5, 5, 6, 7, 7, 10, 11);
        int first = pick(random, 1, 1, 1, 0, -(levels / 2));
        int other = pick(random, 2, 4, 5, 7);
        double lean = 0.5 * random.nextGaussian();
        double spread = 0.3 + random.nextDouble();
        double gaps = pick(random, 0, 0, 2, 10) / 100.0;
        for (int j = 0; j < p; j++) {
            boolean second = j >= (factors == 1 ? each - 3 : (factors - 1) * each);
            double shift = lean + 0.4 * random.nextGaussian();
            double unit = Math.exp(2 * random.nextDouble());
            double[] total = {pick(random, 100, 5000)};
            DoubleUnaryOperator items = z -> answer(z + shift, levels, first);
            DoubleUnaryOperator margin =
                    switch (kind) {
                        case LIKERT, RESPONSE_STYLES, UNRELATED_ITEMS -> items;
                        case SYMPTOMS ->
                            z -> Math.min(other, Math.max(0, Math.ceil((z - 0.5 + shift / 2) * other / 2)));
                        case BINARY -> z -> z + shift > 0 ? 1 : 0;
                        case TWO_SCALES -> second ? z -> answer(z + shift, other, 1) : items;
                        case ITEMS_AND_MEASUREMENTS -> second ? z -> 50 + unit * z : items;
                        case SLIDERS -> z -> Math.max(0, Math.min(100, Math.rint(55 + 25 * (z + shift))));
                        case TEST_SCORES -> z -> Math.max(0, Math.rint(2 * unit * (z + 3)));
                        case COUNTS -> z -> poisson(Math.exp(2 * shift + spread * z), random);
                        case WORD_COUNTS ->
                            z -> z + shift / 2 < 1.9
                                    ? 0
                                    : 1 + (other > 4 ? poisson(unit / 3, random) : random.nextInt(3));
                        case NORMAL, SPECTRA -> z -> unit * (z + 5 * shift);
                        case ROUNDED_NORMAL -> z -> Math.rint(z * spread * 2);
                        case LOGNORMAL -> z -> Math.rint(100 * unit * Math.exp(spread * z)) / 100;
                        case HEAVY_TAILS ->
                            z -> z / Math.sqrt(-Math.log(random.nextDouble() * random.nextDouble()) / 2);
                        case RISING_SERIES -> second ? z -> total[0] += Math.ceil(30 * unit * Math.exp(z / 2)) : z -> z;
                    };
            for (double[] row : rows) {
                double value = margin.applyAsDouble(row[j]);
                row[j] = kind != Kind.SPECTRA && random.nextDouble() < gaps ? Double.NaN : value;
            }
        }
        int naming = random.nextInt(kind == Kind.SPECTRA ? 1 : 3);
        return new CleanTable(
                IntStream.range(0, p).mapToObj(j -> name(naming, j, each)).toList(), rows);
    }

    /** One series, a series for each factor, or words without a pattern. */
    private static String name(int naming, int j, int each) {
        return switch (naming) {
            case 0 -> "q" + (j + 1);
            case 1 -> "" + (char) ('A' + j / each) + (j % each + 1);
            default -> "trait" + (char) ('a' + j / 26) + (char) ('a' + j % 26);
        };
    }

    private static double[][] latent(Kind kind, int n, int factors, int each, Random random) {
        double usual = kind == Kind.UNRELATED_ITEMS ? 0 : 0.5 + 0.3 * random.nextDouble();
        double related = pick(random, 0, 3, 5) / 10.0;
        double reversed = kind == Kind.SYMPTOMS ? 0 : pick(random, 0, 3) / 10.0;
        double[] loadings = Vectors.of(
                factors * each,
                j -> (usual + 0.2 * random.nextDouble() - 0.1) * (random.nextDouble() < reversed ? -1 : 1));
        double[][] rows = new double[n][];
        Arrays.setAll(rows, i -> {
            double general = random.nextGaussian();
            double[] own = Vectors.of(
                    factors, f -> Math.sqrt(related) * general + Math.sqrt(1 - related) * random.nextGaussian());
            double style = kind == Kind.RESPONSE_STYLES ? 1 : 0;
            double extreme = Math.exp(0.4 * style * random.nextGaussian());
            double agreeing = 0.3 * style * random.nextGaussian();
            return Vectors.of(
                    loadings.length,
                    j -> extreme
                            * (agreeing
                                    + loadings[j] * own[j / each]
                                    + Math.sqrt(1 - loadings[j] * loadings[j]) * random.nextGaussian()));
        });
        return rows;
    }

    private static double[][] spectra(int n, int p, Random random) {
        double[][] heights = Matrices.of(n, 3, (i, peak) -> Math.exp(0.4 * random.nextGaussian()));
        return Matrices.of(
                n,
                p,
                (i, j) -> 0.01 * random.nextGaussian()
                        + Vectors.dot(
                                heights[i], Vectors.of(3, peak -> Math.exp(-Math.pow(6.0 * j / p - 1 - 2 * peak, 2)))));
    }

    private static double answer(double z, int levels, int first) {
        return first + Math.max(0, Math.min(levels - 1, Math.floor((z / 3.6 + 0.5) * levels)));
    }

    private static int poisson(double mean, Random random) {
        int count = 0;
        for (double time = -Math.log(random.nextDouble()); time < mean; time -= Math.log(random.nextDouble())) {
            count++;
        }
        return count;
    }

    static int pick(Random random, int... values) {
        return values[random.nextInt(values.length)];
    }
}
