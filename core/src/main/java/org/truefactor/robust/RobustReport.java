package org.truefactor.robust;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.truefactor.components.Components;
import org.truefactor.components.Dimension;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Applier;
import org.truefactor.model.Loadings;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.run.Job;
import org.truefactor.text.Fields;

/** Describes a robust PCA, and the cells that it marks. */
final class RobustReport {
    private static final int BLOCK = 4096;
    private static final int MOST_LISTED = 20;

    private final RobustModel model;
    private final double[] marked;
    private final PriorityQueue<Cell> worst = new PriorityQueue<>(Comparator.comparingDouble(Cell::excess));
    private double markedRows;

    /** A marked cell; its excess is its residual over the column's limit. */
    private record Cell(long row, int column, double value, double expected, double excess) {}

    private RobustReport(RobustModel model) {
        this.model = model;
        marked = new double[model.info().variables().size()];
    }

    static Report of(RobustFit fit, Dataset data, Settings settings) {
        RobustReport report = new RobustReport(fit.model());
        report.mark((Table) data.input());
        return report.describe(fit.dimension(), data, settings);
    }

    /** Reads the table again, so that rows keep their numbers where some were left out of the fit. */
    private void mark(Table table) {
        List<double[]> block = new ArrayList<>();
        List<Long> numbers = new ArrayList<>();
        long[] number = {0};
        table.read((row, weight) -> {
            number[0]++;
            if (weight > 0) {
                block.add(row.clone());
                numbers.add(number[0]);
            }
            if (block.size() == BLOCK) {
                mark(block, numbers);
            }
        });
        mark(block, numbers);
    }

    private void mark(List<double[]> block, List<Long> numbers) {
        Job.progress("Marking outlying cells", Double.NaN);
        double[][] scores = Applier.of(model, model.info().variables(), List.of(Output.SCORES))
                .apply(block.toArray(double[][]::new));
        double[] limits = model.limits();
        for (int i = 0; i < scores.length; i++) {
            double[] row = block.get(i);
            double[] expected = model.expected(scores[i]);
            boolean any = false;
            for (int j = 0; j < row.length; j++) {
                double size = Math.abs(row[j] - expected[j]);
                if (size > limits[j]) {
                    any = true;
                    marked[j]++;
                    worst.add(new Cell(numbers.get(i), j, row[j], expected[j], size / limits[j]));
                }
                if (worst.size() > MOST_LISTED) {
                    worst.remove();
                }
            }
            markedRows += any ? 1 : 0;
        }
        block.clear();
        numbers.clear();
    }

    private Report describe(Dimension dimension, Dataset data, Settings settings) {
        boolean standardized = settings.get(RobustPca.STANDARDIZE);
        Loadings table = model.loadingTable().orElseThrow();
        double cells = Vectors.sum(marked);
        double observed = (double) data.rows().count() * marked.length
                - (double) data.rows().gaps();
        String rule = "more than " + Words.number(settings.get(RobustPca.OUTLIER_CUTOFF))
                + " robust standard deviations from the model";
        String found = Words.count(cells, "cell") + " (" + Words.percent(cells / observed) + ") in "
                + Words.count(markedRows, "row");
        String number = Words.count(model.dimensions(), "component") + ". The number was " + dimension.how() + ".";
        List<String> findings = new ArrayList<>();
        findings.add("Robust PCA has " + number);
        findings.add(cells == 0 ? "No cell lies " + rule + "." : "Outlying, being " + rule + ": " + found + ".");
        findings.addAll(Components.leaders(table));
        List<Section> sections = new ArrayList<>(Components.loadings(
                table, standardized, "The change in each variable along a component of variance 1, unrotated."));
        sections.add(new Section("Outlying cells", outliers(table.variables())));
        String scaling = standardized ? "scaled by their robust spread" : Components.scaling(false);
        sections.add(Components.conventions(
                new Block.Fact("Data", Components.size(model.info()) + ", " + scaling),
                new Block.Fact("Noise", "Laplace in each cell, with scale " + Words.number(model.noiseScale())),
                new Block.Fact(
                        "Estimation", "variational EM; repeated without the grossest cells if they inflate the noise"),
                new Block.Fact("Number of components", dimension.how()),
                new Block.Fact("Outlying cells", rule + "; rows are counted once, whatever their weight"),
                Components.ORDER));
        String methods = "Robust PCA with Laplace noise (Gao 2008) was fitted by variational EM to "
                + Components.size(model.info()) + ", " + scaling + ". It has " + number + " Cells " + rule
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
                        .put("outlyingRows", markedRows)
                        .put("outlyingByVariable", marked)
                        .put("limits", model.limits())
                        .build());
    }

    private List<Block> outliers(List<String> names) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Grid(
                "By variable",
                "Variable",
                names,
                List.of("Outlying cells", "Residual limit"),
                Matrices.transpose(new double[][] {marked, model.limits()}),
                Block.Style.GENERAL));
        List<Cell> listed = worst.stream()
                .sorted(Comparator.comparingDouble(Cell::excess).reversed())
                .toList();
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
