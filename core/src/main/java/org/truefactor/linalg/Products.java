package org.truefactor.linalg;

import org.truefactor.run.Parallel;

/**
 * Blocked, threaded matrix products. They are fastest when the right factor's rows are long, so lay out the data to
 * make them so. Each cell is summed in a fixed order, whatever the number of threads.
 */
public final class Products {
    private static final int TILE_COLUMNS = 512;

    /** The Vector API's form where the JVM was started with that module, and otherwise the plain one. */
    private static final Kernel KERNEL = Boolean.parseBoolean(System.getProperty("truefactor.vector", "true"))
            ? Kernel.vector().orElseGet(PlainKernel::new)
            : new PlainKernel();

    private Products() {}

    /** A B. */
    public static double[][] times(double[][] a, double[][] b) {
        double[][] c = new double[a.length][Matrices.columns(b)];
        add(new Kernel.Tile(0, c.length, 0, Matrices.columns(b), 0, b.length, 1, false, false), a, b, c);
        return c;
    }

    /** A' B. */
    public static double[][] transposedTimes(double[][] a, double[][] b) {
        double[][] c = new double[Matrices.columns(a)][Matrices.columns(b)];
        add(new Kernel.Tile(0, c.length, 0, Matrices.columns(b), 0, b.length, 1, true, false), a, b, c);
        return c;
    }

    /** A' A. */
    public static double[][] gram(double[][] a) {
        double[][] c = new double[Matrices.columns(a)][Matrices.columns(a)];
        addUpperGram(a, a.length, c);
        Matrices.mirrorUpper(c);
        return c;
    }

    /** Adds A' A, for the first rows of A, to the upper triangle of c. The lower triangle gets any values. */
    public static void addUpperGram(double[][] a, int rows, double[][] c) {
        add(new Kernel.Tile(0, c.length, 0, c.length, 0, rows, 1, true, true), a, a, c);
    }

    /** A B'. */
    public static double[][] timesTransposed(double[][] a, double[][] b) {
        return Matrices.of(a.length, b.length, (i, j) -> Vectors.dot(a[i], b[j]));
    }

    /** A x. */
    public static double[] times(double[][] a, double[] x) {
        return Vectors.of(a.length, i -> Vectors.dot(a[i], x));
    }

    static void add(Kernel.Tile whole, double[][] a, double[][] b, double[][] c) {
        add(KERNEL, whole, a, b, c);
    }

    static void add(Kernel kernel, Kernel.Tile whole, double[][] a, double[][] b, double[][] c) {
        int height = whole.i1() - whole.i0();
        int width = whole.j1() - whole.j0();
        int down = (height + Kernel.HEIGHT - 1) / Kernel.HEIGHT;
        int across = (width + TILE_COLUMNS - 1) / TILE_COLUMNS;
        double operations = (double) height * width * (whole.l1() - whole.l0());
        Parallel.forEach(down * across, operations, task -> {
            int i0 = whole.i0() + task / across * Kernel.HEIGHT;
            int j0 = whole.j0() + task % across * TILE_COLUMNS;
            int i1 = Math.min(whole.i1(), i0 + Kernel.HEIGHT);
            int j1 = Math.min(whole.j1(), j0 + TILE_COLUMNS);
            if (whole.upper() && j1 <= i0) {
                return;
            }
            for (int l0 = whole.l0(); l0 < whole.l1(); l0 += Kernel.DEPTH) {
                int l1 = Math.min(whole.l1(), l0 + Kernel.DEPTH);
                int from = whole.upper() ? Math.max(j0, i0) : j0;
                kernel.add(
                        new Kernel.Tile(i0, i1, from, j1, l0, l1, whole.sign(), whole.transposed(), whole.upper()),
                        a,
                        b,
                        c);
            }
        });
    }
}
