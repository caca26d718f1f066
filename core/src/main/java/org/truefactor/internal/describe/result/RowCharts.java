package org.truefactor.internal.describe.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.result.RowAttribute;
import org.truefactor.internal.result.RowSample;
import org.truefactor.internal.result.RowScores;
import org.truefactor.internal.result.SpectralAxis;
import org.truefactor.internal.result.UnusualRow;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Section;

/** The charts that show rows: scores, clusters or classes, and T2 against Q with the table of unusual rows. */
final class RowCharts {
    private static final int MOST_ARROWS = 10;
    private static final int MOST_UNUSUAL = 10;
    private static final int CAUSES = 3;

    private final Model model;
    private final RowScores rows;
    private final Optional<SpectralAxis> axis;
    private final List<RowAttribute> attributes = new ArrayList<>();
    private final List<String> names;
    private final List<UnusualRow> unusual;

    RowCharts(Model model, Table table, RowScores rows, Optional<SpectralAxis> axis) {
        this.model = model;
        this.rows = rows;
        this.axis = axis;
        attributes.addAll(RowAttribute.all(table, rows));
        names = RowAttribute.rowNames(attributes, model.info().variables(), rows.positions());
        rows.groups().ifPresent(groups -> attributes.add(0, groups));
        unusual = largest(rows.distances(), 3) > 0
                ? UnusualRow.worst(model, table.schema(), rows, MOST_UNUSUAL)
                : List.of();
    }

    List<Chart> charts(boolean withTable) {
        List<Chart> charts = new ArrayList<>(List.of(scores()));
        double[][] distances = rows.distances();
        if (largest(distances, 3) > 0) {
            List<Chart.Mark> marks = new ArrayList<>();
            marks.add(
                    new Chart.Mark(Chart.Mark.Kind.LIMITS, "95% limit", largest(distances, 2), largest(distances, 3)));
            unusual.stream()
                    .map(UnusualRow::row)
                    .forEach(i -> marks.add(
                            new Chart.Mark(Chart.Mark.Kind.NAME, names.get(i), distances[i][0], distances[i][1])));
            charts.add(plot(
                    "Unusual rows: T2 against Q",
                    " A row beyond the limit of T2 is extreme along the model's dimensions; a row beyond that of Q does not"
                            + " follow the model. The dashed lines are the 95% limits for a row without gaps.",
                    List.of("Hotelling's T2", "Squared residual Q"),
                    distances,
                    (x, y) -> marks.stream()
                            .map(mark -> new Chart.Mark(
                                    mark.kind(),
                                    mark.label(),
                                    x == 0 ? mark.x() : mark.y(),
                                    y == 0 ? mark.x() : mark.y()))
                            .toList(),
                    withTable ? unusual().stream().toList() : List.of()));
        }
        return charts;
    }

    Optional<Section> unusual() {
        if (unusual.isEmpty()) {
            return Optional.empty();
        }
        Block.Grid grid = new Block.Grid(
                "The most unusual rows",
                "Row",
                unusual.stream().map(row -> names.get(row.row())).toList(),
                List.of("T2", "Q", "T2 limit", "Q limit"),
                unusual.stream().map(row -> rows.distances()[row.row()]).toArray(double[][]::new),
                Block.Style.GENERAL);
        Block.Note note =
                new Block.Note("The 95% limit of T2 is passed by " + Words.count((double) rows.beyond()[0], "row")
                        + ", and that of Q by " + rows.beyond()[1] + "; chance alone puts one row in twenty"
                        + " beyond each. For a row that is off the model (Q), the variables named are those furthest from what"
                        + " the model rebuilds; for an extreme one (T2), those furthest from their median. Both are in robust"
                        + " standard deviations. Row numbers count the rows of data alone.");
        return Optional.of(Section.of(
                "Unusual rows",
                grid.withRemarks(
                        "Because of", unusual.stream().map(this::causes).toList()),
                note));
    }

