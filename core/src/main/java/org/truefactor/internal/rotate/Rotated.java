package org.truefactor.internal.rotate;

import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;

/**
 * A rotated solution. The pattern, the correlations and the rotation matrix all derive from the axes, so they agree.
 *
 * @param unrotated p by k
 * @param axes T, with one unit row per factor: unrotated = pattern T
 * @param searched the axes as the search left them, from which a similar sample's search can start
 */
public record Rotated(double[][] unrotated, double[][] axes, double[][] searched, boolean oblique, Search search) {
    /**
     * How the search went.
     *
     * @param atBest the starts that reached the best value of the criterion
     */
    public record Search(double criterion, int starts, int atBest, boolean converged) {
        static final Search NONE = new Search(Double.NaN, 0, 0, true);
    }

    /** Leaves the loadings as they are. */
    public static Rotated none(double[][] unrotated) {
        return of(unrotated, Matrices.identity(Matrices.columns(unrotated)), false);
    }

    public static Rotated of(double[][] unrotated, double[][] axes, boolean oblique) {
        return new Rotated(unrotated, axes, axes, oblique, Search.NONE);
    }

    /** Orders and signs orthogonal loadings by the convention: most variance first, and positive column sums. */
    public static double[][] conventional(double[][] unrotated) {
        return none(unrotated).conventional(false).apply(unrotated);
    }

    /** The rotation matrix: unrotated times it is the pattern. */
    public double[][] matrix() {
        return Matrices.inverse(axes).orElseThrow();
    }

    public double[][] pattern() {
        return Products.times(unrotated, matrix());
    }

    public double[][] structure() {
        return Products.timesTransposed(unrotated, axes);
    }

    public double[][] correlations() {
        return Matrices.of(
                axes.length, axes.length, (f, g) -> f == g ? 1 : oblique ? Vectors.dot(axes[f], axes[g]) : 0);
    }

    Rotated arranged(Alignment alignment) {
        return new Rotated(
                unrotated, Matrices.transpose(alignment.apply(Matrices.transpose(axes))), searched, oblique, search);
    }

    Alignment conventional(boolean firstStays) {
        double[][] pattern = Matrices.transpose(pattern());
        double[][] structure = Matrices.transpose(structure());
        int[] order = Vectors.descending(Vectors.of(
                axes.length, f -> firstStays && f == 0 ? Double.MAX_VALUE : Vectors.dot(pattern[f], structure[f])));
        return new Alignment(order, Vectors.of(order.length, f -> Vectors.conventionalSign(pattern[order[f]])));
    }
}
