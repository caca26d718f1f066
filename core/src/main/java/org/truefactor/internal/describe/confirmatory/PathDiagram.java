package org.truefactor.internal.describe.confirmatory;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.confirmatory.ConfirmatoryResult;
import org.truefactor.confirmatory.ParameterEstimate;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.result.Chart;
import org.truefactor.syntax.Statement;

/** The diagram of every path that the model has, however weak. */
public final class PathDiagram {
    private static final int MOST_ITEMS = 60;

    private PathDiagram() {}

    public static Chart of(ConfirmatoryResult result) {
        List<String> all = result.syntax().items();
        List<String> items = all.subList(0, Math.min(MOST_ITEMS, all.size()));
        List<String> factors = result.model().factors();
        double[][] loadings = Matrices.of(items.size(), factors.size(), (j, f) -> Double.NaN);
        double[][] correlations = Matrices.of(factors.size(), factors.size(), (f, g) -> Double.NaN);
        List<Chart.Link> links = new ArrayList<>();
        for (ParameterEstimate each : result.parameters()) {
            Statement path = each.parameter();
            double value = each.standardized();
            int from = factors.indexOf(path.left());
            int to = factors.indexOf(path.right());
            int item = items.indexOf(path.right());
            boolean loading = path.operator() == Statement.Operator.LOADING;
            if (value == 0
                    || !Double.isFinite(value)
                    || path.left().equals(path.right())
                    || !(loading || path.operator() == Statement.Operator.COVARIANCE)) {
                continue;
            }
            if (loading && item >= 0) {
                loadings[item][from] = value;
            } else if (loading && to >= 0) {
                links.add(new Chart.Link(Chart.Link.Kind.HIGHER_ORDER, from, to, value));
            } else if (to >= 0) {
                correlations[from][to] = value;
                correlations[to][from] = value;
            } else if (item >= 0 && items.contains(path.left())) {
                links.add(new Chart.Link(Chart.Link.Kind.RESIDUAL, items.indexOf(path.left()), item, value));
            }
        }
        return new Chart.Paths(
                "Path diagram",
                "The standardised solution. Arrows run from each factor to what measures it, and negative ones are dashed; e is an item's residual. Curves are correlations."
                        + (items.size() < all.size()
                                ? " Only the first " + MOST_ITEMS + " of " + all.size() + " items are drawn."
                                : ""),
                items,
                factors,
                loadings,
                correlations,
                true,
                links);
    }
}
