package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The names and labels of a table's columns, from a header of one or two rows. */
final class ColumnHeadings {
    final List<String> names = new ArrayList<>();
    final List<String> labels = new ArrayList<>();

    ColumnHeadings(TextRow header) {
        names.addAll(header.cells());
        labels.addAll(Collections.nCopies(names.size(), ""));
    }

    /**
     * A heading of the upper row stands over the blanks to its right. The columns of such a group have their names in the
     * lower row. So has a lone column, unless that only says what others say, as "Response" does.
     */
    ColumnHeadings(TextRow upper, TextRow lower) {
        Map<String, Long> counts =
                lower.cells().stream().collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
        String group = "";
        for (int j = 0; j < Math.max(upper.width(), lower.width()); j++) {
            String above = upper.cell(j);
            String own = lower.cell(j);
            group = above.isEmpty() ? group : above;
            boolean grouped = above.isEmpty()
                    || (upper.cell(j + 1).isEmpty() && !lower.cell(j + 1).isEmpty());
            boolean telling = grouped || (counts.getOrDefault(own, 0L) == 1 && !own.endsWith("Response"));
            names.add(telling && !own.isEmpty() ? own : above);
            labels.add(telling && !own.isEmpty() && !group.isEmpty() ? group + " - " + own : "");
        }
    }

    /** Whether the upper of two rows has headings over groups of names. A title is alone, and export details are short. */
    static boolean groups(TextRow upper, TextRow lower) {
        long spanned = IntStream.range(upper.firstFilled() + 1, lower.width())
                .filter(j -> upper.cell(j).isEmpty() && !lower.cell(j).isEmpty())
                .count();
        List<String> headings =
                upper.cells().stream().filter(cell -> !cell.isEmpty()).toList();
        boolean title = upper.firstFilled() == 0 && headings.size() == 1;
        return spanned > 1
                && !title
                && upper.width() >= lower.width()
                && headings.stream().allMatch(cell -> cell.chars().anyMatch(Character::isLetter));
    }

    /** Takes a row of questions or units. */
    void label(TextRow row) {
        complete(row);
        for (int j = 0; j < names.size(); j++) {
            String cell = row.cell(j);
            if (!cell.isEmpty() && !cell.equals(names.get(j)) && !cell.startsWith("{") && !NumberShape.isNumber(cell)) {
                labels.set(j, cell);
            }
        }
    }

    /** Takes a neighbouring row's names for the blanks. A blank first cell stands over row labels. */
    void complete(TextRow row) {
        for (int j = 1; j < names.size(); j++) {
            names.set(j, names.get(j).isEmpty() ? row.cell(j) : names.get(j));
        }
    }

    /** Adds blanks for the columns of the data that the header lacks. R's write.table gives its row names no cell. */
    void widen(int width, List<TextRow> data) {
        int at = names.size() == width - 1 && startsWithRowNames(data, width) ? 0 : names.size();
        List<String> blanks = Collections.nCopies(Math.max(0, width - names.size()), "");
        names.addAll(at, blanks);
        labels.addAll(at, blanks);
    }

    private static boolean startsWithRowNames(List<TextRow> data, int width) {
        Set<String> seen = new HashSet<>();
        boolean lastUsed = false;
        for (TextRow row : data) {
            String name = row.cell(0);
            boolean plausible = row.quoted() > 0
                    || NumberShape.of(name) == NumberShape.WORD
                    || name.equals(Integer.toString(seen.size() + 1));
            if (!plausible || !seen.add(name)) {
                return false;
            }
            lastUsed |= !row.cell(width - 1).isEmpty();
        }
        return lastUsed;
    }
}
