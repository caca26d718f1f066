package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.truefactor.internal.screen.CellText;

/** Takes off what journals and statistics programs print in and round a correlation matrix. */
final class JournalMatrix {
    private static final Pattern STARS = Pattern.compile("(?<=\\d)\\h*[*\u2217\u204e\u2020\u2021+a-d]+$");
    private static final Pattern BRACKETED = Pattern.compile("[(\\[].*\\d.*[)\\]]");
    private static final Pattern SUMMARY = Pattern.compile(
            "(?iu)m|means?|mdn|median|s\\.? ?d\\.?|st(an)?d(ard)?\\.? ?(dev(iations?)?\\.?)?|var(iance)?|(m|mean) ?[(\u00b1].*|n|min(imum)?"
                    + "|max(imum)?|range|skew(ness)?|kurt(osis)?|(cronbach.{0,2} )?(alpha|\u03b1)|omega|\u03c9|reliability|cr|ave|msv|items"
                    + "|sig\\..*|p(-value)?|df|pearson correlation|pearson.s r|correlation coefficient");

    private JournalMatrix() {}

    /** Drops stars, rows of intervals or p-values, and a column that numbers the rows. A bracketed reliability becomes a dash. */
    static List<TextRow> plain(List<TextRow> rows) {
        List<TextRow> kept = rows.stream()
                .filter(row -> row.equals(rows.get(0))
                        || !row.cells().stream()
                                .allMatch(cell -> cell.isEmpty()
                                        || BRACKETED.matcher(cell).matches()))
                .toList();
        long numbered = kept.stream()
                .filter(row -> isIndex(row.cell(0)) && isWord(row.cell(1)))
                .count();
        int first = 2 * numbered > kept.size() ? 1 : 0;
        return kept.stream()
                .map(row -> {
                    boolean header =
                            row.cells().stream().filter(JournalMatrix::isIndex).count() > 1
                                    && row.cells().stream().anyMatch(cell -> cell.matches("\\(?2[.)]?"));
                    return row.with(
                            j -> j >= first, cell -> header ? cell.replaceAll("^\\(?(\\d+)[.)]?$", "$1") : plain(cell));
                })
                .filter(row -> row.filled(row.width()) > 0)
                .toList();
    }

    /** Drops the rows and columns of means and the like, and headings between the rows. It adds their names to a set. */
    static List<TextRow> withoutSummaries(List<TextRow> rows, Set<String> dropped) {
        int labels = rows.stream().mapToInt(TextRow::firstFilled).min().orElse(0);
        Set<String> variables = rows.stream().map(row -> row.cell(labels)).collect(Collectors.toSet());
        variables.retainAll(rows.stream()
                .limit(4)
                .flatMap(row -> row.cells().stream().skip(labels + 1L))
                .collect(Collectors.toSet()));
        Predicate<String> summary = cell -> SUMMARY.matcher(cell).matches() && !variables.contains(cell);
        BitSet columns = new BitSet();
        List<TextRow> kept = new ArrayList<>();
        boolean inside = false;
        for (TextRow row : rows) {
            String label = row.cell(row.firstFilled());
            if (inside
                    && (summary.test(label)
                            || (row.filled(row.width()) == 1 && !row.equals(rows.get(rows.size() - 1)))
                            || label.contains("<"))) {
                dropped.add(label);
                continue;
            }
            for (int j = labels + 1; j < row.width() && kept.size() < 4; j++) {
                if (summary.test(row.cell(j))) {
                    columns.set(j);
                    dropped.add(row.cell(j));
                }
            }
            inside |= row.cells().stream().anyMatch(cell -> NumberShape.isNumber(cell) && !isIndex(cell));
            kept.add(row);
        }
        return kept.stream()
                .map(row -> row.with(j -> !columns.get(j), cell -> cell))
                .filter(row -> row.filled(row.width()) > 0)
                .toList();
    }

    /** Takes the numbers off names such as "1. Anxiety", if they count the names. */
    static List<String> unnumbered(List<String> names) {
        List<String> bare = new ArrayList<>();
        for (String name : names) {
            bare.add(name.replaceFirst("^\\(?" + (bare.size() + 1) + "(?:[.):]\\h*|\\h+)(?=\\p{L})", ""));
        }
        return Collections.disjoint(bare, names) ? bare : names;
    }

    private static String plain(String cell) {
        String bare = STARS.matcher(cell).replaceFirst("");
        return NumberShape.isNumber(bare) ? bare : cell.matches("[(\\[]0?[.,]\\d+[)\\]]|-+") ? "-" : cell;
    }

    private static boolean isIndex(String cell) {
        return cell.length() < 6 && cell.matches("\\(?\\d+[.)]?");
    }

    private static boolean isWord(String cell) {
        return !cell.isEmpty() && Character.isLetter(cell.charAt(0)) && !CellText.isGap(cell);
    }
}
