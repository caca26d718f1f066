package org.truefactor.internal.robust;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.UnaryOperator;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Applier;
import org.truefactor.model.Output;
import org.truefactor.robust.RobustModel;
import org.truefactor.run.Job;

/** The cells of a table that a robust model marks: counted by variable and by row, and the worst listed. */
public final class OutlyingCells {
    private static final int BLOCK = 4096;
    private static final int MOST_LISTED = 20;

    private final RobustModel model;
    private final double[] marked;
    private final PriorityQueue<OutlyingCell> worst =
            new PriorityQueue<>(Comparator.comparingDouble(OutlyingCell::excess));
    private double markedRows;
    private double observed;

    /** A marked cell; its excess is its residual over the column's limit. */
    public record OutlyingCell(long row, int column, double value, double expected, double excess) {}

    /** Takes the table as it was given, so that rows keep their numbers where some were left out of the fit. */
    public OutlyingCells(RobustModel model, UnaryOperator<double[]> expected, Table table) {
        this.model = model;
        marked = new double[model.info().variables().size()];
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
                mark(block, numbers, expected);
            }
        });
        mark(block, numbers, expected);
    }

    private void mark(List<double[]> block, List<Long> numbers, UnaryOperator<double[]> fromScores) {
        Job.progress("Marking outlying cells", Double.NaN);
        double[][] scores = Applier.of(model, model.info().variables(), List.of(Output.SCORES))
                .apply(block.toArray(double[][]::new));
        double[] limits = model.limits();
        for (int i = 0; i < scores.length; i++) {
            double[] row = block.get(i);
            double[] expected = fromScores.apply(scores[i]);
            boolean any = false;
            for (int j = 0; j < row.length; j++) {
                double size = Math.abs(row[j] - expected[j]);
                observed += Double.isNaN(row[j]) ? 0 : 1;
                if (size > limits[j]) {
                    any = true;
                    marked[j]++;
                    worst.add(new OutlyingCell(numbers.get(i), j, row[j], expected[j], size / limits[j]));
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

    public double[] byVariable() {
        return marked.clone();
    }

    public double rows() {
        return markedRows;
    }

    /** Their share of the observed cells. */
    public double share() {
        return Vectors.sum(marked) / observed;
    }

    public List<OutlyingCell> worst() {
        return worst.stream()
                .sorted(Comparator.comparingDouble(OutlyingCell::excess).reversed())
                .toList();
    }
}
