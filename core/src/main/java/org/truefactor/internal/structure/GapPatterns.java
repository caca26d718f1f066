package org.truefactor.internal.structure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;

/** Centred rows, each with the constant 1 at its end and 0 in its gaps, in runs that have the same gaps. */
final class GapPatterns {
    private static final int MOST_ROWS = 512;
    private static final int MOST_TASKS = 4;

    /**
     * Rows with the same gaps.
     *
     * @param multipliers what each row's score is multiplied by in the sandwich
     */
    record Run(int[] gaps, double[][] rows, double[] weights, double[] multipliers) {}

    private final List<Run> runs = new ArrayList<>();

    GapPatterns(Dataset data, double[] centres) {
        Rows rows = data.rows();
        Map<BitSet, List<Integer>> alike = new LinkedHashMap<>();
        double[][] centred = new double[rows.count()][];
        for (int i = 0; i < centred.length; i++) {
            BitSet gaps = new BitSet();
            centred[i] = Arrays.copyOf(rows.values()[i], centres.length + 1);
            for (int j = 0; j < centres.length; j++) {
                centred[i][j] -= centres[j];
                if (Double.isNaN(centred[i][j])) {
                    gaps.set(j);
                    centred[i][j] = 0;
                }
            }
            centred[i][centres.length] = 1;
            alike.computeIfAbsent(gaps, key -> new ArrayList<>()).add(i);
        }
        // A frequency stands for so many independent rows; a sampling weight magnifies one.
        boolean frequencies = data.weights().whole();
        alike.forEach((gaps, all) -> {
            for (int from = 0; from < all.size(); from += MOST_ROWS) {
                int[] run = all.subList(from, Math.min(all.size(), from + MOST_ROWS)).stream()
                        .mapToInt(i -> i)
                        .toArray();
                double[] weights = Vectors.select(rows.weights(), run);
                runs.add(new Run(
                        gaps.stream().toArray(),
                        Matrices.rows(centred, run),
                        weights,
                        frequencies ? Vectors.map(weights, Math::sqrt) : weights));
            }
        });
    }

    List<Run> runs() {
        return runs;
    }

    /** Sums a matrix over a few shares of the runs, each of which one thread takes. */
    double[][] sum(double operations, Function<List<Run>, double[][]> share) {
        int tasks = Math.min(MOST_TASKS, runs.size());
        List<double[][]> parts = Parallel.map(
                tasks,
                operations,
                task -> share.apply(IntStream.iterate(task, i -> i < runs.size(), i -> i + tasks)
                        .mapToObj(runs::get)
                        .toList()));
        parts.subList(1, tasks).forEach(part -> Matrices.addTo(parts.get(0), 1, part));
        return parts.get(0);
    }
}
