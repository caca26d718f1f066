package org.truefactor.internal.scale;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.VariableInfo;
import org.truefactor.internal.data.PlainNumber;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.model.Transform;

/**
 * Which items make up each factor's scale.
 *
 * @param keys factors by variables: 1 for an item, -1 for a reversed one, and otherwise 0
 */
public record ScaleKeys(List<String> factors, double[][] keys) {
    /** Each variable goes to the factor on which it loads most, and at least 0.3. A general factor, first, takes all. */
    public static ScaleKeys byLargestLoading(Loadings loadings, boolean general) {
        double[][] pattern = loadings.pattern();
        int first = general ? 1 : 0;
        int[] homes = Arrays.stream(pattern).mapToInt(row -> home(row, first)).toArray();
        return new ScaleKeys(
                loadings.dimensions(),
                Matrices.of(
                        loadings.dimensions().size(),
                        pattern.length,
                        (f, j) -> f < first || homes[j] == f ? Math.signum(pattern[j][f]) : 0));
    }

    /** Each variable goes to every factor on which the model lets it load. */
    public static ScaleKeys byModel(Loadings loadings) {
        return new ScaleKeys(
                loadings.dimensions(),
                Matrices.mapRows(Matrices.transpose(loadings.pattern()), row -> Vectors.map(row, Math::signum)));
    }

    public int[] items(int factor) {
        return IntStream.range(0, keys[factor].length)
                .filter(j -> keys[factor][j] != 0)
                .toArray();
    }

    /** The variables whose number of loadings of at least 0.3, from the factor {@code first} on, passes a test. */
    public static List<String> withSalient(Loadings loadings, int first, IntPredicate count) {
        double[][] pattern = loadings.pattern();
        return IntStream.range(0, pattern.length)
                .filter(j -> count.test((int) Arrays.stream(pattern[j])
                        .skip(first)
                        .filter(l -> Math.abs(l) >= Loadings.SALIENT)
                        .count()))
                .mapToObj(loadings.variables()::get)
                .toList();
    }

    /** Whether a model of these variables knows their ends, as reversing an item needs. Format 1 did not keep them. */
    public static boolean reversible(Schema variables) {
        return IntStream.range(0, variables.size())
                .allMatch(j -> variables.info(j).range().isPresent());
    }

    /**
     * The mean of each scale's answered items, or NaN where fewer than half were answered. A reversed item is the sum of
     * its scale's ends less the answer.
     */
    public Transform means(Schema variables) {
        int[][] items = new int[keys.length][];
        Arrays.setAll(items, this::items);
        double[] origins = Vectors.of(variables.size(), j -> origin(variables.column(j)));
        double[] ends = Vectors.of(variables.size(), j -> {
            VariableInfo.Span span =
                    variables.info(j).scale().or(variables.info(j)::range).orElseThrow();
            return span.least() + span.most();
        });
        return new Transform(
                factors.stream().map(name -> Column.numeric(name + "_mean")).toList(),
                rows -> Matrices.mapRows(
                        rows,
                        row -> Vectors.of(keys.length, f -> {
                            double sum = 0;
                            int answered = 0;
                            for (int j : items[f]) {
                                if (!Double.isNaN(row[j])) {
                                    sum += origins[j] + (keys[f][j] < 0 ? ends[j] - row[j] : row[j]);
                                    answered++;
                                }
                            }
                            return 2 * answered >= items[f].length ? sum / answered : Double.NaN;
                        })));
    }

    /** Ordered labels are held from 0, and are reported from 1, or from their first number. */
    static double origin(Column column) {
        if (!column.hasLevels()) {
            return 0;
        }
        double first = PlainNumber.parse(column.levels().get(0));
        double last = PlainNumber.parse(column.levels().get(column.levels().size() - 1));
        return last - first == column.levels().size() - 1 ? first : 1;
    }

    /** The factor, from {@code first} on, with the largest loading if that is at least 0.3; otherwise -1. */
    public static int home(double[] loadings, int first) {
        int home = Vectors.indexOfLargest(Vectors.map(loadings, Math::abs), first, loadings.length);
        return home < loadings.length && Math.abs(loadings[home]) >= Loadings.SALIENT ? home : -1;
    }
}
