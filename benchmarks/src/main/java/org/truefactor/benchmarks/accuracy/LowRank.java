package org.truefactor.benchmarks.accuracy;

import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.run.Draws;

/** Rows of standard normal scores times standard normal loadings, plus equal noise. */
record LowRank(double[][] axes, double[][] values) {
    static LowRank draw(int n, int p, int k, double noiseSd, long seed) {
        Draws draws = new Draws(seed, 0);
        double[][] axes = draws.normals(k, p);
        double[][] values = Products.times(draws.normals(n, k), axes);
        Matrices.addTo(values, noiseSd, draws.normals(n, p));
        Orthogonal.normaliseRows(axes);
        return new LowRank(axes, values);
    }

    static Table table(double[][] values) {
        return Table.of(Schema.of(Column.numbered("v", values[0].length)), values);
    }

    /** The largest principal angle between the planted subspace and that of some loadings, in degrees. */
    double degreesFrom(double[][] loadings) {
        double[][] found = Matrices.transpose(loadings);
        Orthogonal.normaliseRows(found);
        double[] squaredCosines =
                Eigen.of(Products.gram(Products.timesTransposed(found, axes))).values();
        return Math.toDegrees(Math.acos(Math.sqrt(Math.max(0, squaredCosines[axes.length - 1]))));
    }
}
