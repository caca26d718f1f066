package org.truefactor.internal.assess;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.rotation.Rotation;
import org.truefactor.statistics.Reliability;

/** The scale of each factor: the variables that load most on it. */
public final class Scales {
    private Scales() {}

    public static List<Reliability> reliability(FactorFit fit) {
        double[][] pattern = fit.rotated().pattern();
        int k = fit.solution().factors();
        int first = fit.rotator().rotation() == Rotation.BIFACTOR && k > 1 ? 1 : 0;
        int[] homes = Arrays.stream(pattern).mapToInt(row -> home(row, first)).toArray();
        double[][] keys =
                Matrices.of(k, pattern.length, (f, j) -> f < first || homes[j] == f ? Math.signum(pattern[j][f]) : 0);
        double[][] covariances = fit.correlations().sample().operator().times().apply(keys);
        double[][] unrotated = Products.times(keys, fit.rotated().unrotated());
        double[][] rotated = Products.times(keys, pattern);
        boolean shrunk = fit.correlations().kind() == CorrelationEstimate.Kind.OBSERVED_PRODUCTS;
        return IntStream.range(0, k)
                .mapToObj(f -> {
                    int[] items = fit.data().schema().where(j -> keys[f][j] != 0);
                    double m = items.length < 2 ? Double.NaN : items.length;
                    double common = Vectors.dot(unrotated[f], unrotated[f]);
                    double total = items.length < 2
                            ? Double.NaN
                            : common + Vectors.sum(Vectors.select(fit.solution().uniquenesses(), items));
                    return new Reliability(
                            fit.data().schema().select(items).names(),
                            shrunk ? Double.NaN : m / (m - 1) * (1 - m / Vectors.dot(covariances[f], keys[f])),
                            common / total,
                            rotated[f][f] * rotated[f][f] / total);
                })
                .toList();
    }

    static int home(double[] loadings, int first) {
        int home = -1;
        double largest = Loadings.SALIENT;
        for (int f = first; f < loadings.length; f++) {
            if (Math.abs(loadings[f]) >= largest) {
                largest = Math.abs(loadings[f]);
                home = f;
            }
        }
        return home;
    }
}
