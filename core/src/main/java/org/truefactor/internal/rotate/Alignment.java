package org.truefactor.internal.rotate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;

/**
 * A reordering of columns, with signs, that makes one table of loadings follow another.
 *
 * @param order for each new column, the old column that it takes
 */
public record Alignment(int[] order, double[] signs) {
    /** Keeps the order. */
    static Alignment ofSigns(double[] signs) {
        return new Alignment(IntStream.range(0, signs.length).toArray(), signs);
    }

    /** Pairs the columns of two p by k matrices: the most congruent pair first, then swaps while the total improves. */
    public static Alignment matching(double[][] loadings, double[][] target) {
        double[][] from = Matrices.transpose(loadings);
        double[][] to = Matrices.transpose(target);
        int k = to.length;
        double[][] congruence = Matrices.of(k, k, (f, g) -> congruence(to[f], from[g]));
        int[] order = new int[k];
        Arrays.fill(order, -1);
        BitSet taken = new BitSet();
        for (int cell : Vectors.descending(Vectors.of(k * k, c -> Math.abs(congruence[c / k][c % k])))) {
            if (order[cell / k] < 0 && !taken.get(cell % k)) {
                order[cell / k] = cell % k;
                taken.set(cell % k);
            }
        }
        boolean improved = true;
        while (improved) {
            improved = false;
            for (int cell = 0; cell < k * k; cell++) {
                int f = cell / k;
                int g = cell % k;
                double kept = Math.abs(congruence[f][order[f]]) + Math.abs(congruence[g][order[g]]);
                if (Math.abs(congruence[f][order[g]]) + Math.abs(congruence[g][order[f]]) > kept + 1e-12) {
                    int held = order[f];
                    order[f] = order[g];
                    order[g] = held;
                    improved = true;
                }
            }
        }
        return new Alignment(order, Vectors.of(k, f -> congruence[f][order[f]] < 0 ? -1 : 1));
    }

    /** The orthogonal matrix Q that brings loadings Q closest to the target (Schonemann 1966). */
    public static double[][] procrustes(double[][] loadings, double[][] target) {
        DMatrixRMaj overlap = new DMatrixRMaj(Products.transposedTimes(loadings, target));
        SingularValueDecomposition_F64<DMatrixRMaj> svd = DecompositionFactory_DDRM.svd(true, true, true);
        if (!svd.decompose(overlap)) {
            throw new IllegalStateException("The singular values did not converge.");
        }
        return Products.times(
                svd.getU(null, false).get2DData(), svd.getV(null, true).get2DData());
    }

    /** Tucker's coefficient of congruence: the cosine between two columns of loadings. */
    public static double congruence(double[] a, double[] b) {
        double lengths = Math.sqrt(Vectors.dot(a, a)) * Math.sqrt(Vectors.dot(b, b));
        return lengths > 0 ? Vectors.dot(a, b) / lengths : 0;
    }

    /** Reorders and signs the columns. */
    public double[][] apply(double[][] loadings) {
        return Matrices.mapRows(loadings, row -> Vectors.times(Vectors.select(row, order), signs));
    }
}
