package org.truefactor.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Applier;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.result.Chart;
import org.truefactor.run.Job;

/** The charts that show rows: scores, clusters or classes, and T2 against Q. */
public final class RowCharts {
    private static final int LEAST_POINTS = 20;
    private static final int MOST_POINTS = 1500;
    private static final int MOST_GROUPS = 8;
    private static final int MOST_ARROWS = 10;
    private static final double PLANE_TOLERANCE = 1e-6;

    private final Model model;
    private final Schema schema;
    private final RowSample sample;

    /** The column that colours the points, and each row's level in it. */
    private record Colours(Column column, double[] levels) {}

    private RowCharts(Model model, Table table) {
        this.model = model;
        schema = table.schema();
        sample = RowSample.of(table, LEAST_POINTS, MOST_POINTS);
    }

    public static List<Chart> of(Model model, Table table) {
        RowCharts rows = new RowCharts(model, table);
        List<Chart> charts = new ArrayList<>();
        if (model.outputs().containsAll(List.of(Output.MEMBERSHIP, Output.IMPUTATION))) {
            rows.memberships().ifPresent(charts::add);
        } else if (model.outputs().contains(Output.SCORES) && model.dimensions() > 0) {
            charts.add(rows.scores());
        }
        if (model.outputs().contains(Output.DISTANCES) && model.dimensions() > 0) {
            rows.distances().ifPresent(charts::add);
        }
        return charts;
    }

    private Chart scores() {
        Applier applier = applier(Output.SCORES);
        double[][] scores = applier.apply(sample.rows());
        Optional<Colours> colours = carriedColours();
        String caption = sample.described()
                + colours.map(by -> " Colour shows " + by.column().name() + ", which was not analysed.")
                        .orElse("");
        String first = applier.columns().get(0).name();
        if (applier.columns().size() == 1) {
            return new Chart.Scatter(
                    "Scores",
                    caption + " With one dimension, the rows are shown in the order of their scores.",
                    first,
                    "Share of rows with a lower score",
                    groups(ranked(Matrices.column(scores, 0)), colours),
                    List.of());
        }
        List<Chart.Mark> arrows =
                model.loadingTable().map(table -> arrows(table, scores)).orElse(List.of());
        if (!arrows.isEmpty()) {
            caption += " Arrows are the standardised loadings, all stretched alike."
                    + Salience.cut(
                            arrows.size(),
                            model.loadingTable().orElseThrow().variables().size(),
                            "strongest",
                            "variable");
        }
        return new Chart.Scatter(
                arrows.isEmpty() ? "Scores" : "Scores and loadings (biplot)",
                caption,
                first,
                applier.columns().get(1).name(),
                groups(scores, colours),
                arrows);
    }

    /** Each cluster or class has its own latent space, so they are shown together in the rows' principal plane. */
    private Optional<Chart> memberships() {
        Applier applier = applier(Output.MEMBERSHIP);
        Column label = applier.columns().get(0);
        Optional<Colours> colours = Optional.of(new Colours(label, Matrices.column(applier.apply(sample.rows()), 0)));
        double[][] rows = applier(Output.IMPUTATION).apply(sample.rows());
        Schema variables = Schema.numeric(model.info().variables().names());
        if (variables.size() < 2 || Arrays.stream(rows).filter(Vectors::finite).count() < 3) {
            return Optional.empty();
        }
        return Optional.of(new Chart.Scatter(
                "Rows by most probable " + (model.info().method().equals("classifier") ? "class" : "cluster"),
                sample.described() + " The axes are these rows' first two principal components, so groups that"
                        + " overlap here may lie apart in other directions.",
                "First principal component",
                "Second principal component",
                groups(inPrincipalPlane(variables, rows), colours),
                List.of()));
    }

    private double[][] inPrincipalPlane(Schema variables, double[][] rows) {
        Covariance covariance = new Rows(variables, rows, Vectors.filled(rows.length, 1)).covariance();
        double[] scale = Boolean.parseBoolean(model.info().settings().get("standardize"))
                ? covariance.standardizing()
                : Vectors.filled(variables.size(), 1);
        double[] means = covariance.means();
        double[][] axes = Job.quietly(
                () -> covariance.leading(2).of(scale, PLANE_TOLERANCE).vectors());
        return Matrices.mapRows(rows, row -> Products.times(axes, Vectors.standardized(row, means, scale)));
    }

    /** The output's columns are T2, Q and then their limits. */
    private Optional<Chart> distances() {
        double[][] distances = applier(Output.DISTANCES).apply(sample.rows());
        double qLimit = largest(distances, 3);
        if (!(qLimit > 0)) {
            return Optional.empty();
        }
        return Optional.of(new Chart.Scatter(
                "Unusual rows: T2 against Q",
                sample.described() + " A row right of the dashed line is extreme along the model's dimensions; a row"
                        + " above it does not follow the model. The lines are the 95% limits for a row without gaps.",
                "Hotelling's T2",
                "Squared residual Q",
                groups(distances, carriedColours()),
                List.of(new Chart.Mark(Chart.Mark.Kind.LIMITS, "95% limit", largest(distances, 2), qLimit))));
    }

    private static List<Chart.Mark> arrows(Loadings table, double[][] scores) {
        double[][] loadings = Salience.standardized(table);
        double reach = Math.max(largest(loadings, 0) / largest(scores, 0), largest(loadings, 1) / largest(scores, 1));
        if (!(reach > 0 && Double.isFinite(reach))) {
            return List.of();
        }
        double stretch = 0.8 / reach;
        return Arrays.stream(Salience.strongest(loadings, 2, MOST_ARROWS))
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
                return Optional.of(new Colours(column, Matrices.column(sample.rows(), j)));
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

    private Applier applier(Output output) {
        return Applier.of(model, schema, List.of(output));
    }
}
