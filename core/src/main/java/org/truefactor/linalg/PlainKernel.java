package org.truefactor.linalg;

/**
 * The form that the JIT vectorises by itself: four scaled rows are added into one, every array at the same index. It
 * avoids {@code Math.fma}, which is very slow on a processor without the instruction.
 */
final class PlainKernel implements Kernel {
    @Override
    public void add(Tile tile, double[][] a, double[][] b, double[][] c) {
        int l0 = tile.l0();
        int depth = tile.l1() - l0;
        double[] factors = new double[depth];
        for (int i = tile.i0(); i < tile.i1(); i++) {
            for (int l = 0; l < depth; l++) {
                factors[l] = tile.sign() * (tile.transposed() ? a[l0 + l][i] : a[i][l0 + l]);
            }
            addRows(c[i], factors, b, l0, tile.upper() ? Math.max(tile.j0(), i) : tile.j0(), tile.j1());
        }
    }

    private static void addRows(double[] target, double[] factors, double[][] b, int l0, int from, int to) {
        int l = 0;
        for (; l + 3 < factors.length; l += 4) {
            addFour(target, factors, l, b[l0 + l], b[l0 + l + 1], b[l0 + l + 2], b[l0 + l + 3], from, to);
        }
        for (; l < factors.length; l++) {
            double factor = factors[l];
            double[] row = b[l0 + l];
            for (int j = from; j < to; j++) {
                target[j] += factor * row[j];
            }
        }
    }

    private static void addFour(
            double[] target,
            double[] factors,
            int l,
            double[] b0,
            double[] b1,
            double[] b2,
            double[] b3,
            int from,
            int to) {
        double a0 = factors[l];
        double a1 = factors[l + 1];
        double a2 = factors[l + 2];
        double a3 = factors[l + 3];
        for (int j = from; j < to; j++) {
            target[j] += (a0 * b0[j] + a1 * b1[j]) + (a2 * b2[j] + a3 * b3[j]);
        }
    }
}
