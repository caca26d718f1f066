package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts the numbers and words of each column: in the first rows of a file, or in all of them. */
final class Survey implements Cells {
    private static final int ENOUGH_CELLS = 4000;
    private static final int ENOUGH_ROWS = 2;
    private static final int HABIT = 3;

    /** So few different words among numbers are codes, such as "refused", and not the column's real content. */
    private static final int FEW_WORDS = 3;

    private final Notation notation;
    private final boolean whole;
    private final int usualWidth;
    private final long[] numbers;
    private final long[] words;
    private final Map<Integer, Set<String>> someWords = new HashMap<>();
    private final DecimalMark marks = new DecimalMark();
    private int column;
    private boolean filled;
    private long rows;
    private long longRows;
    private boolean stopped;

    Survey(HeaderDetector.Found layout, Syntax syntax, boolean whole) {
        int width = layout.headings().size();
        usualWidth = layout.width();
        notation = Notation.provisional(syntax);
        this.whole = whole;
        numbers = new long[width];
        words = new long[width];
    }

    @Override
    public void text(char[] chars, int from, int to, boolean quoted) {
        int j = column++;
        int first = Notation.firstVisible(chars, from, to);
        int end = Notation.afterVisible(chars, first, to);
        if (j >= numbers.length || first == end) {
            return;
        }
        filled = true;
        NumberShape form = NumberShape.of(chars, first, end);
        if (form != NumberShape.WORD) {
            numbers[j]++;
            // Among words, 1,3 is more likely a list of choices than a sign of decimal commas.
            if (words[j] < numbers[j]) {
                marks.add(form);
            }
            return;
        }
        String word = new String(chars, first, end - first);
        if (!notation.isGap(word)) {
            words[j]++;
            Set<String> some = someWords.computeIfAbsent(j, unseen -> new HashSet<>());
            if (some.size() <= FEW_WORDS) {
                some.add(word);
            }
        }
    }

    @Override
    public boolean end(long line) {
        rows += filled ? 1 : 0;
        longRows += filled && column > usualWidth ? 1 : 0;
        column = 0;
        filled = false;
        stopped = !whole && rows >= ENOUGH_ROWS && rows * numbers.length >= ENOUGH_CELLS;
        return !stopped;
    }

    boolean complete() {
        return !stopped;
    }

    DecimalMark marks() {
        return marks;
    }

    /**
     * Whether a separator after this last column is a habit. On a lone row, or where the column has gaps, it may be a
     * gap that a stray separator has pushed out.
     */
    boolean mayTrail(int last) {
        return longRows >= HABIT && numbers[last] + words[last] == rows;
    }

    /** Types and names the columns. */
    List<Field> fields(HeaderDetector.Found layout) {
        Set<String> taken = new HashSet<>(layout.headings());
        List<Field> fields = new ArrayList<>();
        boolean first = true;
        for (int j = 0; j < numbers.length; j++) {
            String heading = layout.headings().get(j);
            Field.Type type = holdsNumbers(j) ? Field.Type.NUMBERS : Field.Type.TEXT;
            String name = heading;
            if (heading.isEmpty()) {
                name = "V" + (j + 1);
                while (!taken.add(name)) {
                    name += "_";
                }
                if (numbers[j] + words[j] == 0) {
                    type = Field.Type.BLANK;
                } else if (layout.headed() && (first || type == Field.Type.NUMBERS)) {
                    type = first ? Field.Type.ROW_LABELS : Field.Type.UNNAMED;
                }
            }
            first &= type == Field.Type.BLANK;
            fields.add(new Field(name, layout.headed() ? heading : name, type, numbers[j], words[j], List.of()));
        }
        return fields;
    }

    /** Stray words must not make a column text, so a fifth of its cells being numbers is enough. */
    private boolean holdsNumbers(int j) {
        return 4 * numbers[j] >= words[j]
                || (numbers[j] > FEW_WORDS
                        && someWords.getOrDefault(j, Set.of()).size() <= FEW_WORDS);
    }
}
