package org.truefactor.internal.describe.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.RowAttribute;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Chart;
import org.truefactor.result.Section;

/** Named rows as points, which any of their attributes can colour. */
record RowScatter(
        String title,
        String reading,
        List<String> axes,
        double[][] points,
        List<String> names,
        List<RowAttribute> attributes,
        int colouring,
        Marks marks,
        List<Section> tables)
        implements Chart.RowPlot {
    /** More colours cannot be told apart. */
    static final int MOST_GROUPS = 8;

    private static final int RANGES = 5;

    /** What is drawn over the points for a choice of axes. */
    @FunctionalInterface
    interface Marks {
        List<Chart.Mark> on(int across, int up);
    }

    @Override
    public List<String> colourings() {
        return attributes.stream().map(RowAttribute::name).toList();
    }

    @Override
    public Chart.Scatter view(int across, int up, int colour) {
        RowAttribute by =
                colour < 0 ? new RowAttribute("", List.of("Rows"), new double[points.length]) : attributes.get(colour);
        RowAttribute grouped = by.levels().isEmpty() ? ranges(by) : commonest(by);
        List<Chart.Series> groups = new ArrayList<>();
        for (int level = 0; level <= grouped.levels().size(); level++) {
            double wanted = level < grouped.levels().size() ? level : Double.NaN;
            int[] rows = IntStream.range(0, points.length)
                    .filter(i -> Double.compare(grouped.values()[i], wanted) == 0
                            && Double.isFinite(points[i][across] + points[i][up]))
                    .toArray();
            if (rows.length > 0 || (by.levels().isEmpty() && !Double.isNaN(wanted))) {
                groups.add(new Chart.Series(
                        Double.isNaN(wanted) ? "(missing)" : grouped.levels().get(level),
                        Vectors.of(rows.length, r -> points[rows[r]][across]),
                        Vectors.of(rows.length, r -> points[rows[r]][up]),
                        Arrays.stream(rows)
                                .mapToObj(i -> names.get(i) + (colour < 0 ? "" : "; " + by.name() + ": " + by.text(i)))
                                .toList()));
            }
        }
        String caption = reading + (colour < 0 ? "" : " Colour shows " + by.name() + ".");
        int grades = by.levels().isEmpty() ? grouped.levels().size() : 0;
        return new Chart.Scatter(title, caption, axes.get(across), axes.get(up), groups, marks.on(across, up), grades);
    }

    /** Each of a few values, or else ranges that hold about equally many rows. */
    private static RowAttribute ranges(RowAttribute numbers) {
        double[] sorted = Arrays.stream(numbers.values())
                .filter(Double::isFinite)
                .map(value -> value + 0.0)
                .sorted()
                .toArray();
        double[] distinct = Arrays.stream(sorted).distinct().toArray();
        double[] starts = distinct.length <= MOST_GROUPS
                ? distinct
                : IntStream.range(0, RANGES)
                        .mapToDouble(r -> sorted[r * sorted.length / RANGES])
                        .distinct()
                        .toArray();
        List<String> labels = new ArrayList<>();
        for (int r = 0; r < starts.length; r++) {
            double end = distinct[
                    (r + 1 < starts.length ? Arrays.binarySearch(distinct, starts[r + 1]) : distinct.length) - 1];
            labels.add(Words.number(starts[r]) + (end > starts[r] ? " to " + Words.number(end) : ""));
        }
        return new RowAttribute(
                numbers.name(),
                labels,
                Vectors.map(
                        numbers.values(),
                        value -> Double.isFinite(value)
                                ? (double) Arrays.stream(starts)
                                                .filter(start -> start <= value)
                                                .count()
                                        - 1
                                : Double.NaN));
    }

    /** The rarest of many levels are joined. */
    private static RowAttribute commonest(RowAttribute labelled) {
        if (labelled.levels().size() <= MOST_GROUPS) {
            return labelled;
        }
        double[] sizes = new double[labelled.levels().size()];
        Arrays.stream(labelled.values()).filter(level -> level >= 0).forEach(level -> sizes[(int) level]++);
        List<Integer> kept = Arrays.stream(Vectors.descending(sizes))
                .limit(MOST_GROUPS - 1)
                .sorted()
                .boxed()
                .toList();
        List<String> labels = Stream.concat(kept.stream().map(labelled.levels()::get), Stream.of("(others)"))
                .toList();
        return new RowAttribute(
                labelled.name(),
                labels,
                Vectors.map(
                        labelled.values(),
                        level -> Double.isNaN(level)
                                ? level
                                : kept.contains((int) level) ? kept.indexOf((int) level) : kept.size()));
    }
}
