package org.truefactor.internal.describe.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.result.RowSample;
import org.truefactor.internal.result.RowScores;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.result.Chart;

/** The charts that show rows: scores, clusters or classes, and T2 against Q. */
public record RowCharts(Model model, Schema schema, RowScores rows) {
    private static final int MOST_GROUPS = 8;
    private static final int MOST_ARROWS = 10;

    /** The column that colours the points, and each row's level in it. */
    private record Colours(Column column, double[] levels) {}

    public List<Chart> charts() {
        Chart first = rows.groups().map(this::memberships).orElseGet(this::scores);
        return largest(rows.distances(), 3) > 0 ? List.of(first, distances()) : List.of(first);
    }

    private Chart scores() {
        Optional<Colours> colours = carriedColours();
        String caption = points()
                + colours.map(by -> " Colour shows " + by.column().name() + ", which was not analysed.")
                        .orElse("");
        if (rows.axes().size() == 1) {
            return new Chart.Scatter(
                    "Scores",
                    caption + " With one dimension, the rows are shown in the order of their scores.",
                    rows.axes().get(0),
                    "Share of rows with a lower score",
                    groups(ranked(Matrices.column(rows.scores(), 0)), colours),
                    List.of());
        }
        List<Chart.Mark> arrows =
                model.loadingTable().map(table -> arrows(table, rows.scores())).orElse(List.of());
        if (!arrows.isEmpty()) {
            int p = model.loadingTable().orElseThrow().variables().size();
            caption += " Arrows are the standardised loadings, all stretched alike."
                    + LoadingOrder.cut(arrows.size(), p, "strongest", "variable");
        }
        String title = arrows.isEmpty() ? "Scores" : "Scores and loadings (biplot)";
        return new Chart.Scatter(
                title, caption, rows.axes().get(0), rows.axes().get(1), groups(rows.scores(), colours), arrows);
    }

    private Chart memberships(Column groups) {
        return new Chart.Scatter(
                "Rows by their most probable cluster or class",
                points() + " The axes are these rows' first two principal components, so groups that"
                        + " overlap here may lie apart in other directions.",
                rows.axes().get(0),
                rows.axes().get(1),
                groups(rows.scores(), Optional.of(new Colours(groups, rows.group()))),
                List.of());
    }

    private Chart distances() {
        double[][] distances = rows.distances();
        return new Chart.Scatter(
                "Unusual rows: T2 against Q",
                points() + " A row right of the dashed line is extreme along the model's dimensions; a row"
                        + " above it does not follow the model. The lines are the 95% limits for a row without gaps.",
                "Hotelling's T2",
                "Squared residual Q",
                groups(distances, carriedColours()),
                List.of(new Chart.Mark(
                        Chart.Mark.Kind.LIMITS, "95% limit", largest(distances, 2), largest(distances, 3))));
    }

    private String points() {
        RowSample sample = rows.sample();
        int count = sample.rows().length;
        return (count < sample.of()
                        ? "Each point is one of a random " + count + " of the " + sample.of() + " rows"
                        : "Each point is a row")
                + (Arrays.stream(sample.weights()).anyMatch(weight -> weight != 1) ? ", whatever its weight." : ".");
    }

    private static List<Chart.Mark> arrows(Loadings table, double[][] scores) {
        double[][] loadings = LoadingOrder.standardized(table);
        double reach = Math.max(largest(loadings, 0) / largest(scores, 0), largest(loadings, 1) / largest(scores, 1));
        if (!(reach > 0 && Double.isFinite(reach))) {
            return List.of();
        }
        double stretch = 0.8 / reach;
        return Arrays.stream(LoadingOrder.strongest(loadings, 2, MOST_ARROWS))
                .mapToObj(j -> new Chart.Mark(
                        Chart.Mark.Kind.ARROW,
                        table.variables().get(j),
                        stretch * loadings[j][0],
                        stretch * loadings[j][1]))
                .toList();
    }

    /** The last nominal column that the model does not read, if it has few enough levels to tell by colour. */
    private Optional<Colours> carriedColours() {
        for (int j = schema.size() - 1; j >= 0; j--) {
            Column column = schema.column(j);
            if (column.kind() == Column.Kind.NOMINAL
                    && column.levels().size() > 1
                    && column.levels().size() <= MOST_GROUPS
                    && model.info().variables().indexOf(column.name()) < 0) {
                return Optional.of(
                        new Colours(column, Matrices.column(rows.sample().rows(), j)));
            }
        }
        return Optional.empty();
    }

    /** Splits the points whose first two coordinates are known by colour. The smallest of many groups are joined. */
    private static List<Chart.Series> groups(double[][] points, Optional<Colours> colours) {
        List<String> labels = colours.map(by -> by.column().levels()).orElse(List.of("Rows"));
        double[] levels = colours.map(Colours::levels).orElse(new double[points.length]);
        double[] sizes = new double[labels.size()];
        Arrays.stream(levels).filter(level -> level >= 0).forEach(level -> sizes[(int) level]++);
        int[] named = Arrays.stream(Vectors.descending(sizes))
                .limit(labels.size() > MOST_GROUPS ? MOST_GROUPS - 1 : MOST_GROUPS)
                .sorted()
                .toArray();
        List<Chart.Series> groups = new ArrayList<>();
        for (int level : named) {
            groups.add(series(labels.get(level), points, i -> levels[i] == level));
        }
        groups.add(series(
                named.length < labels.size() ? "(others)" : "(missing)",
                points,
                i -> Double.isNaN(levels[i]) || Arrays.binarySearch(named, (int) levels[i]) < 0));
        groups.removeIf(group -> group.x().length == 0);
        return groups;
    }

    private static Chart.Series series(String name, double[][] points, IntPredicate member) {
        double[][] kept = IntStream.range(0, points.length)
                .filter(i -> member.test(i) && Double.isFinite(points[i][0] + points[i][1]))
                .mapToObj(i -> points[i])
                .toArray(double[][]::new);
        return new Chart.Series(name, Matrices.column(kept, 0), Matrices.column(kept, 1));
    }

    private static double[][] ranked(double[] scores) {
        double[] known = Arrays.stream(scores).filter(Double::isFinite).toArray();
        return Arrays.stream(scores)
                .mapToObj(score -> new double[] {
                    score,
                    (double) Arrays.stream(known).filter(other -> other < score).count() / known.length
                })
                .toArray(double[][]::new);
    }

    private static double largest(double[][] values, int column) {
        return Arrays.stream(values)
                .mapToDouble(row -> Math.abs(row[column]))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }
}
