package org.truefactor.internal.compare;

/**
 * A candidate, rotated towards a published table.
 *
 * @param rotation names the rotation, and says whether the table is its pattern or its structure
 * @param loadings in the table's order of rows and columns
 * @param spare the printed values less the numbers that the rotation was free to choose
 * @param misfit the root mean square error, with {@code spare} as divisor
 */
public record TargetFit(
        CandidateSolution candidate,
        RotationKind kind,
        String rotation,
        double[][] loadings,
        long spare,
        double misfit) {
    /** How freely the candidate was rotated. The freer, the more easily the wrong method imitates the table. */
    public enum RotationKind {
        USUAL,
        ORTHOGONAL,
        OBLIQUE
    }
}
