package org.truefactor.internal.rotate;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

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
        public static final Search NONE = new Search(Double.NaN, 0, 0, true);

        public List<Diagnostic> notes() {
            if (!converged) {
                return List.of(Diagnostic.warning(
                                "rotation-not-converged",
                                "The rotation did not converge. Ask for fewer dimensions, or another rotation.")
                        .withOption("rotation"));
            }
            return starts > 10 && atBest == 1
                    ? List.of(Diagnostic.warning(
                                    "rotation-local",
                                    "Only 1 of " + starts
                                            + " starts reached the best rotation, so a better one may exist. Raise 'starts'.")
                            .withOption("starts"))
                    : List.of();
        }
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
        Rotated none = none(unrotated);
        return none.positive(none.byVariance(false)).apply(unrotated);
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

    /** Reverses the factors whose sign is -1. */
    public Rotated flipped(double[] signs) {
        return arranged(Alignment.ofSigns(signs));
    }

    int[] byVariance(boolean firstStays) {
        double[][] pattern = Matrices.transpose(pattern());
        double[][] structure = Matrices.transpose(structure());
        return Vectors.descending(Vectors.of(
                axes.length, f -> firstStays && f == 0 ? Double.MAX_VALUE : Vectors.dot(pattern[f], structure[f])));
    }

    /** The factors in this order, each with loadings that sum to a positive number. */
    Alignment positive(int[] order) {
        double[][] pattern = Matrices.transpose(pattern());
        return new Alignment(order, Vectors.of(order.length, f -> Vectors.conventionalSign(pattern[order[f]])));
    }

    /** Reads and checks the keys of {@link #toFields()}. */
    public static Rotated fromFields(Fields fields, double[][] unrotated, int k) {
        double[][] axes = fields.matrix("axes", k, k);
        Fields.require(
                Arrays.stream(axes).allMatch(axis -> Math.abs(Vectors.dot(axis, axis) - 1) < 1e-6)
                        && Matrices.inverse(axes).isPresent(),
                "axes",
                "independent rows of length 1");
        return of(unrotated, axes, fields.flag("oblique"));
    }

    public Fields toFields() {
        return Fields.builder().put("oblique", oblique).put("axes", axes).build();
    }
}
