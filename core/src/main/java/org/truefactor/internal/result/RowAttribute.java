package org.truefactor.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;

/**
 * One column's values in some rows.
 *
 * @param levels empty for a column of numbers
 * @param values numbers or positions among the levels, with NaN for a gap
 */
public record RowAttribute(String name, List<String> levels, double[] values) {
    private static final Pattern IDENTIFIER = Pattern.compile("(?i:.*\\b(id|sample)|id\\b.*|.*_id)|.*I[Dd]");

    private static final int MOST_REPLICATES = 5;

    static RowAttribute of(Column column, double[][] rows, int position) {
        return new RowAttribute(column.name(), column.levels(), Matrices.column(rows, position));
    }

    /** Every column of the user's table, analysed or not, in order. This reads the columns that the coded table lacks. */
    public static List<RowAttribute> all(Table table, RowScores scores) {
        Schema schema = table.schema();
        List<String> names = table.source().map(RawTable::names).orElse(schema.names());
        int[] others = IntStream.range(0, names.size())
                .filter(j -> schema.indexOf(names.get(j)) < 0)
                .toArray();
        Iterator<RowAttribute> read = others.length == 0
                ? Collections.emptyIterator()
                : read(table.source().orElseThrow(), names, others, scores.positions())
                        .iterator();
        List<RowAttribute> all = new ArrayList<>();
        for (String name : names) {
            int at = schema.indexOf(name);
            all.add(at < 0 ? read.next() : of(schema.column(at), scores.rows(), at));
        }
        return all;
    }

    /**
     * The rows' names: those in a column that is not analysed, with the row's number where replicates share one; or else
     * the numbers alone. Only the first column and one that is called an identifier are taken, as an address or a comment
     * is not for a report.
     */
    public static List<String> rowNames(List<RowAttribute> all, Schema analysed, long[] positions) {
        Optional<RowAttribute> identifier = Stream.concat(
                        all.stream()
                                .filter(column ->
                                        IDENTIFIER.matcher(column.name).matches()),
                        all.stream().limit(1).filter(column -> !column.levels.isEmpty()))
                .filter(column -> analysed.indexOf(column.name) < 0)
                .filter(column -> MOST_REPLICATES * column.distinct() >= positions.length)
                .findFirst();
        boolean unique = identifier
                .filter(column -> column.distinct() == positions.length)
                .isPresent();
        return IntStream.range(0, positions.length)
                .mapToObj(i -> identifier
                        .filter(column -> !Double.isNaN(column.values[i]))
                        .map(column -> (column.levels.isEmpty() ? "ID " : "")
                                + column.text(i)
                                + (unique ? "" : " (row " + (positions[i] + 1) + ")"))
                        .orElse("Row " + (positions[i] + 1)))
                .toList();
    }

    /** Counts only whole numbers, since a measurement names no row. */
    private long distinct() {
        return Arrays.stream(values).filter(value -> value % 1 == 0).distinct().count();
    }

    /** A row's value in words. */
    public String text(int row) {
        return Double.isNaN(values[row])
                ? "missing"
                : levels.isEmpty() ? Words.number(values[row]) : levels.get((int) values[row]);
    }

    private static List<RowAttribute> read(RawTable table, List<String> names, int[] columns, long[] positions) {
        double[][] numbers = Matrices.of(columns.length, positions.length, (c, i) -> Double.NaN);
        String[][] texts = new String[columns.length][positions.length];
        long[] read = {0};
        int[] next = {0};
        for (RawTable.Part part : table.parts(columns)) {
            Job.check();
            part.read(row -> {
                if (next[0] < positions.length && read[0]++ == positions[next[0]]) {
                    for (int c = 0; c < columns.length; c++) {
                        texts[c][next[0]] = row.text(columns[c]).strip();
                        double number = row.numbers()[columns[c]];
                        numbers[c][next[0]] = Double.isNaN(number) ? table.number(texts[c][next[0]]) : number;
                    }
                    next[0]++;
                }
                return next[0] < positions.length;
            });
        }
        List<RawColumn> declared = table.columns();
        return IntStream.range(0, columns.length)
                .mapToObj(c -> typed(names.get(columns[c]), declared.get(columns[c]), numbers[c], texts[c]))
                .toList();
    }

    private static RowAttribute typed(String name, RawColumn declared, double[] numbers, String[] texts) {
        if (!declared.levels().isEmpty()
                || IntStream.range(0, texts.length)
                        .allMatch(i -> !Double.isNaN(numbers[i]) || CellText.isGap(texts[i]))) {
            return new RowAttribute(name, declared.levels(), numbers);
        }
        List<String> levels = Arrays.stream(texts)
                .filter(text -> !CellText.isGap(text))
                .distinct()
                .sorted()
                .toList();
        return new RowAttribute(
                name,
                levels,
                Vectors.of(
                        texts.length,
                        i -> CellText.isGap(texts[i]) ? Double.NaN : Collections.binarySearch(levels, texts[i])));
    }
}
