package org.truefactor.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.truefactor.data.RowSink;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Portable;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * Rows that stay on a cluster, a part for each partition. Each pass sends core's work to the rows, and its sums back.
 *
 * @param rows the cells of each, then its weight
 * @param change how core has since come to view them
 */
@SuppressWarnings("serial") // Its lambdas travel only between the machines of one job.
record ClusterTable(
        JavaRDD<double[]> rows, long count, Schema schema, Portable<RowSink, RowSink> change, List<Diagnostic> notes)
        implements Table {
    /** A table of no more cells is no larger than the sample that a search would take, so the driver fits it whole. */
    static final int MOST_FETCHED = 1 << 22;

    static Table of(JavaRDD<double[]> rows, Schema schema) {
        return new ClusterTable(rows, rows.count(), schema, sink -> sink, List.of()).fetchedIfSmall();
    }

    @Override
    public boolean remote() {
        return true;
    }

    /** Results come in waves, so that the driver holds only a few at once. */
    @Override
    public <S> void eachPart(Portable<Part, S> work, Consumer<S> take) {
        Portable<RowSink, RowSink> view = change;
        Shipment<Portable<Part, S>> sent = Shipment.of(part -> work.apply(sink -> part.read(view.apply(sink))));
        JavaRDD<Shipment<Object>> results =
                rows.mapPartitions(own -> List.of(run(sent.open(), own)).iterator());
        int parts = rows.getNumPartitions();
        int wave = 4 * rows.context().defaultParallelism();
        for (int from = 0; from < parts; from += wave) {
            for (List<Shipment<Object>> result : results.collectPartitions(
                    IntStream.range(from, Math.min(parts, from + wave)).toArray())) {
                take.accept(opened(result.get(0)));
            }
        }
    }

    @Override
    public List<Part> parts() {
        return Collections.nCopies(rows.getNumPartitions(), sink -> {
            throw new Refusal(
                    Refusal.Code.NEEDS_ROWS,
                    "This analysis needs all rows in one place, as Spearman, polychoric and pairwise correlations and the option 'na' do. The table has more than "
                            + MOST_FETCHED + " cells, so it stays on the cluster. Use other options, or fit a sample.");
        });
    }

    @Override
    public Table map(Schema changed, Portable<RowSink, RowSink> next) {
        Portable<RowSink, RowSink> first = change;
        return new ClusterTable(rows, count, changed, sink -> first.apply(next.apply(sink)), notes).fetchedIfSmall();
    }

    @Override
    public Table withNotes(List<Diagnostic> more) {
        return new ClusterTable(
                rows,
                count,
                schema,
                change,
                Stream.concat(notes.stream(), more.stream()).toList());
    }

    private Table fetchedIfSmall() {
        if (count * schema.size() > MOST_FETCHED) {
            return this;
        }
        List<double[]> fetched = new ArrayList<>();
        eachPart(
                part -> {
                    List<double[]> own = new ArrayList<>();
                    part.read((row, weight) -> own.add(Vectors.concat(row, new double[] {weight})));
                    return own;
                },
                fetched::addAll);
        return Table.indexed(
                        schema,
                        fetched.size(),
                        (from, to, sink) -> read(fetched.subList(from, to).iterator(), sink))
                .withNotes(notes);
    }

    /** A refusal travels as a result, since Spark would retry a task that threw it, and then wrap it. */
    private static Shipment<Object> run(Portable<Part, ?> work, Iterator<double[]> rows) {
        try {
            return Shipment.of(work.apply(sink -> read(rows, sink)));
        } catch (Refusal refusal) {
            return Shipment.of(refusal);
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <S> S opened(Shipment<Object> result) {
        Object content = result.open();
        if (content instanceof Refusal refusal) {
            throw refusal;
        }
        return (S) content;
    }

    private static void read(Iterator<double[]> rows, RowSink sink) {
        rows.forEachRemaining(row -> sink.accept(Arrays.copyOf(row, row.length - 1), row[row.length - 1]));
    }
}
