package org.truefactor.internal.latent;

import java.util.stream.Stream;
import org.truefactor.data.Moments;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Vectors;

/** One Gaussian's likelihood sees complete rows only through their moments, so a few rows can stand for any number. */
public final class SigmaPoints {
    private SigmaPoints() {}

    /** Replaces many complete rows by two on each principal axis, with the same weight, mean and covariance. */
    public static Rows of(Rows rows) {
        int p = rows.schema().size();
        Rows complete = rows.where(i -> Vectors.finite(rows.values()[i]));
        if (complete.count() < 8 * p + 200) {
            return rows;
        }
        Moments moments = Moments.of(complete.table());
        Eigen axes = Eigen.of(moments.covariance());
        double[][] points = new double[2 * p][];
        for (int i = 0; i < points.length; i++) {
            points[i] = moments.means();
            double reach = Math.sqrt(p * Math.max(0, axes.values()[i / 2]));
            Vectors.addScaled(points[i], i % 2 == 0 ? reach : -reach, axes.vectors()[i / 2]);
        }
        Rows others = rows.incomplete();
        return new Rows(
                rows.schema(),
                Stream.concat(Stream.of(points), Stream.of(others.values())).toArray(double[][]::new),
                Vectors.concat(Vectors.filled(points.length, complete.n() / points.length), others.weights()));
    }
}
