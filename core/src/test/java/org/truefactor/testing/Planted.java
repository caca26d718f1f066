package org.truefactor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.text.Diagnostic;

/** Rows drawn from x = W z + mean + noise with a known W, and the checks that tests of such models share. */
public record Planted(double[][] loadings, double[][] signal, double[][] values) {
    /** W is standard normal, and column j has the mean j. */
    public static Planted of(int n, int p, int k, double noiseSd, long seed) {
        Draws draws = new Draws(seed, 2);
        double[][] loadings = draws.normals(p, k);
        double[][] scores = draws.normals(n, k);
        double[][] signal = Matrices.of(n, p, (i, j) -> j + Vectors.dot(loadings[j], scores[i]));
        return new Planted(loadings, signal, Matrices.of(n, p, (i, j) -> signal[i][j] + noiseSd * draws.normal()));
    }

    public Table table() {
        return Examples.table(values);
    }

    /** The root mean square sine of the angles between the planted subspace and another. */
    public double angle(double[][] found) {
        double[][] planted = Matrices.transpose(loadings);
        double[][] other = Matrices.transpose(found);
        Orthogonal.normaliseRows(planted);
        Orthogonal.normaliseRows(other);
        double[][] cosines = Products.timesTransposed(planted, other);
        return Math.sqrt(1
                - Vectors.sum(Vectors.of(cosines.length, f -> Vectors.dot(cosines[f], cosines[f]))) / cosines.length);
    }

    /** The Gaussian log-density of a row's observed cells, by the dense formula. */
    public static double logDensity(double[] row, double[] mean, double[][] covariance) {
        int[] seen = IntStream.range(0, row.length)
                .filter(j -> !Double.isNaN(row[j]))
                .toArray();
        double[][] c = Matrices.select(covariance, seen);
        double[] r = Vectors.select(Vectors.minus(row, mean), seen);
        double distance = Vectors.dot(r, Products.times(Matrices.inverse(c).orElseThrow(), r));
        return -(seen.length * Math.log(2 * Math.PI) + Math.log(CommonOps_DDRM.det(new DMatrixRMaj(c))) + distance) / 2;
    }

    public static void assertRising(double[] trace) {
        assertThat(trace).hasSizeGreaterThan(2);
        for (int t = 1; t < trace.length; t++) {
            assertThat(trace[t]).as("step %d", t).isGreaterThanOrEqualTo(trace[t - 1] - 1e-11);
        }
    }

    public static double[][] apply(Model model, Output output, double[][] rows) {
        return Applier.of(model, model.info().variables(), List.of(output)).apply(rows);
    }

    public static List<String> codes(Model model) {
        return model.info().diagnostics().stream().map(Diagnostic::code).toList();
    }
}
