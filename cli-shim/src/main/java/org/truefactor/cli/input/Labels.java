package org.truefactor.cli.input;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts the labels of some columns over a whole file. A column with too many is counted no further. */
final class Labels implements Cells {
    private final Notation notation;
    private final Map<Integer, Map<String, Long>> counts = new HashMap<>();
    private final BitSet open = new BitSet();
    private int column;

    private Labels(Notation notation) {
        this.notation = notation;
    }

    /** Reads the file, unless no column is asked for. */
    static Labels of(Source source, int[] columns) {
        Labels labels = new Labels(source.notation());
        for (int j : columns) {
            labels.counts.put(j, new HashMap<>());
            labels.open.set(j);
        }
        if (columns.length > 0) {
            source.safeRuns(Integer.MAX_VALUE).forEach(run -> run.read(labels));
        }
        return labels;
    }

    /** A cell as a label: a code is the same written 2 or 2.0. */
    static String of(String cell) {
        int end = cell.length();
        while (end > 0 && cell.charAt(end - 1) == '0') {
            end--;
        }
        boolean padded = end > 1 && end < cell.length() && (cell.charAt(end - 1) == '.' || cell.charAt(end - 1) == ',');
        NumberShape form = padded ? NumberShape.of(cell) : NumberShape.WORD;
        return form == NumberShape.POINT || form == NumberShape.COMMA ? cell.substring(0, end - 1) : cell;
    }

    /** The form in which typed labels are compared. */
    static String folded(String label) {
        return of(Notation.strip(label)).toLowerCase(Locale.ROOT);
    }

    /** Each label of a column with its count, gaps left out. */
    Map<String, Long> counts(int j) {
        return counts.getOrDefault(j, Map.of());
    }

    /** A column's labels: numbers by value, then words by their characters, so that row order does not matter. */
    List<String> sorted(int j) {
        Comparator<String> byValue = Comparator.comparingDouble(notation::value);
        return counts(j).keySet().stream()
                .sorted(byValue.thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    @Override
    public void text(char[] chars, int from, int to, boolean quoted) {
        int j = column++;
        if (open.get(j)) {
            String label = of(Notation.strip(chars, from, to));
            // Among labels a minus sign is the partner of a plus.
            if (!notation.isGap(label) || (label.equals("-") && notation.codeFor(label) == null)) {
                counts(j).merge(label, 1L, Long::sum);
                open.set(j, counts(j).size() <= Limits.LABELS);
            }
        }
    }

    @Override
    public void number(double value) {
        if (open.get(column)) {
            Cells.super.number(value);
        } else {
            column++;
        }
    }

    @Override
    public boolean end(long line) {
        column = 0;
        return !open.isEmpty();
    }
}
