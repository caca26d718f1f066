package org.truefactor.internal.model;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;

/**
 * Conditions several Gaussians on a block of complete rows at once. The block is held transposed, so that every loop
 * runs along the rows and vectorises. A reusable workspace.
 */
final class BlockPosterior {
    private final List<LinearGaussian> parts;
    private final double[][] panel;
    private final double[][] residuals;

    /** For each part and row: the log-density, and the y of {@link CompletePosterior} as k rows. */
    final double[][] logDensities;

    final double[][][] halfSolved;

    BlockPosterior(List<LinearGaussian> parts, int mostRows) {
        this.parts = parts;
        panel = Products.scratch(parts.get(0).variables(), mostRows);
        residuals = Products.scratch(panel.length, mostRows);
        logDensities = Products.scratch(parts.size(), mostRows);
        halfSolved = parts.stream()
                .map(part -> Products.scratch(part.dimensions(), mostRows))
                .toArray(double[][][]::new);
    }

    /** Takes the rows at the first so many of these positions. */
    void given(double[][] rows, int[] positions, int count) {
        for (int i = 0; i < count; i += 2) {
            int next = Math.min(i + 1, count - 1);
            double[] a = rows[positions[i]];
            double[] b = rows[positions[next]];
            for (int j = 0; j < panel.length; j++) {
                panel[j][i] = a[j];
                panel[j][next] = b[j];
            }
        }
        for (int g = 0; g < parts.size(); g++) {
            LinearGaussian part = parts.get(g);
            CompletePosterior shared = part.complete.get();
            double[] mean = part.mean();
            double[] squares = logDensities[g];
            Arrays.fill(squares, 0);
            for (int j = 0; j < panel.length; j++) {
                whiten(panel[j], mean[j], part.whitening[j], residuals[j], squares);
            }
            Arrays.stream(halfSolved[g]).forEach(y -> Arrays.fill(y, 0));
            Products.addProduct(halfSolved[g], shared.projection, residuals);
            double[] explained = new double[squares.length];
            for (double[] y : halfSolved[g]) {
                Vectors.addSquares(explained, y);
            }
            double logScale = shared.precision.logScale();
            for (int i = 0; i < count; i++) {
                squares[i] = -logScale - Math.max(0, squares[i] - explained[i]) / 2;
            }
        }
    }

    private static void whiten(double[] values, double mean, double factor, double[] residuals, double[] squares) {
        for (int i = 0; i < values.length; i++) {
            double residual = (values[i] - mean) * factor;
            residuals[i] = residual;
            squares[i] += residual * residual;
        }
    }
}
