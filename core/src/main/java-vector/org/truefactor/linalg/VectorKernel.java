package org.truefactor.linalg;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API's form: both factors are packed into panels, and a tile of 4 by 2 vectors stays in registers. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final int WIDTH = 2 * LANES;
    private static final int HEIGHT = 4;

    /** Below this many multiplications packing costs more than it saves. */
    private static final int WORTH_PACKING = 20_000;

    private final Kernel plain = new PlainKernel();
    private final ThreadLocal<double[]> leftPanels = ThreadLocal.withInitial(() -> new double[Kernel.HEIGHT * DEPTH]);

    @Override
    public boolean suitsProcessor() {
        HotSpotDiagnosticMXBean machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        return LANES >= 2
                && machine != null
                && Boolean.parseBoolean(machine.getVMOption("UseFMA").getValue());
    }

    @Override
    public void add(Tile tile, double[][] a, double[][] b, double[][] c) {
        int depth = tile.l1() - tile.l0();
        int height = tile.i1() - tile.i0();
        if (height < 2 * HEIGHT || height * depth * (tile.j1() - tile.j0()) < WORTH_PACKING) {
            plain.add(tile, a, b, c);
            return;
        }
        double[] left = leftPanels.get();
        double[] right = new double[WIDTH * depth];
        double[] sums = new double[HEIGHT * WIDTH];
        packLeft(tile, a, left);
        for (int j = tile.j0(); j < tile.j1(); j += WIDTH) {
            int width = Math.min(WIDTH, tile.j1() - j);
            packRight(b, tile.l0(), depth, j, width, right);
            int end = tile.upper() ? Math.min(tile.i1(), j + width) : tile.i1();
            for (int i = tile.i0(); i < end; i += HEIGHT) {
                multiply(left, (i - tile.i0()) * depth, right, depth, sums);
                for (int r = 0; r < Math.min(HEIGHT, tile.i1() - i); r++) {
                    addRow(sums, r * WIDTH, c[i + r], j, width);
                }
            }
        }
    }

    /** Rows past the tile's end repeat its last one; their sums are never stored. */
    private static void packLeft(Tile tile, double[][] a, double[] left) {
        int last = tile.i1() - 1;
        double sign = tile.sign();
        int at = 0;
        for (int i0 = tile.i0(); i0 <= last; i0 += HEIGHT) {
            int i1 = Math.min(last, i0 + 1);
            int i2 = Math.min(last, i0 + 2);
            int i3 = Math.min(last, i0 + 3);
            if (tile.transposed()) {
                for (int l = tile.l0(); l < tile.l1(); l++, at += HEIGHT) {
                    double[] row = a[l];
                    left[at] = sign * row[i0];
                    left[at + 1] = sign * row[i1];
                    left[at + 2] = sign * row[i2];
                    left[at + 3] = sign * row[i3];
                }
            } else {
                for (int l = tile.l0(); l < tile.l1(); l++, at += HEIGHT) {
                    left[at] = sign * a[i0][l];
                    left[at + 1] = sign * a[i1][l];
                    left[at + 2] = sign * a[i2][l];
                    left[at + 3] = sign * a[i3][l];
                }
            }
        }
    }

    private static void packRight(double[][] b, int l0, int depth, int j, int width, double[] right) {
        for (int l = 0; l < depth; l++) {
            if (width == WIDTH) {
                DoubleVector.fromArray(SPECIES, b[l0 + l], j).intoArray(right, l * WIDTH);
                DoubleVector.fromArray(SPECIES, b[l0 + l], j + LANES).intoArray(right, l * WIDTH + LANES);
            } else {
                System.arraycopy(b[l0 + l], j, right, l * WIDTH, width);
            }
        }
    }

    private static void multiply(double[] left, int start, double[] right, int depth, double[] sums) {
        DoubleVector s00 = DoubleVector.zero(SPECIES);
        DoubleVector s01 = s00;
        DoubleVector s10 = s00;
        DoubleVector s11 = s00;
        DoubleVector s20 = s00;
        DoubleVector s21 = s00;
        DoubleVector s30 = s00;
        DoubleVector s31 = s00;
        for (int l = 0; l < depth; l++) {
            DoubleVector b0 = DoubleVector.fromArray(SPECIES, right, l * WIDTH);
            DoubleVector b1 = DoubleVector.fromArray(SPECIES, right, l * WIDTH + LANES);
            DoubleVector a0 = DoubleVector.broadcast(SPECIES, left[start + l * HEIGHT]);
            s00 = a0.fma(b0, s00);
            s01 = a0.fma(b1, s01);
            DoubleVector a1 = DoubleVector.broadcast(SPECIES, left[start + l * HEIGHT + 1]);
            s10 = a1.fma(b0, s10);
            s11 = a1.fma(b1, s11);
            DoubleVector a2 = DoubleVector.broadcast(SPECIES, left[start + l * HEIGHT + 2]);
            s20 = a2.fma(b0, s20);
            s21 = a2.fma(b1, s21);
            DoubleVector a3 = DoubleVector.broadcast(SPECIES, left[start + l * HEIGHT + 3]);
            s30 = a3.fma(b0, s30);
            s31 = a3.fma(b1, s31);
        }
        s00.intoArray(sums, 0);
        s01.intoArray(sums, LANES);
        s10.intoArray(sums, 2 * LANES);
        s11.intoArray(sums, 3 * LANES);
        s20.intoArray(sums, 4 * LANES);
        s21.intoArray(sums, 5 * LANES);
        s30.intoArray(sums, 6 * LANES);
        s31.intoArray(sums, 7 * LANES);
    }

    private static void addRow(double[] sums, int start, double[] target, int j, int width) {
        int done = 0;
        for (; done + LANES <= width; done += LANES) {
            DoubleVector.fromArray(SPECIES, target, j + done)
                    .add(DoubleVector.fromArray(SPECIES, sums, start + done))
                    .intoArray(target, j + done);
        }
        for (; done < width; done++) {
            target[j + done] += sums[start + done];
        }
    }
}
