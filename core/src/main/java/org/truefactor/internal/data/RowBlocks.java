package org.truefactor.internal.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;

/**
 * Rows in consecutive blocks, for fits that run as passes of mergeable sums. The blocks are held where the heap allows,
 * and otherwise read anew for each pass. They are the same either way, and so are the sums.
 *
 * @param <B> a block, as the passes need it
 */
public final class RowBlocks<B> {
    private static final int ROWS = 512;

    private final List<B> held;

    /** Reads the blocks that are not held. */
    private final Consumer<Consumer<B>> reader;

    private RowBlocks(List<B> held, Consumer<Consumer<B>> reader) {
        this.held = held;
        this.reader = reader;
    }

    public static RowBlocks<Rows> of(Rows rows) {
        return new RowBlocks<>(
                IntStream.iterate(0, from -> from < rows.count(), from -> from + ROWS)
                        .mapToObj(from -> {
                            int to = Math.min(rows.count(), from + ROWS);
                            return new Rows(
                                    rows.schema(),
                                    Arrays.copyOfRange(rows.values(), from, to),
                                    Arrays.copyOfRange(rows.weights(), from, to));
                        })
                        .toList(),
                sink -> {});
    }

    /** The rows that pass a test, with their weights times a factor. None is held. */
    static RowBlocks<Rows> read(Table table, Predicate<double[]> wanted, double factor) {
        return new RowBlocks<>(List.of(), sink -> {
            RowList block = new RowList();
            Runnable flush = () -> {
                sink.accept(new Rows(table.schema(), block.rows(), Vectors.scaled(block.weights(), factor)));
                block.clear();
            };
            Job.quietly(() -> {
                Scan.copies(table, new Census(table.schema()), true, (row, weight) -> {
                    if (wanted.test(row)) {
                        block.adopt(row, weight);
                    }
                    if (block.size() == ROWS) {
                        flush.run();
                    }
                });
                return block;
            });
            if (block.size() > 0) {
                flush.run();
            }
        });
    }

    /** The same blocks, read now and kept. */
    RowBlocks<B> held() {
        List<B> all = new ArrayList<>(held);
        reader.accept(all::add);
        return new RowBlocks<>(all, sink -> {});
    }

    /** Prepares each block: once if it is held, and otherwise in every pass. */
    public <C> RowBlocks<C> map(Function<B, C> prepare) {
        return new RowBlocks<>(
                Parallel.map(held.size(), i -> prepare.apply(held.get(i))),
                sink -> reader.accept(block -> sink.accept(prepare.apply(block))));
    }

    /** One pass, in order, on the calling thread. */
    public void forEach(Consumer<B> take) {
        held.forEach(take);
        reader.accept(take);
    }

    /** One pass, over at least one row. The blocks' sums are merged in order, and a merge may change its arguments. */
    public <S> S aggregate(Function<B, S> sums, BinaryOperator<S> merge) {
        List<S> total = new ArrayList<>();
        Consumer<S> add = next -> total.add(total.isEmpty() ? next : merge.apply(total.remove(0), next));
        Parallel.ordered(held.size(), i -> sums.apply(held.get(i)), add);
        reader.accept(block -> add.accept(sums.apply(block)));
        return total.get(0);
    }
}
