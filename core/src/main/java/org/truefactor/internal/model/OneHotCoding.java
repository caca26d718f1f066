package org.truefactor.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Refusal;

/** Gives each numeric column one coordinate of the latent Gaussian, and each other column one for each level. */
public final class OneHotCoding {
    private final Schema schema;
    private final int[] starts;

    public OneHotCoding(Schema schema) {
        this.schema = schema;
        starts = new int[schema.size() + 1];
        for (int j = 0; j < schema.size(); j++) {
            Column column = schema.column(j);
            starts[j + 1] = starts[j] + (column.hasLevels() ? column.levels().size() : 1);
        }
    }

    public Schema schema() {
        return schema;
    }

    public int size() {
        return starts[schema.size()];
    }

    /** A column's first coordinate. */
    public int start(int column) {
        return starts[column];
    }

    /** The coordinate after a column's last. */
    public int end(int column) {
        return starts[column + 1];
    }

    public boolean hasLevels(int column) {
        return schema.column(column).hasLevels();
    }

    /** The coordinates that can vary freely: a softmax does not change when all of its inputs move alike. */
    public int free() {
        return size() - schema.where(this::hasLevels).length;
    }

    /** One value for each coordinate: from its column's number if that is numeric, and otherwise this constant. */
    public double[] spread(IntToDoubleFunction numeric, double forLevels) {
        double[] values = new double[size()];
        for (int j = 0; j < schema.size(); j++) {
            Arrays.fill(values, start(j), end(j), hasLevels(j) ? forLevels : numeric.applyAsDouble(j));
        }
        return values;
    }

    /** One value for each column, from one for each coordinate: a column with levels gets that of its largest. */
    public double[] decode(double[] coordinates) {
        return Vectors.of(
                schema.size(),
                j -> hasLevels(j)
                        ? Vectors.indexOfLargest(coordinates, start(j), end(j)) - start(j)
                        : coordinates[start(j)]);
    }

    /** Names a level's coordinate as "column = level". */
    public List<String> names() {
        return schema.columns().stream()
                .flatMap(column -> column.hasLevels()
                        ? column.levels().stream().map(level -> column.name() + " = " + level)
                        : Stream.of(column.name()))
                .toList();
    }

    /** Refuses a cell that is not the number of one of its column's levels. */
    public void check(double[] row) {
        for (int j = 0; j < row.length; j++) {
            boolean level = row[j] >= 0 && row[j] < end(j) - start(j) && row[j] == Math.rint(row[j]);
            if (hasLevels(j) && !level && !Double.isNaN(row[j])) {
                throw new Refusal(
                                Refusal.Code.INVALID_VALUE,
                                "The column " + schema.column(j).name() + " has a value that is not one of its levels.")
                        .withColumns(List.of(schema.column(j).name()));
            }
        }
    }
}
