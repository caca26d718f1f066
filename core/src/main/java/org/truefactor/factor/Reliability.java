package org.truefactor.factor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.rotation.Rotation;
import org.truefactor.text.Fields;

/**
 * The reliability of one factor's scale: the sum of the standardised variables that load most on it, with those that
 * load negatively reversed. The coefficients are NaN for fewer than two variables.
 *
 * @param alpha Cronbach's standardised alpha
 * @param omega McDonald's omega total: the share of the scale's implied variance that is common
 * @param ownOmega the share that is due to this factor; omega hierarchical for a bifactor's general factor
 */
record Reliability(int[] items, double alpha, double omega, double ownOmega) {
    static List<Reliability> of(FactorFit fit) {
        double[][] pattern = fit.rotated().pattern();
        int k = fit.solution().factors();
        int first = fit.study().plan().rotator().rotation() == Rotation.BIFACTOR && k > 1 ? 1 : 0;
        int[] homes = Arrays.stream(pattern).mapToInt(row -> home(row, first)).toArray();
        double[][] keys =
                Matrices.of(k, pattern.length, (f, j) -> f < first || homes[j] == f ? Math.signum(pattern[j][f]) : 0);
        SampleCorrelations sample = fit.study().sample();
        double[][] covariances = sample.operator().times().apply(keys);
        double[][] unrotated = Products.times(keys, fit.rotated().unrotated());
        double[][] rotated = Products.times(keys, pattern);
        return IntStream.range(0, k)
                .mapToObj(f -> {
                    int[] items = IntStream.range(0, pattern.length)
                            .filter(j -> keys[f][j] != 0)
                            .toArray();
                    double m = items.length < 2 ? Double.NaN : items.length;
                    double common = Vectors.dot(unrotated[f], unrotated[f]);
                    double total = items.length < 2
                            ? Double.NaN
                            : common + Vectors.sum(Vectors.select(fit.solution().uniquenesses(), items));
                    double alpha = fit.study().wideWithGaps()
                            ? Double.NaN
                            : m / (m - 1) * (1 - m / Vectors.dot(covariances[f], keys[f]));
                    return new Reliability(items, alpha, common / total, rotated[f][f] * rotated[f][f] / total);
                })
                .toList();
    }

    private static int home(double[] loadings, int first) {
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

    Fields toFields(Schema schema) {
        return Fields.builder()
                .put("items", schema.select(items).names())
                .put("alpha", alpha)
                .put("omega", omega)
                .put("ownOmega", ownOmega)
                .build();
    }
}
