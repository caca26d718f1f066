package org.truefactor.components;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** The names, tables and charts that all models with components share. */
public final class Components {
    /** The convention for order and sign. */
    public static final Block.Fact ORDER =
            new Block.Fact("Order and sign", "largest variance first; each column of loadings has a positive sum");

    private Components() {}

    /** The score columns, Component1 onwards. */
    public static List<Column> columns(int count) {
        return Column.numbered("Component", count);
    }

    public static List<String> names(int count) {
        return columns(count).stream().map(Column::name).toList();
    }

    /** A Gaussian's loadings and implied variances, in these units. */
    public static Loadings table(List<String> variables, LinearGaussian gaussian, double[] units) {
        LinearGaussian analysed = gaussian.inUnits(new double[units.length], Vectors.reciprocals(units));
        int k = gaussian.dimensions();
        return new Loadings(variables, names(k), analysed.loadings(), Matrices.identity(k), analysed.variances());
    }

    /** The outputs of a Gaussian whose scores are z itself. */
    public static GaussianOutputs outputs(Schema variables, LinearGaussian gaussian) {
        int k = gaussian.dimensions();
        return new GaussianOutputs(variables, gaussian, columns(k), Matrices.identity(k));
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
    public static Block likelihood(double logLikelihood, double parameters, double bic) {
        return new Block.Facts(
                "Fit",
                List.of(
                        new Block.Fact("Log-likelihood", Words.fixed(logLikelihood, 2)),
                        new Block.Fact("Parameters", Words.number(parameters)),
                        new Block.Fact("BIC", Words.fixed(bic, 2))));
    }

    /** The same for the JSON result. */
    public static Fields likelihoodFields(double logLikelihood, double parameters, double bic) {
        return Fields.builder()
                .put("logLikelihood", logLikelihood)
                .put(
                        "fit",
                        Fields.builder()
                                .put("parameters", parameters)
                                .put("bic", bic)
                                .build())
                .build();
    }

    /** The conventions that a fit used, as a section. */
    public static Section conventions(Block.Fact... facts) {
        return Section.of("Conventions", new Block.Facts("Conventions", List.of(facts)));
    }

    /** The scree plot: the leading eigenvalues, some way past the k that were kept. */
    static Chart.Lines scree(Covariance covariance, double[] scale, int k, double factor) {
        int shown = Math.min(covariance.mostRank(), Math.max(20, k + 10));
        double[] values = Vectors.map(covariance.spectrum(scale).values(shown), value -> factor * Math.max(0, value));
        List<Chart.Series> series = new ArrayList<>();
        series.add(new Chart.Series("Eigenvalues", Vectors.of(shown, i -> i + 1), values));
        if (k > 0) {
            series.add(new Chart.Series("Kept", Vectors.of(k, i -> i + 1), Arrays.copyOf(values, k)));
        }
        return new Chart.Lines(
                "Scree plot",
                "The variance along each principal direction. Where the curve levels off, what remains is mostly noise.",
                "Component",
                "Eigenvalue",
                series);
    }
}
