package org.truefactor.internal.linalg;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Leading eigenpairs of a symmetric matrix, largest first.
 *
 * @param vectors one unit eigenvector per row
 */
public record Eigen(double[] values, double[][] vectors) {
    /** No eigenpairs, as a model without components has. */
    public static final Eigen NONE = new Eigen(new double[0], new double[0][]);

    public static Eigen of(double[][] matrix) {
        return Tridiagonal.of(matrix).leading(matrix.length);
    }

    /** Applies a function to a symmetric matrix through its eigenvalues: a square root, say. */
    public static double[][] apply(double[][] matrix, DoubleUnaryOperator function) {
        Eigen eigen = of(matrix);
        return Products.transposedTimes(
                Matrices.scaleRows(eigen.vectors, Vectors.map(eigen.values, function)), eigen.vectors);
    }

    /** The p by k matrix whose columns are the eigenvectors, each times the root of a function of its value. */
    public double[][] loadings(int variables, DoubleUnaryOperator variance) {
        double[] lengths = Vectors.map(values, value -> Math.sqrt(Math.max(0, variance.applyAsDouble(value))));
        return Matrices.transpose(Matrices.scaleRows(vectors, lengths), variables);
    }

    /** EJML's QR algorithm: slow on large matrices, but sure. */
    static Eigen byRotations(double[][] matrix, int count) {
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(matrix.length, true, true);
        if (!solver.decompose(new DMatrixRMaj(matrix))) {
            throw new IllegalStateException("The eigenvalues did not converge.");
        }
        double[] values = Vectors.of(matrix.length, i -> solver.getEigenvalue(i).getReal());
        int[] order = Arrays.copyOf(Vectors.descending(values), count);
        double[][] vectors = new double[count][];
        Arrays.setAll(
                vectors,
                i -> Objects.requireNonNull(solver.getEigenVector(order[i])).getData());
        return new Eigen(Vectors.select(values, order), vectors);
    }
}
