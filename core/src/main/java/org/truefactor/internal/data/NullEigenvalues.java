package org.truefactor.internal.data;

import java.util.Arrays;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Tridiagonal;
import org.truefactor.internal.linalg.TridiagonalEigensolver;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;

/** The correlation matrices that independent columns give by chance. */
@FunctionalInterface
public interface NullEigenvalues {
    /** Up to this size, random correlation matrices are formed and reduced. */
    int MOST_EXACT = 150;

    /** The leading eigenvalues of one such matrix. */
    double[] eigenvalues(Draws draws, int count);

    /** Draws the eigenvalues for n rows of p normal columns directly, at a cost that does not depend on n. */
    static NullEigenvalues normal(int p, double n) {
        double freedom = Math.max(1, Math.rint(n) - 1);
        return p <= MOST_EXACT
                ? (draws, count) -> Tridiagonal.of(wishart(p, freedom, draws)).values(count)
                : (draws, count) -> laguerre(p, freedom, draws, count);
    }

    /** As {@link #normal}, where gaps or coarse categories make each correlation noisier by a known factor. */
    static NullEigenvalues inflated(double[][] inflation, double n) {
        int p = inflation.length;
        double[] noise = Vectors.of(p, j -> Vectors.dot(inflation[j], inflation[j]) / p);
        double typical = Vectors.dot(noise, noise) / Vectors.sum(noise);
        if (p > MOST_EXACT && Vectors.maxAbs(noise) < 1.1 * typical) {
            // Among many columns that are about equally noisy, only the mean noise shows in the eigenvalues.
            return normal(p, n / typical);
        }
        return (draws, count) -> {
            double[][] drawn = wishart(p, Math.max(1, Math.rint(n) - 1), draws);
            return Tridiagonal.of(Matrices.of(p, p, (a, b) -> a == b ? 1 : drawn[a][b] * inflation[a][b]))
                    .values(count);
        };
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
        TridiagonalEigensolver band = new TridiagonalEigensolver(
                Vectors.of(size, i -> scale * (main[i] + (i > 0 ? side[i - 1] : 0))),
                Vectors.of(size - 1, i -> scale * Math.sqrt(main[i] * side[i])));
        return Arrays.copyOf(band.values(Math.min(count, size)), count);
    }

    private static double chiSquare(double freedom, Draws draws) {
        return AhrensDieterMarsagliaTsangGammaSampler.of(draws.source(), freedom / 2, 2)
                .sample();
    }
}
