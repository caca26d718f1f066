package org.truefactor.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;

/** Applies a model to another table's rows, matching columns by name and levels by label. Thread safe. */
public final class Applier {
    private static final int CELLS_PER_TASK = 1 << 17;

    /** Each task makes its own workspace, which fewer rows than this would not repay. */
    private static final int WORTH_SPLITTING = 1500;

    private final Schema source;
    private final Schema variables;
    private final int[] positions;
    private final boolean asGiven;
    private final int[][] levelMaps;
    private final List<Transform> transforms;

    private Applier(Model model, Schema source, List<Output> outputs) {
        this.source = source;
        variables = model.info().variables();
        transforms = outputs.stream().map(model::transform).toList();
        positions = variables.names().stream().mapToInt(source::indexOf).toArray();
        int[] absent = variables.where(j -> positions[j] < 0);
        if (absent.length > 0) {
            throw new Refusal("The model needs " + variables.listed(absent) + ", which the table lacks.");
        }
        levelMaps = new int[positions.length][];
        Arrays.setAll(levelMaps, j -> levelMap(source.column(positions[j]), variables.column(j)));
        asGiven = source.columns().equals(variables.columns());
    }

    /** Refuses if the source lacks one of the model's variables, or the model one of the outputs. */
    public static Applier of(Model model, Schema source, List<Output> outputs) {
        return new Applier(model, source, outputs);
    }

    /** The columns that {@link #apply} computes: those of each output in turn. */
    public List<Column> columns() {
        return transforms.stream()
                .flatMap(transform -> transform.columns().stream())
                .toList();
    }

    /** Renames new columns, with _2, _3 and so on, where a table already has their names. */
    public static List<Column> avoiding(Collection<String> taken, List<Column> columns) {
        Set<String> used = new HashSet<>(taken);
        List<Column> renamed = new ArrayList<>();
        for (Column column : columns) {
            String name = column.name();
            for (int suffix = 2; !used.add(name); suffix++) {
                name = column.name() + "_" + suffix;
            }
            renamed.add(new Column(name, column.kind(), column.levels()));
        }
        return renamed;
    }

    public double[] apply(double[] row) {
        return applyToBlock(new double[][] {row})[0];
    }

    /** Computes one row of results for each row of the source. Many rows at once are much faster than one. */
    public double[][] apply(double[][] rows) {
        double[][] results = new double[rows.length][];
        int step =
                Math.max(32, Math.min(Math.max(WORTH_SPLITTING, rows.length / 8), CELLS_PER_TASK / positions.length));
        Parallel.forEach((rows.length + step - 1) / step, 50.0 * rows.length * positions.length, task -> {
            int from = task * step;
            double[][] block = applyToBlock(Arrays.copyOfRange(rows, from, Math.min(rows.length, from + step)));
            System.arraycopy(block, 0, results, from, block.length);
        });
        return results;
    }

    private double[][] applyToBlock(double[][] rows) {
        double[][] bound = Matrices.mapRows(rows, this::bind);
        if (transforms.size() == 1) {
            return transforms.get(0).function().apply(bound);
        }
        double[][] results = Matrices.zeros(rows.length, 0);
        for (Transform transform : transforms) {
            double[][] more = transform.function().apply(bound);
            Arrays.setAll(results, i -> Vectors.concat(results[i], more[i]));
        }
        return results;
    }

    private double[] bind(double[] row) {
        if (asGiven) {
            checkRow(variables, row);
            return row;
        }
        checkLength(source, row);
        double[] bound = new double[positions.length];
        for (int j = 0; j < bound.length; j++) {
            double value = row[positions[j]];
            bound[j] = variables.column(j).hasLevels() && !Double.isNaN(value) ? level(j, value) : value;
        }
        checkRow(variables, bound);
        return bound;
    }

    private int level(int j, double value) {
        Column from = source.column(positions[j]);
        String label = from.hasLevels() ? from.levels().get((int) value) : Words.number(value);
        int level = from.hasLevels()
                ? levelMaps[j][(int) value]
                : variables.column(j).levels().indexOf(label);
        if (level < 0) {
            throw new Refusal("The column " + from.name() + " has the value '" + label + "', but the model knows only "
                    + Words.list(variables.column(j).levels()) + ".");
        }
        return level;
    }

    private static int[] levelMap(Column from, Column to) {
        if (from.hasLevels() && !to.hasLevels()) {
            throw new Refusal("The column " + to.name() + " holds labels, but the model was fitted to numbers.");
        }
        return from.levels().stream().mapToInt(to.levels()::indexOf).toArray();
    }

    /** Refuses a row of the wrong length, or with an infinite value. */
    public static void checkRow(Schema variables, double[] row) {
        checkLength(variables, row);
        for (int j = Vectors.finite(row) ? row.length : 0; j < row.length; j++) {
            if (Math.abs(row[j]) == Double.POSITIVE_INFINITY) {
                throw new Refusal("The column " + variables.column(j).name() + " has an infinite value.");
            }
        }
    }

    private static void checkLength(Schema schema, double[] row) {
        if (row.length != schema.size()) {
            throw new Refusal("A row has " + Words.count(row.length, "value") + ", not " + schema.size() + ".");
        }
    }
}
