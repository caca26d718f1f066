package org.truefactor.internal.linalg;

import java.util.Arrays;

/**
 * Maps rows to (row - centre) W. A row with a NaN gives NaN throughout. A row's result is the same to the last bit,
 * whichever rows come with it. Immutable.
 */
public final class AffineMap {
    private static final int PANEL_ROWS = 256;

    /** The weights from which the kernel's faster form is worth asking about. */
    private static final int MANY_WEIGHTS = 2000;

    private final double[] centre;
    private final int k;
    private final Kernel kernel;

    /** Filled up with zeros to whole steps of the kernel, so that it rounds every cell in one way. */
    private final double[][] weights;

    /** Takes W as p rows of k. */
    public AffineMap(double[] centre, double[][] weights) {
        int p = centre.length;
        this.centre = centre.clone();
        k = Matrices.columns(weights);
        boolean many = (double) p * k >= MANY_WEIGHTS;
        kernel = many ? PlainKernel.FUSED : PlainKernel.UNFUSED;
        this.weights = Matrices.of(p + p % 2, many ? (k + 2) / 3 * 3 : k, (j, f) -> j < p && f < k ? weights[j][f] : 0);
    }

    /** The kernel's loops run along the rows of its result, so it gets the transposed problem, whose rows are long. */
    public double[][] apply(double[][] rows) {
        int width = Math.min(rows.length, PANEL_ROWS);
        double[][] panel = Products.scratch(Math.min(weights.length, Kernel.DEPTH), width + 3);
        double[][] mapped = Products.scratch(Matrices.columns(weights), width);
        double[][] results = new double[rows.length][];
        for (int first = 0; first < rows.length; first += width) {
            int count = Math.min(width, rows.length - first);
            for (int from = 0; from < weights.length; from += panel.length) {
                int depth = Math.min(panel.length, weights.length - from);
                centreInto(panel, rows, first, count, from, Math.min(depth, centre.length - from));
                double[][] part = Arrays.copyOfRange(weights, from, from + depth);
                kernel.add(new Kernel.Tile(0, mapped.length, 0, count, 0, depth, 1, true, false), part, panel, mapped);
            }
            for (int i = 0; i < count; i++) {
                double[] result = new double[k];
                for (int f = 0; f < k; f++) {
                    result[f] = mapped[f][i];
                }
                results[first + i] = result;
            }
            for (double[] sums : mapped) {
                Arrays.fill(sums, 0);
            }
        }
        return results;
    }

    /** Four rows at a time, so that their cache misses overlap. Spare columns of the panel repeat the last row. */
    private void centreInto(double[][] panel, double[][] rows, int first, int count, int from, int depth) {
        int last = first + count - 1;
        for (int i = 0; i < count; i += 4) {
            double[] a = rows[first + i];
            double[] b = rows[Math.min(last, first + i + 1)];
            double[] c = rows[Math.min(last, first + i + 2)];
            double[] d = rows[Math.min(last, first + i + 3)];
            for (int j = 0; j < depth; j++) {
                double[] target = panel[j];
                double mean = centre[from + j];
                target[i] = a[from + j] - mean;
                target[i + 1] = b[from + j] - mean;
                target[i + 2] = c[from + j] - mean;
                target[i + 3] = d[from + j] - mean;
            }
        }
    }
}
