package org.truefactor.linalg;

/**
 * The form that the JIT vectorises by itself: scaled rows are added into rows of the result, every array at the same
 * index. Larger loop bodies than these are not vectorised on Java 17. The faster of the two needs
 * {@code Math.fma}, which is very slow on a processor without the instruction.
 */
final class PlainKernel implements Kernel {
    /** Below this many multiplications, asking about the processor costs more than the answer saves. */
    private static final int WORTH_ASKING = 400_000;

    @Override
    public void add(Tile tile, double[][] a, double[][] b, double[][] c) {
        int l0 = tile.l0();
        int depth = tile.l1() - l0;
        boolean fused = (tile.i1() - tile.i0()) * (tile.j1() - tile.j0()) * depth >= WORTH_ASKING && Processor.FUSES;
        double[] first = new double[depth];
        double[][] factors = {first, fused ? first.clone() : first, fused ? first.clone() : first};
        for (int i = tile.i0(); i < tile.i1(); ) {
            int height = fused && tile.i1() - i >= 3 ? 3 : 1;
            for (int r = 0; r < height; r++) {
                gather(tile, a, i + r, factors[r]);
            }
            int from = tile.upper() ? Math.max(tile.j0(), i) : tile.j0();
            int l = 0;
            for (; height == 3 && l + 1 < depth; l += 2) {
                addTwoToThree(c[i], c[i + 1], c[i + 2], factors, l, b[l0 + l], b[l0 + l + 1], from, tile.j1());
            }
            for (; l + 3 < depth; l += 4) {
                addFour(c[i], factors[0], l, b[l0 + l], b[l0 + l + 1], b[l0 + l + 2], b[l0 + l + 3], from, tile.j1());
            }
            for (; l < depth; l++) {
                for (int r = 0; r < height; r++) {
                    Vectors.addScaled(c[i + r], factors[r][l], b[l0 + l], from, tile.j1());
                }
            }
            i += height;
        }
    }

    private static void gather(Tile tile, double[][] a, int i, double[] factors) {
        for (int l = 0; l < factors.length; l++) {
            factors[l] = tile.sign() * (tile.transposed() ? a[tile.l0() + l][i] : a[i][tile.l0() + l]);
        }
    }

    private static void addTwoToThree(
            double[] c0,
            double[] c1,
            double[] c2,
            double[][] factors,
            int l,
            double[] b0,
            double[] b1,
            int from,
            int to) {
        double a00 = factors[0][l];
        double a01 = factors[0][l + 1];
        double a10 = factors[1][l];
        double a11 = factors[1][l + 1];
        double a20 = factors[2][l];
        double a21 = factors[2][l + 1];
        for (int j = from; j < to; j++) {
            double x0 = b0[j];
            double x1 = b1[j];
            c0[j] = Math.fma(a01, x1, Math.fma(a00, x0, c0[j]));
            c1[j] = Math.fma(a11, x1, Math.fma(a10, x0, c1[j]));
            c2[j] = Math.fma(a21, x1, Math.fma(a20, x0, c2[j]));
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
