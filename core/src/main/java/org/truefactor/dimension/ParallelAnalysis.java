package org.truefactor.dimension;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.truefactor.data.Covariance;
import org.truefactor.data.Rows;
import org.truefactor.linalg.Band;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Products;
import org.truefactor.linalg.Tridiagonal;
import org.truefactor.linalg.Vectors;
import org.truefactor.option.Option;
import org.truefactor.result.Chart;
import org.truefactor.run.Draws;
import org.truefactor.run.Job;
import org.truefactor.run.Parallel;

/**
 * Horn's (1965) parallel analysis: the correlation matrix's eigenvalues against the 95th percentile of those of
 * independent columns.
 *
 * @param observed the leading eigenvalues, some way past the last that was kept
 * @param thresholds the 95th percentile at each position
 * @param count how many leading eigenvalues exceed their thresholds
 * @param close whether the last one kept or the first one dropped lies near its threshold, for the random ones' spread
 */
public record ParallelAnalysis(double[] observed, double[] thresholds, int count, boolean close) {
    public static final Option<Integer> DRAWS =
            Option.integer("parallel-draws", 100, 20, 100_000, "Random tables that parallel analysis draws.");

    /** Up to this size, random correlation matrices are formed and reduced. */
    private static final int MOST_EXACT = 150;

    private static final int SHOWN = 30;

    /** The leading eigenvalues of one correlation matrix of independent columns. */
    @FunctionalInterface
    public interface Chance {
        double[] eigenvalues(Draws draws, int count);
    }

    /** Compares against normal columns. */
    public static ParallelAnalysis of(Covariance covariance, int draws, long seed) {
        return of(
                covariance.spectrum(covariance.standardizing()),
                covariance.mostRank(),
                normal(covariance.size(), covariance.n()),
                draws,
                seed);
    }

    public static ParallelAnalysis of(Covariance.Spectrum spectrum, int rank, Chance chance, int draws, long seed) {
        int length = Math.min(rank, SHOWN);
        while (true) {
            ParallelAnalysis result = compare(spectrum.values(length), chance, draws, seed);
            if (length == rank || result.count + 3 <= length) {
                return result;
            }
            length = Math.min(rank, 4 * length);
        }
    }

    /**
     * For rows with gaps, from the products of their observed deviations. Each correlation is shrunk by its pair's share
     * of the rows, so that a pair with few rows has little say; chance is shrunk by the root of that share.
     */
    public static ParallelAnalysis withGaps(Rows rows, int draws, long seed) {
        Covariance products = rows.observedProducts();
        int p = products.size();
        double n = rows.n();
        double[][] seen = Matrices.of(
                rows.count(), p, (i, j) -> Double.isNaN(rows.values()[i][j]) ? 0 : Math.sqrt(rows.weights()[i]));
        if (p > MOST_EXACT) {
            // No matrix is formed. Independent columns then correlate with variance n(a, b) / (n(a) n(b)), here
            // averaged.
            double[] shares = Vectors.map(rows.observedWeights(), weight -> weight > 0 ? 1 / weight : 0);
            double variances = Arrays.stream(Matrices.scaleColumns(seen, shares))
                    .mapToDouble(row -> Math.pow(Vectors.sum(row), 2) - Vectors.dot(row, row))
                    .sum();
            return of(
                    products.spectrum(products.standardizing()),
                    products.mostRank(),
                    normal(p, Math.min(n, p * (p - 1.0) / variances)),
                    draws,
                    seed);
        }
        double[][] shrunk = products.rawMoments(
                products.means(),
                Vectors.map(rows.variances(), variance -> variance > 0 ? 1 / Math.sqrt(variance) : 0));
        IntStream.range(0, p).forEach(j -> shrunk[j][j] = 1);
        double[][] noise =
                Matrices.mapRows(Products.gram(seen), row -> Vectors.map(row, count -> Math.sqrt(count / n)));
        return of(
                Covariance.of(shrunk, new double[p], n).spectrum(Vectors.filled(p, 1)),
                products.mostRank(),
                inflated(noise, n),
                draws,
                seed);
    }

    /** Draws the eigenvalues for n rows of p normal columns directly, at a cost that does not depend on n. */
    public static Chance normal(int p, double n) {
        double freedom = Math.max(1, Math.rint(n) - 1);
        return p <= MOST_EXACT
                ? (draws, count) -> Tridiagonal.of(wishart(p, freedom, draws)).values(count)
                : (draws, count) -> laguerre(p, freedom, draws, count);
    }

