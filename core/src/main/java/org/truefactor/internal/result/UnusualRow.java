package org.truefactor.internal.result;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;

/**
 * A row beyond the limit of T2 or of Q.
 *
 * @param row its position among the rows of a {@link RowScores}
 * @param offModel whether Q is further beyond its limit than T2
 * @param deviations for each variable, how far the cell lies from what the model rebuilds if the row is off the model,
 *     and otherwise from the median; in robust standard deviations of that distance, and 0 for a gap
 */
public record UnusualRow(int row, boolean offModel, double[] deviations) {
    private static final double MAD_TO_SD = 1.4826;

    /** The worst first, by the larger of T2 and Q as a multiple of its limit. */
    public static List<UnusualRow> worst(Model model, Schema schema, RowScores scores, int most) {
        double[][] distances = scores.distances();
        double[] ratios = Vectors.of(
                distances.length,
                i -> Math.max(ExtremeRows.ratio(distances[i], 0), ExtremeRows.ratio(distances[i], 1)));
        int[] worst = Arrays.stream(Vectors.descending(ratios))
                .filter(i -> ratios[i] > 1)
                .limit(most)
                .toArray();
        if (worst.length == 0) {
            return List.of();
        }
        int[] variables = model.info().variables().names().stream()
                .mapToInt(schema::indexOf)
                .toArray();
        double[][] cells = Matrices.mapRows(scores.rows(), row -> Vectors.select(row, variables));
        double[][] residuals =
                Applier.of(model, schema, List.of(Output.RECONSTRUCTION)).apply(scores.rows());
        Arrays.setAll(residuals, i -> Vectors.minus(cells[i], residuals[i]));
        Supplier<double[][]> fromModel = new Lazy<>(() -> standardized(residuals, worst));
        Supplier<double[][]> fromMedian = new Lazy<>(() -> standardized(cells, worst));
        return IntStream.range(0, worst.length)
                .mapToObj(w -> {
                    boolean off = ExtremeRows.ratio(distances[worst[w]], 1) == ratios[worst[w]];
                    return new UnusualRow(worst[w], off, (off ? fromModel : fromMedian).get()[w]);
                })
                .toList();
    }

    /** Where most cells are equal, the mean distance from the median stands in for the median distance. */
    private static double[][] standardized(double[][] values, int[] wanted) {
        double[][] standard = Matrices.zeros(wanted.length, Matrices.columns(values));
        for (int j = 0; j < Matrices.columns(values); j++) {
            double[] known = Arrays.stream(Matrices.column(values, j))
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            double median = known.length == 0 ? 0 : known[known.length / 2];
            double[] sizes = Arrays.stream(known)
                    .map(value -> Math.abs(value - median))
                    .sorted()
                    .toArray();
            double typical = sizes.length == 0 ? 0 : sizes[sizes.length / 2];
            double spread = MAD_TO_SD * (typical > 0 ? typical : Vectors.sum(sizes) / sizes.length);
            for (int w = 0; w < wanted.length; w++) {
                double deviation = (values[wanted[w]][j] - median) / spread;
                standard[w][j] = Double.isFinite(deviation) ? deviation : 0;
            }
        }
        return standard;
    }
}
