package org.truefactor.internal.linalg;

/**
 * The form that the JIT vectorises by itself: scaled rows are added into rows of the result, every array at the same
 * index. Larger loop bodies than these are not vectorised on Java 17. The faster of the two needs {@code Math.fma},
 * which is very slow on a processor without the instruction.
 */
final class PlainKernel implements Kernel {
    /** Always takes the faster form, where the processor suits it. */
    static final Kernel FUSED = new PlainKernel(0);

    static final Kernel UNFUSED = new PlainKernel(Integer.MAX_VALUE);

    /** For small tiles, asking about the processor costs more than the answer saves. */
    static final Kernel BY_SIZE = new PlainKernel(200_000);

    /** The same for tiles that come so often that smaller ones repay the question. */
    static final Kernel REPEATED = new PlainKernel(20_000);

    private final int leastFused;

    private PlainKernel(int leastFused) {
        this.leastFused = leastFused;
    }

    @Override
    public void add(Tile tile, double[][] a, double[][] b, double[][] c) {
        int to = tile.j1();
        int end = tile.l1();
        boolean fused =
                (long) (tile.i1() - tile.i0()) * (to - tile.j0()) * (end - tile.l0()) >= leastFused && Processor.FUSES;
        for (int i = tile.i0(); i < tile.i1(); ) {
            int height = fused && tile.i1() - i >= 3 ? 3 : 1;
            int from = tile.upper() ? Math.max(tile.j0(), i) : tile.j0();
            int l = tile.l0();
            for (; height == 3 && l + 1 < end; l += 2) {
                addTwoToThree(tile, a, b, c, i, l, from);
            }
            for (; l + 3 < end; l += 4) {
                addFour(tile, a, b, c[i], i, l, from);
            }
            for (; l < end; l++) {
                for (int r = i; r < i + height; r++) {
                    Vectors.addScaled(c[r], factor(tile, a, r, l), b[l], from, to);
                }
            }
            i += height;
        }
    }

    private static double factor(Tile tile, double[][] a, int i, int l) {
        return tile.sign() * (tile.transposed() ? a[l][i] : a[i][l]);
    }

    private static void addTwoToThree(Tile tile, double[][] a, double[][] b, double[][] c, int i, int l, int from) {
        double a00 = factor(tile, a, i, l);
        double a01 = factor(tile, a, i, l + 1);
        double a10 = factor(tile, a, i + 1, l);
        double a11 = factor(tile, a, i + 1, l + 1);
        double a20 = factor(tile, a, i + 2, l);
        double a21 = factor(tile, a, i + 2, l + 1);
        double[] b0 = b[l];
        double[] b1 = b[l + 1];
        double[] c0 = c[i];
        double[] c1 = c[i + 1];
        double[] c2 = c[i + 2];
        int to = tile.j1();
        for (int j = from; j < to; j++) {
            double x0 = b0[j];
            double x1 = b1[j];
            c0[j] = Math.fma(a01, x1, Math.fma(a00, x0, c0[j]));
            c1[j] = Math.fma(a11, x1, Math.fma(a10, x0, c1[j]));
            c2[j] = Math.fma(a21, x1, Math.fma(a20, x0, c2[j]));
        }
    }

    private static void addFour(Tile tile, double[][] a, double[][] b, double[] target, int i, int l, int from) {
        double a0 = factor(tile, a, i, l);
        double a1 = factor(tile, a, i, l + 1);
        double a2 = factor(tile, a, i, l + 2);
        double a3 = factor(tile, a, i, l + 3);
        double[] b0 = b[l];
        double[] b1 = b[l + 1];
        double[] b2 = b[l + 2];
        double[] b3 = b[l + 3];
        int to = tile.j1();
        for (int j = from; j < to; j++) {
            target[j] += (a0 * b0[j] + a1 * b1[j]) + (a2 * b2[j] + a3 * b3[j]);
        }
    }
}