    /** As {@link #normal}, where gaps or coarse categories make each correlation noisier by a known factor. */
    public static Chance inflated(double[][] inflation, double n) {
        int p = inflation.length;
        return (draws, count) -> {
            double[][] drawn = wishart(p, Math.max(1, Math.rint(n) - 1), draws);
            return Tridiagonal.of(Matrices.of(p, p, (a, b) -> a == b ? 1 : drawn[a][b] * inflation[a][b]))
                    .values(count);
        };
    }

    /** The scree plot, with the line of chance. */
    public Chart chart() {
        double[] positions = Vectors.of(observed.length, i -> i + 1);
        return new Chart.Lines(
                "Scree plot",
                "Eigenvalues of the correlation matrix. Those above the line are larger than independent columns give by chance.",
                "Position",
                "Eigenvalue",
                List.of(
                        new Chart.Series("Data", positions, observed),
                        new Chart.Series("Chance (95th percentile)", positions, thresholds)));
    }

    private static ParallelAnalysis compare(double[] observed, Chance chance, int draws, long seed) {
        int length = observed.length;
        List<double[]> drawn = Parallel.map(draws, 50.0 * draws * length * length * length, draw -> {
            Job.progress("Parallel analysis", (double) draw / draws);
            return chance.eigenvalues(new Draws(seed, draw), length);
        });
        double[][] sorted = Matrices.transpose(drawn.toArray(double[][]::new));
        Arrays.stream(sorted).forEach(Arrays::sort);
        double[] thresholds = Vectors.of(length, i -> quantile(sorted[i], 0.95));
        int count = 0;
        while (count < length && observed[count] > thresholds[count]) {
            count++;
        }
        // Without any factor, the first eigenvalue is itself a random one, and always fairly near the line.
        double reach = count == 0 ? 1 : 3;
        boolean close = IntStream.range(Math.max(0, count - 1), Math.min(length, count + 1))
                .anyMatch(i ->
                        Math.abs(observed[i] - thresholds[i]) < reach * (thresholds[i] - quantile(sorted[i], 0.5)));
        return new ParallelAnalysis(observed, thresholds, count, close);
    }

    /** A quantile of sorted values, interpolated as R's default type 7 does. */
    public static double quantile(double[] sorted, double share) {
        double position = share * (sorted.length - 1);
        int below = Math.min((int) position, sorted.length - 2);
        return sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
    }

    /** Bartlett's decomposition: a triangular root with chi variates on its diagonal and normals above. */
    private static double[][] wishart(int p, double freedom, Draws draws) {
        double[][] root = Matrices.of(
                (int) Math.min(p, freedom),
                p,
                (i, j) -> j < i ? 0 : j == i ? Math.sqrt(chiSquare(freedom - i, draws)) : draws.normal());
        double[][] drawn = Products.gram(root);
        return Matrices.scaleBoth(drawn, Vectors.map(Matrices.diagonal(drawn), square -> 1 / Math.sqrt(square)));
    }

    /**
     * The bidiagonal model of Dumitriu and Edelman (2002), scaled to trace p. It has a covariance matrix's eigenvalues,
     * which differ from a correlation matrix's by a share of about 1 / p of their spread.
     */
    private static double[] laguerre(int p, double freedom, Draws draws, int count) {
        int size = (int) Math.min(p, freedom);
        double[] main = Vectors.of(size, i -> chiSquare(Math.max(p, freedom) - i, draws));
        double[] side = Vectors.of(size - 1, i -> chiSquare(size - 1.0 - i, draws));
        double scale = p / (Vectors.sum(main) + Vectors.sum(side));
        Band band = new Band(
                Vectors.of(size, i -> scale * (main[i] + (i > 0 ? side[i - 1] : 0))),
                Vectors.of(size - 1, i -> scale * Math.sqrt(main[i] * side[i])));
        return Arrays.copyOf(band.values(Math.min(count, size)), count);
    }

    private static double chiSquare(double freedom, Draws draws) {
        return AhrensDieterMarsagliaTsangGammaSampler.of(draws.source(), freedom / 2, 2)
                .sample();
    }
}
