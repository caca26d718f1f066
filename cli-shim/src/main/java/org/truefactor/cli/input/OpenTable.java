package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.text.Diagnostic;

/** A file's rows with the columns typed. Use it only inside {@link DataFile#read}, which mends wrong guesses. */
public final class OpenTable {
    /** Small enough that a wave of parts fits a small heap even where every cell is one digit. */
    private static final int PART_BYTES = 1 << 20;

    private final Source source;
    private final Syntax syntax;

    /** Takes a row as the file has it, and the wanted variables' values. Both are its own. */
    @FunctionalInterface
    public interface Echo {
        void accept(List<String> cells, double[] values);
    }

    /** Consecutive rows that one thread reads. */
    @FunctionalInterface
    public interface Stretch {
        void read(Echo echo);
    }

    /**
     * Every row in order.
     *
     * @param notes what was skipped or assumed; ask after reading
     */
    public record Echoes(List<Stretch> stretches, Supplier<List<Diagnostic>> notes) {}

    OpenTable(Source source, Syntax syntax) {
        this.source = source;
        this.syntax = syntax;
    }

    /** The chosen columns, in parts that core reads in parallel. */
    public Table table(Choice choice) {
        Plan plan = Planner.plan(source, choice, syntax.levels());
        Decoding decoding = new Decoding(source, plan);
        List<Table.Part> parts = new ArrayList<>();
        for (Source.Run run : source.runs(PART_BYTES)) {
            int index = parts.size();
            parts.add(sink -> {
                RowDecoder decoder = new RowDecoder(decoding, false, sink);
                run.read(decoder);
                decoder.finish(index);
            });
        }
        return Table.ofParts(plan.schema(), parts, decoding::notes);
    }

    /** The header as the file has it, without the empty cells that trailing separators leave. */
    public List<String> headings() {
        return source.fields().stream()
                .limit(source.shape().named())
                .map(Field::heading)
                .toList();
    }

    public Style style() {
        return source.style();
    }

    /** Reads every row again, in stretches of about this many bytes, for a model that needs these variables. */
    public Echoes echoes(Schema variables, int bytes) {
        Decoding decoding = new Decoding(source, Plan.of(variables, source));
        List<Stretch> stretches = new ArrayList<>();
        for (Source.Run run : source.safeRuns(bytes)) {
            int index = stretches.size();
            stretches.add(echo -> {
                Copier copier = new Copier(decoding, echo);
                run.read(copier);
                copier.decoder.finish(index);
            });
        }
        return new Echoes(stretches, decoding::notes);
    }

    /** Keeps each cell's text beside decoding it. */
    private static final class Copier implements Cells {
        private final RowDecoder decoder;
        private final int width;
        private final boolean certain;
        private List<String> cells = new ArrayList<>();

        Copier(Decoding decoding, Echo echo) {
            width = decoding.source.shape().named();
            certain = decoding.source.certain();
            decoder = new RowDecoder(decoding, true, (row, weight) -> {
                cells.addAll(Collections.nCopies(width - cells.size(), ""));
                echo.accept(cells, row.clone());
            });
        }

        @Override
        public void text(char[] chars, int from, int to, boolean quoted) {
            if (cells.size() < width) {
                cells.add(new String(chars, from, to - from));
            } else if (!certain && Notation.firstVisible(chars, from, to) < to) {
                throw new Misjudged();
            }
            decoder.text(chars, from, to, quoted);
        }

        @Override
        public boolean end(long line) {
            decoder.end(line);
            cells = new ArrayList<>(width);
            return true;
        }
    }
}
