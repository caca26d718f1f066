package org.truefactor.linalg;

import java.util.Arrays;

/** Maps rows to (row - centre) W. A row with a NaN gives NaN throughout. Immutable. */
public final class AffineMap {
    /** Fewer rows than this are too short a loop to be worth turning on their side. */
    private static final int FEW_ROWS = 24;

    private static final int PANEL_ROWS = 254;

    private final double[] centre;
    private final double[][] weights;

    /** Takes W as p rows of k. The arrays are shared. */
    public AffineMap(double[] centre, double[][] weights) {
        this.centre = centre;
        this.weights = weights;
    }

    public double[][] apply(double[][] rows) {
        if (rows.length < FEW_ROWS) {
            return Products.times(Matrices.mapRows(rows, row -> Vectors.minus(row, centre)), weights);
        }
        // The kernel's loops run along the rows of its result, so it gets the transposed problem, whose rows are long.
        int p = centre.length;
        int k = Matrices.columns(weights);
        int width = Math.min(rows.length, PANEL_ROWS);
        double[][] panel = Products.scratch(Math.min(p, Kernel.DEPTH), width);
        double[][] mapped = Products.scratch(k, width);
        double[][] results = new double[rows.length][];
        for (int first = 0; first < rows.length; first += width) {
            int count = Math.min(width, rows.length - first);
            for (int from = 0; from < p; from += panel.length) {
                int depth = Math.min(panel.length, p - from);
                centreInto(panel, rows, first, count, from, depth);
                double[][] part = Arrays.copyOfRange(weights, from, from + depth);
                Products.add(new Kernel.Tile(0, k, 0, count, 0, depth, 1, true, false), part, panel, mapped);
            }
            for (int i = 0; i < count; i++) {
                results[first + i] = Matrices.column(mapped, i);
            }
            for (double[] sums : mapped) {
                Arrays.fill(sums, 0);
            }
        }
        return results;
    }

    /** Four rows at a time, so that their cache misses overlap. */
    private void centreInto(double[][] panel, double[][] rows, int first, int count, int from, int depth) {
        for (int start = 0; start < count; start += 4) {
            int i = Math.min(start, Math.max(0, count - 4));
            int last = rows.length - 1;
            double[] r0 = rows[first + i];
            double[] r1 = rows[Math.min(last, first + i + 1)];
            double[] r2 = rows[Math.min(last, first + i + 2)];
            double[] r3 = rows[Math.min(last, first + i + 3)];
            for (int j = 0; j < depth; j++) {
                double[] target = panel[j];
                double mean = centre[from + j];
                target[i] = r0[from + j] - mean;
                target[i + 1] = r1[from + j] - mean;
                target[i + 2] = r2[from + j] - mean;
                target[i + 3] = r3[from + j] - mean;
            }
        }
    }
}
