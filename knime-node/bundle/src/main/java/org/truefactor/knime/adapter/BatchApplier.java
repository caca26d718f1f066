package org.truefactor.knime.adapter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.truefactor.data.RawRow;
import org.truefactor.model.RawApplier;

/**
 * Applies a model to rows that arrive one by one. It holds them until a batch is full, which is much faster.
 *
 * @param <R> what the sink needs of a row, besides its results
 */
public final class BatchApplier<R> {
    private static final int MOST_CELLS = 1 << 19;
    private static final int MOST_ROWS = 4096;

    private final RawApplier applier;
    private final BiConsumer<R, double[]> sink;
    private final int size;
    private final List<R> held = new ArrayList<>();
    private final List<double[]> values = new ArrayList<>();

    /** The sink gets each row with its results, in order. The table's width bounds the memory of a batch. */
    public BatchApplier(RawApplier applier, int width, BiConsumer<R, double[]> sink) {
        this.applier = applier;
        this.sink = sink;
        size = Math.max(
                1, Math.min(MOST_ROWS, MOST_CELLS / (width + applier.columns().size())));
    }

    public void add(R row, RawRow cells) {
        values.add(applier.read(cells));
        held.add(row);
        if (held.size() == size) {
            flush();
        }
    }

    /** Passes on the rows that are held. Call it after the last row. */
    public void flush() {
        double[][] results = applier.apply(values.toArray(double[][]::new));
        for (int i = 0; i < results.length; i++) {
            sink.accept(held.get(i), results[i]);
        }
        held.clear();
        values.clear();
    }
}
