package org.truefactor.compare;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.result.Salience;
import org.truefactor.result.Chart;

/** The charts of a comparison that found at least one factor. */
final class ComparisonCharts {
    private static final int MOST_BARS = 25;
    private static final int MOST_RESIDUAL_ROWS = 9;

    private ComparisonCharts() {}

    static List<Chart> of(Rivals rivals, SideBySide loadings) {
        List<SideBySide.Side> sides = loadings.sides();
        SideBySide.Side fa = sides.get(sides.size() - 1);
        Schema schema = rivals.data().schema();
        int[] rows = Salience.sorted(fa.loadings(), rivals.dimensions(), MOST_BARS);
        String cut = Salience.cut(rows.length, schema.size(), "strongest", "variable");
        List<Chart> charts = new ArrayList<>();
        charts.add(new Chart.Bars(
                "Each variable's main loading",
                "The size of the loading on the same dimension under each method. PCA counts noise as structure, so its"
                        + " bars tend to be the longest." + cut,
                "Standardised loading",
                schema.select(rows).names(),
                sides.stream().map(SideBySide.Side::name).toList(),
                Matrices.of(rows.length, sides.size(), (i, s) -> Math.abs(loadings.mainLoading(sides.get(s), rows[i]))),
                false));
        charts.add(new Chart.Bars(
                "Each variable's noise",
                "The share of its variance that each method leaves unexplained. PPCA gives all variables the same noise"
                        + " in their own units; factor analysis estimates each one's." + cut,
                "Share of the variable's variance",
                schema.select(rows).names(),
                sides.stream().map(SideBySide.Side::name).toList(),
                Matrices.of(
                        rows.length,
                        sides.size(),
                        (i, s) -> Math.max(0, 1 - sides.get(s).communalities()[rows[i]])),
                false));
        if (fa.residuals().isPresent()) {
            int[] worst = loadings.worstReproduced(MOST_RESIDUAL_ROWS);
            charts.addAll(List.of(residuals(sides.get(0), worst, schema), residuals(fa, worst, schema)));
        }
        return charts;
    }

    private static Chart residuals(SideBySide.Side side, int[] rows, Schema schema) {
        List<String> names = schema.select(rows).names();
        return new Chart.Heat(
                "Residual correlations: " + side.name(),
                "Observed less implied correlations. Orange means that the loadings imply more correlation than there"
                        + " is." + Salience.cut(rows.length, schema.size(), "worst", "variable"),
                names,
                names,
                Matrices.select(side.residuals().orElseThrow(), rows),
                0.3);
    }
}
