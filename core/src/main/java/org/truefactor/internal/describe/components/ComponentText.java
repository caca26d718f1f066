package org.truefactor.internal.describe.components;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.result.SpectralAxis;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Method;
import org.truefactor.result.Report;
import org.truefactor.text.Fields;

/** A report on a model with components while it is written, with the words, tables and charts that all such share. */
public final class ComponentText {
    /** The codes of the diagnostics that decided the numbers, and are worded for a methods paragraph too. */
    private static final Set<String> DECISIVE =
            Set.of("frequency-weights", "gaps", "sampled-search", "constant-sum", "small-class", "idle-components");

    private final ReportDraft draft = new ReportDraft();
    private final List<Block.Fact> conventions = new ArrayList<>();
    private final Model model;
    private final String data;

    /** Takes how the columns were scaled, in the words of a methods paragraph; empty if that differs among them. */
    public ComponentText(Model model, String scaling) {
        this.model = model;
        data = Words.count(model.info().rows(), "row") + " of "
                + Words.count(model.info().variables().size(), "variable") + (scaling.isEmpty() ? "" : ", " + scaling);
        convention("Data", data);
    }

    public static String scaling(boolean standardized) {
        return standardized ? "standardised" : "centred but not scaled";
    }

    /** As in "301 rows of 9 variables, standardised". */
    public String data() {
        return data;
    }

    public ReportDraft draft() {
        return draft;
    }

    public void convention(String label, String value) {
        conventions.add(new Block.Fact(label, value));
    }

    public void usualOrder() {
        convention("Order and sign", "largest variance first; each column of loadings has a positive sum");
    }

    /** Ends with the conventions and the methods paragraph. */
    public Report finish(Method<?> method, String methods) {
        draft.add("Conventions", new Block.Facts("Conventions", conventions));
        String more = model.info().diagnostics().stream()
                .filter(note -> DECISIVE.contains(note.code()))
                .map(note -> " " + note.message())
                .collect(Collectors.joining());
        return draft.finish(model, method.title(), methods + more);
    }

    public static Block grid(String title, String corner, List<String> rows, List<String> columns, double[][] values) {
        return new Block.Grid(title, corner, rows, columns, values, Block.Style.GENERAL);
    }

    /** Adds a matrix of variables by components as a section, after a sentence on how to read it; nothing without components. */
    public void byComponent(String title, double[][] values, boolean standardized, String reading) {
        Loadings table = model.loadingTable().orElseThrow();
        Block.Style style = !standardized
                ? Block.Style.GENERAL
                : Arrays.deepEquals(values, table.pattern()) ? Block.Style.LOADINGS : Block.Style.CORRELATION;
        if (model.dimensions() > 0) {
            draft.add(
                    title,
                    new Block.Note(reading),
                    new Block.Grid(title, "Variable", table.variables(), table.dimensions(), values, style));
        }
    }

    /** Each component's eigenvalue, or after a rotation its variance, and the share of the total that it explains. */
    void variances(Loadings table, double[] eigenvalues, boolean rotated) {
        if (rotated) {
            double[] shares = Vectors.scaled(eigenvalues, 1 / Vectors.sum(table.variances()));
            variances("Before rotation", GaussianOutputs.names(shares.length), "Eigenvalue", eigenvalues, shares);
            variances("After rotation", table.dimensions(), "Variance", table.explained(), table.shares());
        } else {
            variances("Variance explained", table.dimensions(), "Eigenvalue", eigenvalues, table.shares());
        }
    }

    private void variances(String title, List<String> names, String heading, double[] sizes, double[] shares) {
        double[][] cells = new double[sizes.length][];
        double sum = 0;
        for (int f = 0; f < cells.length; f++) {
            sum += shares[f];
            cells[f] = new double[] {sizes[f], 100 * shares[f], 100 * sum};
        }
        draft.add(
                "Variance", grid(title, "Component", names, List.of(heading, "% of variance", "Cumulative %"), cells));
    }

    /** Says which variables the first few components are made of, unless they lie along an axis, whose peaks are named. */
    public void leaders(double[][] pattern) {
        Loadings table = model.loadingTable().orElseThrow();
        int named = SpectralAxis.of(table).isPresent() ? 0 : Math.min(3, model.dimensions());
        for (int f = 0; f < named; f++) {
            double[] column = Matrices.column(pattern, f);
            double top = Vectors.maxAbs(column);
            List<String> names = Arrays.stream(Vectors.descending(Vectors.map(column, Math::abs)))
                    .limit(4)
                    .filter(j -> Math.abs(column[j]) > top / 2)
                    .mapToObj(j -> table.variables().get(j) + (column[j] < 0 ? " (negatively)" : ""))
                    .toList();
            draft.finding(table.dimensions().get(f)
                    + (top == 0 ? " has no variance." : " loads most on " + Words.list(names) + "."));
        }
    }

    public void likelihood(Likelihood fit) {
        List<Block.Fact> facts = List.of(
                Block.Fact.of("Log-likelihood", fit.logLikelihood(), 2),
                new Block.Fact("Parameters", Words.number(fit.parameters())),
                Block.Fact.of("BIC", fit.bic(), 2));
        draft.add("Fit", new Block.Facts("Fit", facts));
        Fields.Builder fields = Fields.builder().put("parameters", fit.parameters());
        draft.json().put("logLikelihood", fit.logLikelihood());
        draft.json().put("fit", fields.put("bic", fit.bic()).build());
    }

    /** Ends the sentence "The number was ...". */
    public static String how(Dimension dimension) {
        return switch (dimension.rule()) {
            case GIVEN -> "set by the user";
            case EVIDENCE -> "chosen by Minka's (2000) Bayesian evidence";
            case VARIATIONAL_EVIDENCE ->
                "chosen by the evidence of variational Bayesian PCA (Ilin and Raiko 2010), as most cells are missing";
            case LIMITED_EVIDENCE ->
                "the greater of 20 and what parallel analysis found, as Minka's (2000) evidence asked for more";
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
