package org.truefactor.internal.describe.components;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaModel;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a PCA. */
public final class PcaReport {
    private PcaReport() {}

    public static Report of(PcaModel model, Settings settings, boolean gaps) {
        boolean standardized = settings.get(Pca.STANDARDIZE);
        Loadings table = model.loadingTable().orElseThrow();
        double[] eigenvalues = model.eigenvalues();
        double total = Vectors.sum(table.variances());
        double share = Math.min(1, Vectors.sum(eigenvalues) / total);
        String kept =
                Words.count(model.dimensions(), "component") + ", holding " + Words.percent(share) + " of the variance";
        String how = settings.find(Pca.COMPONENTS).isPresent()
                ? "set by the user"
                : share < settings.get(Pca.VARIANCE) - 1e-9
                        ? "the most that so few rows allow, the rest of the variance being that of the gaps"
                        : "the fewest that hold " + Words.percent(settings.get(Pca.VARIANCE)) + " of the variance";
        String matrix = standardized ? "correlation matrix" : "covariance matrix";

        List<String> findings = new ArrayList<>();
        findings.add("PCA keeps " + kept + ". The number was " + how + ".");
        findings.addAll(ComponentText.leaders(table));
        findings.add(
                "These are components, not factors: they hold each column's noise as well as what the columns share.");

        List<Section> sections = new ArrayList<>();
        sections.add(Section.of("Variance", ComponentText.variances(eigenvalues, eigenvalues, total)));
        sections.addAll(ComponentText.loadings(
                table,
                standardized,
                "Each eigenvector times the root of its eigenvalue, unrotated"
                        + (standardized ? ": the correlations of the variables with the components." : ".")));
        sections.add(Section.of(
                "Eigenvectors",
                new Block.Note("A score is the sum of these weights times the row's "
                        + (standardized ? "standardised" : "centred") + " values."),
                new Block.Grid(
                        "Eigenvectors",
                        "Variable",
                        table.variables(),
                        table.dimensions(),
                        model.eigenvectors(),
                        Block.Style.CORRELATION)));
        sections.add(ComponentText.conventions(
                new Block.Fact("Data", ComponentText.size(model.info()) + ", " + ComponentText.scaling(standardized)),
                new Block.Fact("Matrix", (gaps ? "expected " : "") + matrix),
                new Block.Fact("Number of components", how),
                new Block.Fact("Divisor", "n - 1"),
                ComponentText.ORDER,
                new Block.Fact("Scores", "projections on the eigenvectors, with the eigenvalues as variances"),
                new Block.Fact(
                        "Scores with gaps", "least squares on the observed cells, shrunk where those are too few")));
        String methods = "Principal component analysis of the " + matrix + " of " + ComponentText.size(model.info())
                + " kept " + kept + "; the number was " + how + ". The components were not rotated."
                + (gaps
                        ? " As the table has gaps, the matrix is the one expected under probabilistic PCA (Tipping and Bishop 1999) given the observed cells."
                        : "");
        return Report.on(
                model,
                Pca.METHOD.title(),
                findings,
                sections,
                methods,
                Fields.builder()
                        .put("loadings", model.loadings())
                        .put("eigenvalues", eigenvalues)
                        .put("eigenvectors", model.eigenvectors())
                        .put("totalVariance", total)
                        .put("explainedShare", share)
                        .build());
    }
}