    private String causes(UnusualRow row) {
        double[] deviations = row.deviations();
        int[] furthest = axis.map(along -> along.peaks(deviations, CAUSES))
                .orElseGet(() -> Vectors.descending(Vectors.map(deviations, Math::abs)));
        return (row.offModel() ? "Q: " : "T2: ")
                + Arrays.stream(furthest)
                        .limit(CAUSES)
                        .filter(j -> Math.abs(deviations[j]) > Math.abs(deviations[furthest[0]]) / 3)
                        .mapToObj(j -> model.info().variables().names().get(j) + (deviations[j] > 0 ? " (+" : " (")
                                + Words.fixed(deviations[j], 1) + ")")
                        .collect(Collectors.joining(", "));
    }

    private Chart scores() {
        RowScatter.Marks none = (x, y) -> List.of();
        if (rows.groups().isPresent()) {
            return plot(
                    "Rows by their most probable cluster or class",
                    " The axes are these rows' first two principal components, so groups that overlap here may lie"
                            + " apart in other directions.",
                    rows.axes(),
                    rows.scores(),
                    none,
                    List.of());
        }
        if (rows.axes().size() == 1) {
            return plot(
                    "Scores",
                    " With one dimension, the rows are shown in the order of their scores.",
                    List.of(rows.axes().get(0), "Share of rows with a lower score"),
                    ranked(Matrices.column(rows.scores(), 0)),
                    none,
                    List.of());
        }
        Optional<Loadings> loadings = model.loadingTable().filter(table -> axis.isEmpty());
        if (loadings.isEmpty()) {
            return plot("Scores", "", rows.axes(), rows.scores(), none, List.of());
        }
        int p = loadings.orElseThrow().variables().size();
        return plot(
                "Scores and loadings (biplot)",
                " Arrows are the standardised loadings, all stretched alike."
                        + LoadingOrder.cut(Math.min(p, MOST_ARROWS), p, "strongest", "variable"),
                rows.axes(),
                rows.scores(),
                arrows(loadings.orElseThrow(), rows.scores()),
                List.of());
    }

    private Chart plot(
            String title,
            String reading,
            List<String> axes,
            double[][] points,
            RowScatter.Marks marks,
            List<Section> tables) {
        RowSample sample = rows.sample();
        String what = sample.rows().length < sample.of()
                ? "The points are a random " + sample.rows().length + " of the " + sample.of()
                        + " rows, and the most extreme of all"
                : "Each point is a row";
        String weights =
                Arrays.stream(sample.weights()).anyMatch(weight -> weight != 1) ? ", whatever its weight." : ".";
        return new RowScatter(
                title, what + weights + reading, axes, points, names, attributes, colouring(), marks, tables);
    }

    /** The model's groups, or else the last column of a few labels that it does not read. */
    private int colouring() {
        Schema analysed = model.info().variables();
        return rows.groups().isPresent()
                ? 0
                : IntStream.range(0, attributes.size())
                        .filter(a -> analysed.indexOf(attributes.get(a).name()) < 0)
                        .filter(a -> attributes.get(a).levels().size() > 1
                                && attributes.get(a).levels().size() <= RowScatter.MOST_GROUPS)
                        .filter(a -> Arrays.stream(attributes.get(a).values())
                                        .filter(Double::isNaN)
                                        .count()
                                < names.size() / 2)
                        .max()
                        .orElse(-1);
    }

    private static RowScatter.Marks arrows(Loadings table, double[][] scores) {
        double[][] all = LoadingOrder.standardized(table);
        List<String> variables = table.variables();
        return (x, y) -> {
            double[][] plane = Matrices.mapRows(all, row -> new double[] {row[x], row[y]});
            double stretch =
                    0.8 / Math.max(largest(plane, 0) / largest(scores, x), largest(plane, 1) / largest(scores, y));
            return Arrays.stream(LoadingOrder.strongest(plane, 2, MOST_ARROWS))
                    .filter(j -> stretch > 0 && Double.isFinite(stretch))
                    .mapToObj(j -> new Chart.Mark(
                            Chart.Mark.Kind.ARROW, variables.get(j), stretch * plane[j][0], stretch * plane[j][1]))
                    .toList();
        };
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
