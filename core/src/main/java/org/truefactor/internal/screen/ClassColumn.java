package org.truefactor.internal.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;
import org.truefactor.text.Diagnostic;

/** Weka takes the last column for the class, which in a questionnaire is one more item. */
final class ClassColumn {
    private static final int NEIGHBOURS = 4;

    private ClassColumn() {}

    /** Says that the class was left out: a warning if it has the name's stem or the answers of the columns beside it. */
    static Diagnostic leftOut(RawTable table, int column, List<Integer> offered, MissingCodes codes) {
        List<String> names = table.names();
        String name = names.get(column);
        int[] beside = offered.stream()
                .filter(j -> j != column && table.columns().get(j).type() != RawColumn.Type.OTHER)
                .sorted(Comparator.comparingInt(j -> Math.abs(j - column)))
                .limit(NEIGHBOURS)
                .mapToInt(j -> j)
                .toArray();
        boolean item = !NameSigns.isClass(name)
                && !NameSigns.isBackground(name)
                && table.columns().get(column).type() != RawColumn.Type.OTHER
                && (IntStream.of(beside)
                                        .filter(j ->
                                                NameSigns.stem(names.get(j)).equals(NameSigns.stem(name)))
                                        .count()
                                >= 2
                        || sharesAnswers(table, column, beside, codes));
        return new Diagnostic(
                        "class-left-out",
                        "Not analysed, being the class: " + name + "." + (item ? " It looks like one more item." : ""),
                        item)
                .withColumns(List.of(name));
    }

    private static boolean sharesAnswers(RawTable table, int column, int[] beside, MissingCodes codes) {
        int[] columns = IntStream.concat(IntStream.of(column), IntStream.of(beside))
                .sorted()
                .toArray();
        List<Set<String>> answers = ColumnTally.of(table, columns, codes, ColumnTally.Extent.HEAD_LABELS).stream()
                .map(tally -> tally.labels().keySet())
                .toList();
        Set<String> own =
                answers.get((int) IntStream.of(beside).filter(j -> j < column).count());
        long alike = answers.stream()
                .filter(other -> {
                    long shared = other.stream().filter(own::contains).count();
                    return shared >= 2 && 3 * shared >= 2L * Math.max(own.size(), other.size());
                })
                .count();
        return own.size() <= WordedScales.MOST_LABELS && alike > ItemScales.LEAST_ITEMS;
    }
}
