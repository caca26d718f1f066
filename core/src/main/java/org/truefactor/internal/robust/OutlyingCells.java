package org.truefactor.internal.robust;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Applier;
import org.truefactor.model.Output;
import org.truefactor.robust.RobustModel;
import org.truefactor.run.Job;

/** The cells of a table that a robust model marks: counted by variable and by row, and the worst listed. */
public final class OutlyingCells {

    private static final int MOST_LISTED = 20;

    private final double[] marked;
    private final PriorityQueue<OutlyingCell> worst =
            new PriorityQueue<>(Comparator.comparingDouble(OutlyingCell::excess));
    private double markedRows;
    private final double observed;

    /** A marked cell; its excess is its residual over the column's limit. */
    public record OutlyingCell(long row, int column, double value, double expected, double excess) {}

    /** Reads the table again, so that rows keep their numbers where some were left out of the fit. */
    public OutlyingCells(RobustModel model, UnaryOperator<double[]> expected, Dataset data) {
        Rows rows = data.rows();
        double[] limits = model.limits();
        marked = new double[limits.length];
        LongStream.Builder numbers = LongStream.builder();
        long[] number = {1};
        ((Table) data.input()).read((row, weight) -> {
            if (weight > 0 && !Vectors.unobserved(row)) {
                numbers.add(number[0]);
            }
            number[0]++;
        });
        long[] places = numbers.build().toArray();
        Job.progress("Marking outlying cells", Double.NaN);
        double[][] scores = Applier.of(model, model.info().variables(), List.of(Output.SCORES))
                .apply(rows.values());
        for (int i = 0; i < scores.length; i++) {
            double[] row = rows.values()[i];
            double[] fitted = expected.apply(scores[i]);
            int[] outlying = IntStream.range(0, row.length)
                    .filter(j -> Math.abs(row[j] - fitted[j]) > limits[j])
                    .toArray();
            markedRows += Math.min(1, outlying.length);
            for (int j : outlying) {
                marked[j]++;
                worst.add(new OutlyingCell(places[i], j, row[j], fitted[j], Math.abs(row[j] - fitted[j]) / limits[j]));
                if (worst.size() > MOST_LISTED) {
                    worst.remove();
                }
            }
        }
        observed = (double) scores.length * limits.length - (double) rows.gaps();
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
