package org.truefactor.internal.describe.result;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.result.Chart;

/** The charts of any model that has loadings. Each variable is put on the scale of variance 1. */
final class LoadingCharts {
    private static final int MOST_ROWS = 60;
    private static final int CUT_ROWS = 48;
    private static final int MOST_COLUMNS = 12;
    private static final int MOST_PATH_ROWS = 36;
    private static final double LEAST_CORRELATION = 0.2;

    private final Loadings table;
    private final double[][] standard;
    private final boolean latent;
    private final String noun;
    private final int columns;
    private final int[] rows;

    private LoadingCharts(Loadings table, boolean latent) {
        this.table = table;
        standard = LoadingOrder.standardized(table);
        this.latent = latent;
        noun = !latent
                        || table.dimensions()
                                .equals(Schema.of(GaussianOutputs.components(
                                                table.dimensions().size()))
                                        .names())
                ? "component"
                : "factor";
        columns = Math.min(MOST_COLUMNS, table.dimensions().size());
        rows = LoadingOrder.sorted(standard, columns, standard.length > MOST_ROWS ? CUT_ROWS : MOST_ROWS);
    }

    static Optional<LoadingCharts> of(Model model) {
        return model.loadingTable()
                .filter(table -> !table.dimensions().isEmpty())
                .map(table -> new LoadingCharts(table, model.latent()));
    }

    Chart heat() {
        return new Chart.Heat(
                table.oblique() ? "Pattern loadings" : "Loadings",
                "Variables are sorted by their main " + noun + ". Blue is positive, orange is negative, and darker is"
                        + " stronger."
                        + (LoadingOrder.rescaled(table)
                                ? " Each loading is divided by its variable's standard deviation."
                                : "")
                        + cut(rows, columns),
                names(rows),
                table.dimensions().subList(0, columns),
                Matrices.of(rows.length, columns, (i, f) -> standard[rows[i]][f]),
                1);
    }

    Chart shares() {
        double[] communalities = table.communalities();
        double[][] values = new double[rows.length][];
        for (int i = 0; i < rows.length; i++) {
            double variance = table.variances()[rows[i]];
            double share = variance > 0 ? Math.min(1, communalities[rows[i]] / variance) : 0;
            values[i] = new double[] {share, 1 - share};
        }
        String caption = latent
                ? "The share of each variable's variance that the " + noun + "s account for. The rest is the"
                        + " variable's own: noise, and whatever only it measures."
                : "The share of each variable's variance that the components hold. PCA does not tell shared variance"
                        + " from noise, so this includes some of each.";
        return new Chart.Bars(
                latent ? "Shared and unique variance" : "Variance kept and left out",
                caption + LoadingOrder.cut(rows.length, standard.length, "strongest", "variable"),
                "Share of the variable's variance",
                names(rows),
                latent ? List.of("Shared", "Unique") : List.of("Kept", "Left out"),
                values,
                true);
    }

    Optional<Chart> paths() {
        int[] shown = LoadingOrder.sorted(standard, columns, MOST_PATH_ROWS);
        double[][] loadings =
                Matrices.of(shown.length, columns, (i, f) -> ifAtLeast(standard[shown[i]][f], Loadings.SALIENT));
        if (Arrays.stream(loadings).flatMapToDouble(Arrays::stream).allMatch(Double::isNaN)) {
            return Optional.empty();
        }
        String caption = (latent
                        ? "Arrows run from each " + noun + " to the variables that it drives; e is a variable's noise."
                        : "Arrows run from the variables to each component, which is only a weighted sum of them.")
                + " Loadings below " + Loadings.SALIENT + " are left out, each variable's strongest is labelled, and"
                + " negative ones are dashed."
                + (table.oblique() ? " Curves are correlations of at least " + LEAST_CORRELATION + "." : "");
        return Optional.of(new Chart.Paths(
                "Path diagram",
                caption + cut(shown, columns),
                names(shown),
                table.dimensions().subList(0, columns),
                loadings,
                Matrices.of(columns, columns, (f, g) -> ifAtLeast(table.correlations()[f][g], LEAST_CORRELATION)),
                latent));
    }

    private static double ifAtLeast(double value, double least) {
        return Math.abs(value) >= least ? value : Double.NaN;
    }

    private String cut(int[] shownRows, int shownColumns) {
        return LoadingOrder.cut(shownRows.length, standard.length, "strongest", "variable")
                + LoadingOrder.cut(shownColumns, table.dimensions().size(), "first", noun);
    }

    private List<String> names(int[] positions) {
        return Arrays.stream(positions).mapToObj(table.variables()::get).toList();
    }
}
