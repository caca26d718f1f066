package org.truefactor.internal.components;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Tridiagonal;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.Eigenvalues;

/**
 * Finds columns that add up to a constant, as percentages do. Their sum has no variance, or only that of rounding, which
 * every rule for the number of components would take for the noise of the whole table.
 *
 * @param opened the covariance with as much variance in each sum as the weakest other direction has
 * @param columns those that take part in a sum
 */
record ConstantSums(Covariance opened, int sums, int[] columns) {
    /** An eigenvalue of the correlations that is this share of the one before it, or less, stands for none. */
    private static final double FALL = 0.05;

    /** What sampling and rounding may leave of a weight that is 0, beside the largest. */
    private static final double SLACK = 0.05;

    /** Looks at the complete rows, in the metric of a scale. */
    static Optional<ConstantSums> of(Dataset data, double[] scale) {
        int p = scale.length;
        Optional<Covariance> complete =
                data.anyComplete().filter(found -> found.matrix().isPresent() && found.mostRank() == p);
        if (complete.isEmpty()) {
            return Optional.empty();
        }
        Covariance covariance = complete.get();
        double[][] matrix = Matrices.scaleBoth(covariance.matrix().orElseThrow(), scale);
        double[] standardizing = Vectors.times(covariance.standardizing(), Vectors.reciprocals(scale));
        Covariance.Spectrum spectrum = covariance.spectrum(covariance.standardizing());
        double[] values = spectrum.values(p);
        for (int rank = p - 1; 2 * rank > p; rank--) {
            if (values[rank] > FALL * values[rank - 1] || values[rank - 1] < Eigenvalues.CLIFF) {
                continue;
            }
            // The projector onto sums of columns has no negative cell; that onto a column less its parts has.
            double[][] none = Arrays.copyOfRange(spectrum.leading(p).vectors(), rank, p);
            double[][] projector = Products.gram(none);
            double slack = SLACK * Vectors.maxAbs(Matrices.diagonal(projector));
            if (Arrays.stream(projector).flatMapToDouble(Arrays::stream).allMatch(cell -> cell > -slack)) {
                double[][] directions = Matrices.scaleColumns(none, standardizing);
                Orthogonal.normaliseRows(directions);
                Matrices.addTo(matrix, Tridiagonal.of(matrix).values(rank)[rank - 1], Products.gram(directions));
                int[] columns = IntStream.range(0, p)
                        .filter(j -> projector[j][j] > SLACK * slack)
                        .toArray();
                return Optional.of(
                        new ConstantSums(Covariance.of(matrix, new double[p], covariance.n()), p - rank, columns));
            }
        }
        return Optional.empty();
    }
}
