package org.truefactor.internal.describe.robust;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.robust.OutlyingCells;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.robust.RobustModel;
import org.truefactor.robust.RobustPca;
import org.truefactor.text.Fields;

/** Describes a robust PCA, and the cells that it marks. */
public final class RobustReport {
    private RobustReport() {}

    public static Report of(RobustModel model, Settings settings, Dimension dimension, OutlyingCells marked) {
        String how = ComponentText.how(dimension)
                + (dimension.rule() == Dimension.Rule.GIVEN ? "" : ", with extreme cells winsorised");
        boolean standardized = settings.get(RobustPca.STANDARDIZE);
        Loadings table = model.loadingTable().orElseThrow();
        double cells = Vectors.sum(marked.byVariable());

        String rule = "more than " + Words.number(settings.get(RobustPca.OUTLIER_CUTOFF))
                + " robust standard deviations from the model";
        String found = Words.count(cells, "cell") + " (" + Words.percent(marked.share()) + ") in "
                + Words.count(marked.rows(), "row");
        String number = Words.count(model.dimensions(), "component") + ". The number was " + how + ".";
        List<String> findings = new ArrayList<>();
        findings.add("Robust PCA has " + number);
        findings.add(cells == 0 ? "No cell lies " + rule + "." : "Outlying, being " + rule + ": " + found + ".");
        findings.addAll(ComponentText.leaders(table));
        List<Section> sections = new ArrayList<>(ComponentText.loadings(
                table, standardized, "The change in each variable along a component of variance 1, unrotated."));
        sections.add(new Section("Outlying cells", outliers(model, marked)));
        String scaling = standardized ? "scaled by their robust spread" : ComponentText.scaling(false);
        sections.add(ComponentText.conventions(
                new Block.Fact("Data", ComponentText.size(model.info()) + ", " + scaling),
                new Block.Fact("Noise", "Laplace in each cell, with scale " + Words.number(model.noiseScale())),
                new Block.Fact(
                        "Estimation", "variational EM; repeated without the grossest cells if they inflate the noise"),
                new Block.Fact("Number of components", how),
                new Block.Fact("Outlying cells", rule + "; rows are counted once, whatever their weight"),
                ComponentText.ORDER));
        String methods = "Robust PCA with Laplace noise (Gao 2008) was fitted by variational EM to "
                + ComponentText.size(model.info()) + ", " + scaling + ". It has " + number + " Cells " + rule
                + " were marked as outlying: " + found + ".";
        return Report.on(
                model,
                RobustPca.METHOD.title(),
                findings,
                sections,
                methods,
                Fields.builder()
                        .put("loadings", model.loadings())
                        .put("noiseScale", model.noiseScale())
                        .put("outlyingCells", cells)
                        .put("outlyingRows", marked.rows())
                        .put("outlyingByVariable", marked.byVariable())
                        .put("limits", model.limits())
                        .build());
    }

    private static List<Block> outliers(RobustModel model, OutlyingCells marked) {
        List<String> names = model.info().variables().names();
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Grid(
                "By variable",
                "Variable",
                names,
                List.of("Outlying cells", "Residual limit"),
                Matrices.transpose(new double[][] {marked.byVariable(), model.limits()}),
                Block.Style.GENERAL));
        List<OutlyingCells.OutlyingCell> listed = marked.worst();
        if (!listed.isEmpty()) {
            blocks.add(new Block.Grid(
                    "The most outlying cells",
                    "Cell",
                    listed.stream()
                            .map(cell -> "Row " + cell.row() + ", " + names.get(cell.column()))
                            .toList(),
                    List.of("Value", "Expected"),
                    listed.stream()
                            .map(cell -> new double[] {cell.value(), cell.expected()})
                            .toArray(double[][]::new),
                    Block.Style.GENERAL));
        }
        return blocks;
    }
}
