package org.truefactor.internal.describe.components;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.data.Schema;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** The words, tables and charts that all models with components share. */
public final class ComponentText {
    /** The convention for order and sign. */
    public static final Block.Fact ORDER =
            new Block.Fact("Order and sign", "largest variance first; each column of loadings has a positive sum");

    private ComponentText() {}

    public static List<String> names(int count) {
        return Schema.of(GaussianOutputs.components(count)).names();
    }

    /** Ends the sentence "The number was ...". */
    public static String how(Dimension dimension) {
        return switch (dimension.rule()) {
            case GIVEN -> "set by the user";
            case EVIDENCE -> "chosen by Minka's (2000) Bayesian evidence";
            case PARALLEL_ANALYSIS -> "chosen by parallel analysis, as the noise is unequal";
            case RELEVANCE -> "chosen by automatic relevance determination (Bishop 1999)";
            case BIC -> "chosen by the Bayesian information criterion (BIC)";
            case HELD_OUT_ROWS -> "chosen by the likelihood of held-out rows in five-fold cross-validation";
            case HELD_OUT_CELLS -> "chosen by how well hidden cells were predicted";
        };
    }

    /** The curve on which the number was chosen, if there is one. */
    public static List<Chart> curve(Dimension dimension) {
        return switch (dimension.rule()) {
            case EVIDENCE ->
                curve(
                        dimension,
                        "Evidence",
                        "Log evidence",
                        "The log evidence, beside that of no components. Higher is better.");
            case BIC -> curve(dimension, "BIC", "BIC", "Lower is better; only the differences matter.");
            case HELD_OUT_ROWS ->
                curve(
                        dimension,
                        "Held-out likelihood",
                        "Log-likelihood",
                        "Each fifth of the rows is judged by a model of the others. Higher is better.");
            case HELD_OUT_CELLS ->
                curve(
                        dimension,
                        "Prediction of hidden cells",
                        "Score",
                        "The log-likelihood of cells that the fit did not see, less a small charge for each component. Higher is better.");
            default -> List.of();
        };
    }

    private static List<Chart> curve(Dimension dimension, String subject, String axis, String caption) {
        Chart.Series series = new Chart.Series(
                axis,
                dimension.scores().keySet().stream().mapToDouble(k -> k).toArray(),
                dimension.scores().values().stream().mapToDouble(score -> score).toArray());
        return List.of(new Chart.Lines(
                subject + " for each number of components", caption, "Components", axis, List.of(series)));
    }

    /** The loadings as a section, after a sentence on how to read them; none if there is no component. */
    public static List<Section> loadings(Loadings table, boolean standardized, String reading) {
        Block grid = new Block.Grid(
                "Loadings",
                "Variable",
                table.variables(),
                table.dimensions(),
                table.pattern(),
                standardized ? Block.Style.CORRELATION : Block.Style.GENERAL);
        return table.dimensions().isEmpty()
                ? List.of()
                : List.of(Section.of("Loadings", new Block.Note(reading), grid));
    }

    /** Each component's eigenvalue, and the share of the total variance that it explains. */
    static Block variances(double[] eigenvalues, double[] explained, double total) {
        double[][] cells = new double[eigenvalues.length][];
        double sum = 0;
        for (int f = 0; f < cells.length; f++) {
            sum += explained[f];
            cells[f] = new double[] {eigenvalues[f], 100 * (explained[f] / total), 100 * (sum / total)};
        }
        return new Block.Grid(
                "Variance explained",
                "Component",
                names(cells.length),
                List.of("Eigenvalue", "% of variance", "Cumulative %"),
                cells,
                Block.Style.GENERAL);
    }

    /** Says which variables the first few components are made of. */
    public static List<String> leaders(Loadings table) {
        return IntStream.range(0, Math.min(3, table.dimensions().size()))
                .mapToObj(f -> {
                    double[] column = Matrices.column(table.pattern(), f);
                    double top = Vectors.maxAbs(column);
                    List<String> names = Arrays.stream(Vectors.descending(Vectors.map(column, Math::abs)))
                            .limit(4)
                            .filter(j -> Math.abs(column[j]) > top / 2)
                            .mapToObj(j -> table.variables().get(j) + (column[j] < 0 ? " (negatively)" : ""))
                            .toList();
                    return names.isEmpty()
                            ? table.dimensions().get(f) + " has no variance."
                            : table.dimensions().get(f) + " loads most on " + Words.list(names) + ".";
                })
                .toList();
    }

    /** The scaling, in the words of a methods paragraph. */
    public static String scaling(boolean standardized) {
        return standardized ? "standardised" : "centred but not scaled";
    }

    /** Describes the data, as in "301 rows of 9 variables". */
    public static String size(ModelInfo info) {
        return Words.count(info.rows(), "row") + " of "
                + Words.count(info.variables().size(), "variable");
    }

    /** A likelihood and its BIC, as a block. */
    public static Block likelihood(Likelihood fit) {
        return new Block.Facts(
                "Fit",
                List.of(
                        new Block.Fact("Log-likelihood", Words.fixed(fit.logLikelihood(), 2)),
                        new Block.Fact("Parameters", Words.number(fit.parameters())),
                        new Block.Fact("BIC", Words.fixed(fit.bic(), 2))));
    }

    /** The same for the JSON result. */
    public static Fields likelihoodFields(Likelihood fit) {
        return Fields.builder()
                .put("logLikelihood", fit.logLikelihood())
                .put(
                        "fit",
                        Fields.builder()
                                .put("parameters", fit.parameters())
                                .put("bic", fit.bic())
                                .build())
                .build();
    }

    /** The conventions that a fit used, as a section. */
    public static Section conventions(Block.Fact... facts) {
        return Section.of("Conventions", new Block.Facts("Conventions", List.of(facts)));
    }

    /** The scree plot of the leading eigenvalues, with those that chance would give if there are any. */
    public static Chart scree(double[] values, int k, double[] chance) {
        List<Chart.Series> series = new ArrayList<>();
        series.add(new Chart.Series("Eigenvalues", Vectors.of(values.length, i -> i + 1), values));
        if (k > 0) {
            series.add(new Chart.Series("Kept", Vectors.of(k, i -> i + 1), Arrays.copyOf(values, k)));
        }
        int shown = Math.min(chance.length, values.length);
        if (shown > 0) {
            series.add(new Chart.Series(
                    "Chance (95th percentile)", Vectors.of(shown, i -> i + 1), Arrays.copyOf(chance, shown)));
        }
        return new Chart.Lines(
                "Scree plot",
                "The variance along each principal direction. Where the curve levels off, what remains is mostly noise."
                        + (shown > 0
                                ? " Eigenvalues above the line of chance are larger than independent columns give."
                                : ""),
                "Component",
                "Eigenvalue",
                series);
    }
}
