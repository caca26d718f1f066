package org.truefactor.cli.input;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.RowSink;
import org.truefactor.internal.text.Words;

/** Turns the cells of one run into rows of numbers, and refuses whatever does not fit the plan. */
final class RowDecoder implements Cells {
    /** With this many numbers above it, a word is a stray, whatever follows. */
    private static final int CONVINCING = 20;

    private final Decoding decoding;
    private final Decoding.Role[] roles;
    private final int[] slots;
    private final Notation notation;
    private final Source.Shape shape;
    private final RowSink sink;
    private final boolean keepEmpty;
    private final double[] row;
    private final Set<String> gaps = new HashSet<>();
    private long emptyRows;
    private int count;
    private int lastFilled = -1;
    private double weight = 1;
    private @Nullable RuntimeException fault;

    /** Takes whether a row of bare separators is passed on, as gaps. */
    RowDecoder(Decoding decoding, boolean keepEmpty, RowSink sink) {
        this.decoding = decoding;
        this.sink = sink;
        this.keepEmpty = keepEmpty;
        roles = decoding.roles;
        slots = decoding.slots;
        notation = decoding.source.notation();
        shape = decoding.source.shape();
        row = new double[decoding.plan.schema().size()];
    }

    /** Reports what this run met. */
    void finish(int run) {
        decoding.met(run, gaps, emptyRows);
    }

    @Override
    public void text(char[] chars, int from, int to, boolean quoted) {
        int j = count++;
        int first = Notation.firstVisible(chars, from, to);
        int end = Notation.afterVisible(chars, first, to);
        if (first < end) {
            lastFilled = j;
        }
        if (j >= roles.length) {
            return;
        }
        if (roles[j] != Decoding.Role.NUMBER) {
            other(j, chars, first, end);
        } else if (first == end) {
            row[slots[j]] = Double.NaN;
        } else {
            double value = notation.value(chars, first, end);
            row[slots[j]] = Double.isFinite(value) ? uncoded(value) : gap(j, new String(chars, first, end - first));
        }
    }

    @Override
    public void number(double value) {
        int j = count;
        if (roles[j] == Decoding.Role.IGNORED || (roles[j] == Decoding.Role.NUMBER && !Double.isInfinite(value))) {
            lastFilled = count++;
            if (roles[j] == Decoding.Role.NUMBER) {
                row[slots[j]] = uncoded(value);
            }
        } else {
            Cells.super.number(value);
        }
    }

    @Override
    public void weight(double given) {
        weight *= given;
    }

    @Override
    public boolean end(long line) {
        if (lastFilled >= 0) {
            if (count != shape.usual() || lastFilled >= roles.length) {
                checkWidth();
            }
            if (fault != null) {
                throw fault;
            }
            sink.accept(row, weight);
        } else if (count > 1 && keepEmpty) {
            Arrays.fill(row, Double.NaN);
            sink.accept(row, 1);
        } else if (count > 1) {
            emptyRows++;
        }
        count = 0;
        lastFilled = -1;
        weight = 1;
        fault = null;
        return true;
    }

    /** A lost or extra separator moves every later value, so a width may differ only by separators that move none. */
    private void checkWidth() {
        boolean harmless = count < shape.usual()
                ? shape.mayBeShort() || lastFilled >= shape.named() - 1
                : lastFilled < roles.length && shape.mayTrail();
        if (!harmless && count > shape.usual() && lastFilled < roles.length && !decoding.source.certain()) {
            throw new Misjudged();
        }
        if (!harmless) {
            throw new BadRow(
                    "there " + (count == 1 ? "is " : "are ") + Words.count(count, "cell") + ", but the table has "
                            + Words.count(shape.usual(), "column") + ". "
                            + (count < shape.usual()
                                    ? "Give a missing value its own empty cell, or check that the file is not cut short."
                                    : "Look for a separator inside a value, which then needs quotes, or name the further column."));
        }
        for (int j = count; j < roles.length; j++) {
            text("");
        }
    }

    private void other(int j, char[] chars, int from, int to) {
        switch (roles[j]) {
            case LABEL -> row[slots[j]] = level(j, new String(chars, from, to - from));
            case WEIGHT -> {
                double value = notation.value(chars, from, to);
                weight *= value;
                if (!(value >= 0 && Double.isFinite(value))) {
                    badWeight(j, new String(chars, from, to - from), value);
                }
            }
            case WATCHED_TEXT -> doubt(NumberShape.of(chars, from, to) != NumberShape.WORD);
            case WATCHED_BLANK -> doubt(from < to);
            case NUMBER, IGNORED -> {}
        }
    }

    private double uncoded(double value) {
        String code = notation.codeFor(value);
        if (code == null) {
            return value;
        }
        gaps.add(code);
        return Double.NaN;
    }

    /** A cell that is not a number must spell a gap. */
    private double gap(int j, String cell) {
        if (!noteGap(cell) && fault == null) {
            Field field = decoding.source.fields().get(j);
            boolean word = NumberShape.of(cell) == NumberShape.WORD;
            doubt(!word || field.numbers() < CONVINCING);
            refuse(
                    j,
                    cell,
                    notation.fault(cell)
                            + (word
                                    ? " If the column holds labels, give their order with --levels, or --exclude it."
                                    : ""));
        }
        return Double.NaN;
    }

    private double level(int j, String cell) {
        int level = notation.codeFor(Labels.of(cell)) == null ? decoding.level(j, cell) : -1;
        if (level < 0 && !noteGap(Labels.of(cell))) {
            List<String> known = decoding.plan.schema().column(slots[j]).levels();
            refuse(j, cell, "which is none of " + Words.list(known) + ". " + decoding.plan.remedy());
        }
        return level < 0 ? Double.NaN : level;
    }

    private boolean noteGap(String cell) {
        if (cell.isEmpty() || gaps.contains(cell)) {
            return true;
        }
        boolean gap = notation.isGap(cell);
        if (gap) {
            gaps.add(Objects.requireNonNullElse(notation.codeFor(cell), cell));
        }
        return gap;
    }

    private void badWeight(int j, String cell, double value) {
        boolean word = NumberShape.of(cell) == NumberShape.WORD;
        doubt(Double.isNaN(value) && !word);
        refuse(
                j,
                cell,
                value < 0 || word
                        ? "but every row needs a weight that is a number and not negative. A weight of 0 leaves the row out."
                        : notation.fault(cell));
    }

    private void doubt(boolean surprised) {
        if (surprised && fault == null && !decoding.source.certain()) {
            fault = new Misjudged();
        }
    }

    private void refuse(int j, String cell, String why) {
        if (fault == null) {
            fault = new BadRow(
                    "the column " + decoding.source.fields().get(j).name() + " has " + BadRow.shown(cell) + ", " + why);
        }
    }
}
