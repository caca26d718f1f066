package org.truefactor.internal.linalg;

import org.truefactor.internal.run.Draws;

/** Gram-Schmidt on rows, repeated where it cancels much ("twice is enough"; Parlett 1980). */
public final class Orthogonal {
    private Orthogonal() {}

    /** Makes the rows orthonormal, in place. A row that depends on earlier ones is replaced by a random direction. */
    public static void normaliseRows(double[][] rows) {
        for (int i = 0; i < rows.length; i++) {
            for (int attempt = 0; !normaliseAgainst(rows[i], rows, i); attempt++) {
                if (attempt == 10) {
                    throw new IllegalStateException("No direction is orthogonal to the others.");
                }
                rows[i] = new Draws(i, attempt).normals(1, rows[i].length)[0];
            }
        }
    }

    /** A uniformly random orthogonal matrix. */
    public static double[][] random(int size, Draws draws) {
        double[][] rows = draws.normals(size, size);
        normaliseRows(rows);
        return rows;
    }

    /** Takes the first rows of an orthonormal basis out of x, in one pass. */
    static void clear(double[] x, double[][] basis, int rows) {
        for (int r = 0; r < rows; r++) {
            Vectors.addScaled(x, -Vectors.dot(x, basis[r]), basis[r]);
        }
    }

    /** Makes x a unit vector orthogonal to the first rows of an orthonormal basis; false if nothing is left of it. */
    static boolean normaliseAgainst(double[] x, double[][] basis, int rows) {
        double before = Vectors.dot(x, x);
        for (int pass = 0; pass < 3; pass++) {
            clear(x, basis, rows);
            double after = rows == 0 ? before : Vectors.dot(x, x);
            if (after > 1e-4 * before && after > 1e-290) {
                double factor = 1 / Math.sqrt(after);
                for (int j = 0; j < x.length; j++) {
                    x[j] *= factor;
                }
                return true;
            }
            before = after;
        }
        return false;
    }
}
