package org.truefactor.internal.result;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.run.Job;

/**
 * Where a sample of a table's rows lie under a model.
 *
 * @param axes the names of the coordinates: the model's dimensions or, since each cluster or class has its own, the
 *     rows' first two principal components
 * @param groups the column of the most probable cluster or class, if the model has them
 * @param group each row's level in that column
 * @param distances each row's T2, Q and their limits; no rows if the model has none
 */
public record RowScores(
        RowSample sample,
        List<String> axes,
        double[][] scores,
        Optional<Column> groups,
        double[] group,
        double[][] distances) {
    private static final int LEAST_POINTS = 20;
    private static final int MOST_POINTS = 1500;
    private static final double PLANE_TOLERANCE = 1e-6;

    /** Empty if the model cannot place rows. */
    public static Optional<RowScores> of(Model model, Table table) {
        boolean grouped = model.outputs().containsAll(List.of(Output.MEMBERSHIP, Output.IMPUTATION));
        if (!grouped && !(model.outputs().contains(Output.SCORES) && model.dimensions() > 0)) {
            return Optional.empty();
        }
        RowSample sample = RowSample.of(table, LEAST_POINTS, MOST_POINTS);
        Function<Output, Applier> applier = output -> Applier.of(model, table.schema(), List.of(output));
        double[][] distances = model.outputs().contains(Output.DISTANCES)
                ? applier.apply(Output.DISTANCES).apply(sample.rows())
                : new double[0][];
        Applier usual = applier.apply(grouped ? Output.MEMBERSHIP : Output.SCORES);
        double[][] outputs = usual.apply(sample.rows());
        if (!grouped) {
            List<String> axes = Schema.of(usual.columns()).names();
            return Optional.of(new RowScores(sample, axes, outputs, Optional.empty(), new double[0], distances));
        }
        List<String> axes = List.of("First principal component", "Second principal component");
        Optional<Column> groups = Optional.of(usual.columns().get(0));
        return principalPlane(model, applier.apply(Output.IMPUTATION).apply(sample.rows()))
                .map(plane -> new RowScores(sample, axes, plane, groups, Matrices.column(outputs, 0), distances));
    }

    private static Optional<double[][]> principalPlane(Model model, double[][] rows) {
        Schema variables = Schema.numeric(model.info().variables().names());
        if (variables.size() < 2 || Arrays.stream(rows).filter(Vectors::finite).count() < 3) {
            return Optional.empty();
        }
        Covariance covariance = new Rows(variables, rows, Vectors.filled(rows.length, 1)).covariance();
        double[] scale = Boolean.parseBoolean(model.info().settings().get("standardize"))
                ? covariance.standardizing()
                : Vectors.filled(variables.size(), 1);
        double[] means = covariance.means();
        double[][] axes = Job.quietly(
                () -> covariance.leading(2).of(scale, PLANE_TOLERANCE).vectors());
        return Optional.of(
                Matrices.mapRows(rows, row -> Products.times(axes, Vectors.standardized(row, means, scale))));
    }
}
