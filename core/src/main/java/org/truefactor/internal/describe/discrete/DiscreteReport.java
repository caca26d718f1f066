package org.truefactor.internal.describe.discrete;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.truefactor.data.Schema;
import org.truefactor.discrete.DiscreteAnalysis;
import org.truefactor.discrete.DiscreteModel;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a latent discrete analysis. */
public final class DiscreteReport {
    private DiscreteReport() {}

    /** Takes the weight of the hidden answers, and the shares of them that the model and the modes predicted. */
    public static Report of(
            DiscreteModel model, Dimension dimension, double bound, double answers, double accuracy, double baseline) {
        Loadings table = model.loadingTable().orElseThrow();
        String number =
                Words.count(model.dimensions(), "component") + ". The number was " + ComponentText.how(dimension) + ".";
        List<String> findings = new ArrayList<>(List.of("Latent discrete analysis has " + number));
        String tested = answers > 0
                ? "Refitted with " + Words.count(Math.rint(answers), "answer") + " hidden, it predicted "
                        + Words.percent(accuracy) + " of them; each column's commonest answer predicted "
                        + Words.percent(baseline) + "."
                : "";
        if (!tested.isEmpty()) {
            findings.add(tested);
        }
        findings.addAll(ComponentText.leaders(rising(table, model.info().variables())));
        List<Section> sections = new ArrayList<>(
                ComponentText.loadings(
                        table,
                        false,
                        "A level's loading is how much its log odds rise along the component, beside those of its column's other levels; a column's loadings sum to 0. A numeric column's is in standard deviations."));
        sections.add(ComponentText.conventions(
                new Block.Fact("Data", ComponentText.size(model.info())),
                new Block.Fact("Nominal and ordinal columns", "a softmax over the levels, whose order is not used"),
                new Block.Fact("Numeric columns", "standardised, each with its own Gaussian noise of at least 0.005"),
                new Block.Fact(
                        "Estimation", "variational EM with Bohning's bound, which shrinks the loadings somewhat"),
                new Block.Fact("Lower bound on the log-likelihood", Words.fixed(bound, 2)),
                new Block.Fact("Number of components", ComponentText.how(dimension)),
                new Block.Fact(
                        "Order and sign",
                        "largest sum of squared loadings first; each component's largest loading is positive")));
        String methods =
                "A latent Gaussian model with a softmax likelihood for categorical variables (Khan, Marlin, Bouchard and Murphy 2010) was fitted by variational EM to "
                        + ComponentText.size(model.info()) + ". It has " + number
                        + (tested.isEmpty() ? "" : " " + tested);
        return Report.on(
                model,
                DiscreteAnalysis.METHOD.title(),
                findings,
                sections,
                methods,
                Fields.builder()
                        .put("levels", table.variables())
                        .put("levelLoadings", table.pattern())
                        .put("logLikelihoodBound", bound)
                        .put("heldOutAccuracy", accuracy)
                        .put("heldOutModeAccuracy", baseline)
                        .build());
    }

    /** Leaves out the levels that grow less likely, which only mirror the others of their column. */
    private static Loadings rising(Loadings table, Schema variables) {
        double[] least = variables.columns().stream()
                .flatMapToDouble(column -> column.hasLevels()
                        ? Arrays.stream(new double[column.levels().size()])
                        : DoubleStream.of(Double.NEGATIVE_INFINITY))
                .toArray();
        double[][] pattern = Matrices.of(
                least.length, table.dimensions().size(), (c, f) -> Math.max(least[c], table.pattern()[c][f]));
        return new Loadings(table.variables(), table.dimensions(), pattern, table.correlations(), table.variances());
    }
}
