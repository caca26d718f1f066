package org.truefactor.internal.assess;

import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.scale.ItemAnalysis;
import org.truefactor.internal.scale.ScaleKeys;
import org.truefactor.statistics.Reliability;

/** The reliability of each factor's scale of standardised variables. */
public final class FactorReliability {
    private FactorReliability() {}

    public static List<Reliability> of(FactorFit fit, ScaleKeys scales) {
        double[][] keys = scales.keys();
        double[][] covariances = fit.correlations().sample().operator().times().apply(keys);
        double[][] loadings = Products.times(keys, fit.rotated().unrotated());
        boolean shrunk = fit.correlations().kind() == CorrelationEstimate.Kind.OBSERVED_PRODUCTS;
        return IntStream.range(0, keys.length)
                .mapToObj(f -> {
                    int[] items = scales.items(f);
                    double common = Vectors.dot(loadings[f], loadings[f]);
                    double unique = Vectors.sum(Vectors.select(fit.solution().uniquenesses(), items));
                    return new Reliability(
                            fit.data().schema().namesAt(items),
                            shrunk
                                    ? Double.NaN
                                    : ItemAnalysis.alpha(
                                            items.length, items.length, Vectors.dot(covariances[f], keys[f])),
                            items.length < 2 ? Double.NaN : common / (common + unique));
                })
                .toList();
    }
}
