package org.truefactor.internal.describe.compare;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.data.Schema;
import org.truefactor.internal.compare.AlignedSolution;
import org.truefactor.internal.compare.ComparisonResult;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.result.Chart;

/** The charts of a comparison that found at least one factor. */
final class ComparisonCharts {
    private static final int MOST_BARS = 25;
    private static final int MOST_RESIDUAL_ROWS = 9;

    private ComparisonCharts() {}

    static List<Chart> of(ComparisonResult result) {
        List<AlignedSolution> all = result.solutions();
        Schema schema = result.data().schema();
        int[] rows = LoadingOrder.sorted(result.fa().loadings(), result.dimensions(), MOST_BARS);
        String cut = LoadingOrder.cut(rows.length, schema.size(), "strongest", "variable");
        List<Chart> charts = new ArrayList<>();
        charts.add(new Chart.Bars(
                "Each variable's main loading",
                "The size of the loading on the same dimension under each method. PCA counts noise as structure, so its"
                        + " bars tend to be the longest." + cut,
                "Standardised loading",
                schema.select(rows).names(),
                names(all),
                Matrices.of(
                        rows.length, all.size(), (i, s) -> Math.abs(all.get(s).mainLoadings()[rows[i]])),
                false));
        charts.add(new Chart.Bars(
                "Each variable's noise",
                "The share of its variance that each method leaves unexplained. PPCA gives all variables the same noise"
                        + " in their own units; factor analysis estimates each one's." + cut,
                "Share of the variable's variance",
                schema.select(rows).names(),
                names(all),
                Matrices.of(
                        rows.length,
                        all.size(),
                        (i, s) -> Math.max(0, 1 - all.get(s).communalities()[rows[i]])),
                false));
        for (AlignedSolution end : List.of(result.pca(), result.fa())) {
            end.residuals().ifPresent(residuals -> {
                int[] worst = result.worstReproduced(MOST_RESIDUAL_ROWS);
                charts.add(new Chart.Heat(
                        "Residual correlations: " + name(end),
                        "Observed less implied correlations. Orange means that the loadings imply more correlation than"
                                + " there is." + LoadingOrder.cut(worst.length, schema.size(), "worst", "variable"),
                        schema.select(worst).names(),
                        schema.select(worst).names(),
                        Matrices.select(residuals, worst),
                        0.3));
            });
        }
        return charts;
    }

    static List<String> names(List<AlignedSolution> solutions) {
        return solutions.stream().map(ComparisonCharts::name).toList();
    }

    private static String name(AlignedSolution solution) {
        return solution.family() == AlignedSolution.Family.FA
                ? "Factor analysis"
                : solution.family().name();
    }
}
