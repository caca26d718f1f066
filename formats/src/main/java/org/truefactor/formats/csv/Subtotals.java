package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/** The rows among the data whose label and numbers agree that they total or average others, such as "North Total". */
final class Subtotals {
    /** The label stands in one of the first columns. */
    private static final int LABEL_COLUMNS = 3;

    private static final int MOST_COLUMNS = 200;
    private static final int MOST_ROWS = 10_000;
    private static final double ROUNDING = 5e-3;
    private static final Set<String> WORDS = Set.of(
            "total", "totals", "subtotal", "sum", "average", "mean", "ergebnis", "summe", "gesamt", "totaal", "totale");

    private final Supplier<Set<String>> confirmed;
    private final Map<String, String> skipped = new ConcurrentSkipListMap<>();

    /** A row with such a label, and the position of the group below it. */
    private record Candidate(String label, String key, double[] numbers, int below) {}

    /** The numbers of some consecutive rows. */
    private static final class Sums {
        private final double[] totals;
        private final long[] counts;

        Sums(int width) {
            totals = new double[width];
            counts = new long[width];
        }

        boolean isEmpty() {
            return Arrays.stream(counts).sum() == 0;
        }

        void add(double[] row) {
            for (int j = 0; j < row.length; j++) {
                totals[j] += Double.isNaN(row[j]) ? 0 : row[j];
                counts[j] += Double.isNaN(row[j]) ? 0 : 1;
            }
        }

        /** What showing one or two decimals may hide. */
        private static double rounding(double value) {
            return value == Math.rint(value) ? 0 : value == Math.rint(10 * value) / 10 ? 0.05 : 0.005;
        }

        /** Whether most of a row's numbers are these sums, or these means. */
        boolean give(double[] row) {
            int numbers = 0;
            int[] matches = new int[2];
            for (int j = 0; j < row.length; j++) {
                numbers += Double.isNaN(row[j]) ? 0 : 1;
                double slack = counts[j] > 1 ? Math.max(ROUNDING * Math.abs(row[j]), rounding(row[j])) : -1;
                matches[0] += Math.abs(totals[j] - row[j]) <= slack ? 1 : 0;
                matches[1] += Math.abs(totals[j] / (double) counts[j] - row[j]) <= slack ? 1 : 0;
            }
            return 3 * Math.max(matches[0], matches[1]) > Math.max(3, 2 * numbers);
        }
    }

    /** The table is read only once a row has such a label. */
    Subtotals(Delimited file, HeaderDetector.Found layout, long end, Supplier<Notation> notation) {
        confirmed = new Lazy<>(() -> confirm(file, layout, end, notation.get()));
    }

    /** Whether to skip a row. If so it is noted. */
    boolean skips(Cells row) {
        String label = label(row);
        if (label.isEmpty() || !confirmed.get().contains(key(row))) {
            return false;
        }
        skipped.put(key(row), label);
        return true;
    }

    Optional<Diagnostic> note() {
        return skipped.isEmpty()
                ? Optional.empty()
                : Optional.of(Diagnostic.warning(
                        "subtotal-rows",
                        "Skipped " + Words.count(skipped.size(), "row") + " whose numbers total or average other rows: "
                                + Words.list(skipped.values().stream()
                                        .map(CellText::shown)
                                        .toList()) + "."));
    }

    /** A summary stands below or above its group, or the whole table. */
    private static Set<String> confirm(Delimited file, HeaderDetector.Found layout, long end, Notation notation) {
        int width = Math.min(MOST_COLUMNS, layout.width());
        Sums all = new Sums(width);
        List<Sums> groups = new ArrayList<>(List.of(new Sums(width)));
        List<Candidate> candidates = new ArrayList<>();
        file.read(layout.start(), end, cells -> {
            double[] row = Vectors.of(width, j -> notation.value(cells.stripped(j)));
            if (label(cells).isEmpty()) {
                all.add(row);
                groups.get(groups.size() - 1).add(row);
            } else if (candidates.size() < MOST_ROWS) {
                // Summaries that follow each other share their groups.
                if (!groups.get(groups.size() - 1).isEmpty()) {
                    groups.add(new Sums(width));
                }
                candidates.add(new Candidate(label(cells), key(cells), row, groups.size() - 1));
            }
            return true;
        });
        // A label that is an answer, such as "Above average", agrees with its numbers only now and then.
        Map<String, Integer> votes = new HashMap<>();
        Map<String, String> labelsByKey = new HashMap<>();
        for (Candidate each : candidates) {
            boolean agrees = Stream.of(all, groups.get(each.below()), groups.get(Math.max(0, each.below() - 1)))
                    .anyMatch(sums -> sums.give(each.numbers()));
            votes.merge(each.label(), agrees ? 1 : -2, Integer::sum);
            if (agrees) {
                labelsByKey.put(each.key(), each.label());
            }
        }
        labelsByKey.values().removeIf(label -> votes.getOrDefault(label, 0) <= 0);
        return labelsByKey.keySet();
    }

    /** A cell that starts or ends with one of the words; otherwise nothing. */
    private static String label(Cells row) {
        for (int j = 0; j < LABEL_COLUMNS; j++) {
            String cell = row.mayBeWords(j) ? row.stripped(j) : "";
            int first = cell.indexOf(' ');
            if (!cell.isEmpty()
                    && (isWord(cell.substring(cell.lastIndexOf(' ') + 1))
                            || (first > 0 && isWord(cell.substring(0, first))))) {
                return cell;
            }
        }
        return "";
    }

    private static boolean isWord(String word) {
        return WORDS.contains(word.toLowerCase(Locale.ROOT).replace(":", "").replace("-", ""));
    }

    private static String key(Cells row) {
        return IntStream.range(0, Math.min(MOST_COLUMNS, row.count()))
                .mapToObj(row::text)
                .collect(Collectors.joining("\t"));
    }
}
