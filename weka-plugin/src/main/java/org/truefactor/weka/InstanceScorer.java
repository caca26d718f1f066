package org.truefactor.weka;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import org.truefactor.data.RawRow;
import org.truefactor.internal.run.Parallel;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.model.RawApplier;
import org.truefactor.text.Diagnostic;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;

/** Computes one of a model's outputs for Weka's instances, matching attributes by name. Thread safe. */
public final class InstanceScorer {
    private static final int CELLS_PER_BLOCK = 1 << 17;
    private static final int MOST_ROWS_PER_BLOCK = 1500;

    private final InstancesTable table;
    private final RawApplier applier;

    /** Refuses a header that lacks one of the model's variables, and a model that lacks the output. */
    public InstanceScorer(Model model, Instances header, Output output) {
        table = new InstancesTable(header);
        applier = RawApplier.of(model, table, List.of(output));
    }

    /** Where each of the model's variables stands among the attributes. */
    public int[] positions() {
        return applier.positions();
    }

    /** What the user should know of the instances that have been read so far. */
    List<Diagnostic> notes() {
        return applier.notes();
    }

    /** An instance as a row of the model's variables. */
    public double[] read(Instance instance) {
        return applier.read(table.reader().at(instance, -1));
    }

    /** The output for one instance. {@link #map} is faster for many. */
    public double[] apply(Instance instance) {
        return applier.apply(table.reader().at(instance, -1));
    }

    /** Turns each instance and its output into a result. Blocks that fit the cache are read and scored in parallel. */
    public <T> List<T> map(Instances data, BiFunction<Instance, double[], T> combine) {
        int count = data.numInstances();
        int width = InstancesTable.storedCells(data);
        int step = Math.max(32, Math.min(MOST_ROWS_PER_BLOCK, CELLS_PER_BLOCK / width));
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        Parallel.forEach((count + step - 1) / step, 50.0 * count * width, block -> {
            int from = block * step;
            int size = Math.min(step, count - from);
            InstancesTable.Reader reader = table.reader();
            boolean sparse = data.get(from) instanceof SparseInstance;
            double[][] rows = new double[size][];
            for (int i = 0; i < size; i++) {
                RawRow row = reader.at(data.get(from + i), count == 1 ? -1 : from + i);
                rows[i] = sparse ? applier.apply(row) : applier.read(row);
            }
            double[][] outputs = sparse ? rows : applier.apply(rows);
            for (int i = 0; i < rows.length; i++) {
                results.set(from + i, combine.apply(data.instance(from + i), outputs[i]));
            }
        });
        return results;
    }
}
