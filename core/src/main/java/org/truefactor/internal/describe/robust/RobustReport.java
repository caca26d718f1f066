package org.truefactor.internal.describe.robust;

import java.util.List;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.robust.OutlyingCells;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.result.Report;
import org.truefactor.robust.RobustModel;
import org.truefactor.robust.RobustPca;

/** Describes a robust PCA, and the cells that it marks. */
public final class RobustReport {
    private static final String CELLS = "Outlying cells";

    private RobustReport() {}

    public static Report of(
            RobustModel model, Settings settings, Dimension dimension, boolean refitted, OutlyingCells marked) {
        String how = ComponentText.how(dimension)
                + (dimension.rule() == Dimension.Rule.GIVEN
                        ? ""
                        : ", on cells winsorised at 3 robust standard deviations");
        boolean standardized = settings.get(RobustPca.STANDARDIZE);

        double cells = Vectors.sum(marked.byVariable());

        String rule = "more than " + Words.number(settings.get(RobustPca.OUTLIER_CUTOFF))
                + " robust standard deviations from the model";
        String found = Words.count(cells, "cell") + " (" + Words.percent(marked.share()) + ") in "
                + Words.count(marked.rows(), "row");
        String estimation = "on cells winsorised at 8 robust standard deviations"
                + (refitted
                        ? ", and again without the cells whose residuals passed 5, as they inflated the noise"
                        : "");
        String number = Words.count(model.dimensions(), "component") + ". The number was " + how + ".";

        ComponentText text =
                new ComponentText(model, standardized ? "scaled by their robust spread" : ComponentText.scaling(false));
        ReportDraft draft = text.draft();
        draft.finding("Robust PCA has " + number);
        draft.finding(cells == 0 ? "No cell lies " + rule + "." : "Outlying, being " + rule + ": " + found + ".");
        text.leaders(model.loadings());
        String reading = "The change in each variable along a component of variance 1, unrotated.";
        text.byComponent("Loadings", model.loadings(), standardized, reading);
        List<String> names = model.info().variables().names();
        double[][] byVariable = Matrices.transpose(new double[][] {marked.byVariable(), model.limits()});
        List<String> columns = List.of("Outlying cells", "Residual limit");
        draft.add(CELLS, ComponentText.grid("By variable", "Variable", names, columns, byVariable));
        if (cells > 0) {
            List<String> places = marked.worst().stream()
                    .map(cell -> "Row " + cell.row() + ", " + names.get(cell.column()))
                    .toList();
            double[][] values = marked.worst().stream()
                    .map(cell -> new double[] {cell.value(), cell.expected()})
                    .toArray(double[][]::new);
            draft.add(
                    CELLS,
                    ComponentText.grid(
                            "The most outlying cells", "Cell", places, List.of("Value", "Expected"), values));
        }
        text.convention("Noise", "Laplace in each cell, with scale " + Words.number(model.noiseScale()));
        text.convention("Estimation", "variational EM, " + estimation);
        text.convention("Number of components", how);
        text.convention(CELLS, rule + "; rows are counted once, whatever their weight");
        text.usualOrder();
        draft.json()
                .put("loadings", model.loadings())
                .put("noiseScale", model.noiseScale())
                .put("outlyingCells", cells)
                .put("outlyingRows", marked.rows())
                .put("outlyingByVariable", marked.byVariable())
                .put("limits", model.limits());
        return text.finish(
                RobustPca.METHOD,
                "Robust PCA with Laplace noise (Gao 2008) was fitted to " + text.data()
                        + ". Estimation was by variational EM, " + estimation + ". It has " + number + " Cells " + rule
                        + " were marked as outlying: " + found + ".");
    }
}
