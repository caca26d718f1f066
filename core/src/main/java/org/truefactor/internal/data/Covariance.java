package org.truefactor.internal.data;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Symmetric;
import org.truefactor.internal.linalg.TopEigen;
import org.truefactor.internal.linalg.Vectors;

/**
 * The covariance S of complete rows, with divisor n. Tall data holds the matrix; wide data holds the centred rows and
 * never forms it. Methods take a {@code scale} and then concern D S D, where D is its diagonal matrix.
 */
public interface Covariance {
    double n();

    double[] means();

    double[] variances();

    /** The greatest rank that so many rows and columns allow. */
    int mostRank();

    /** S itself, not to be changed; empty for wide data. */
    Optional<double[][]> matrix();

    /** S as an operator. */
    Symmetric operator();

    /** Decomposes D S D, for when the choice of k needs many eigenvalues. */
    Spectrum spectrum(double[] scale);

    /** A solver for the leading k eigenpairs under one scale after another. */
    Leading leading(int k);

    /** Keeps the columns at these positions. */
    Covariance select(int[] columns);

    /** Whether sparse rows are held. A few eigenpairs are then cheap, but the matrix or the whole spectrum is not. */
    default boolean sparse() {
        return false;
    }

    default int size() {
        return variances().length;
    }

    /** The scale that turns S into correlations. A constant column keeps its zeros. */
    default double[] standardizing() {
        return Vectors.map(variances(), variance -> variance > 0 ? 1 / Math.sqrt(variance) : 1);
    }

    /** The mean products of (x - centre) * scale. This forms a p by p matrix. */
    default double[][] rawMoments(double[] centres, double[] scales) {
        double[][] raw = Matrices.scaleBoth(
                matrix().orElseGet(() -> operator().times().apply(Matrices.identity(size()))), scales);
        double[] offsets = Vectors.standardized(means(), centres, scales);
        for (int j = 0; j < raw.length; j++) {
            Vectors.addScaled(raw[j], offsets[j], offsets);
        }
        return raw;
    }

    static Covariance of(double[][] matrix, double[] means, double n) {
        return new DenseCovariance(matrix, means, n);
    }

    /** The eigenvalues and eigenvectors of one matrix. */
    record Spectrum(IntFunction<double[]> leadingValues, IntFunction<Eigen> leadingPairs, int mostRank) {
        /** The leading values, largest first. Those past {@link Covariance#mostRank()} are 0. */
        public double[] values(int count) {
            return Arrays.copyOf(leadingValues.apply(Math.min(count, mostRank)), count);
        }

        public Eigen leading(int k) {
            return leadingPairs.apply(k);
        }
    }

    /** Starts each solution from the last. One per thread. */
    @FunctionalInterface
    interface Leading {
        /** See {@link TopEigen#solve} for the tolerance. */
        Eigen of(double[] scale, double tolerance);
    }
}
