package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Decimals;
import org.truefactor.run.Refusal;

/** Seeded tables in random dress, against the numbers that they were written from. */
class LayoutFuzzTest {
    private static final int CASES = Integer.getInteger("truefactor.fuzz", 600);
    private static final List<String> TEXTS =
            List.of("Ann", "b, c", "x;y", "say \"hi\"", "two\nlines", "Zoë", "=1+1", "tab\there");
    private static final List<String> NOISE =
            List.of(",", ";", "\t", "\"", "\n", "\r", " ", "x", "1", ".", "-", "%", "\0", "é", "\nTotal,");

    private record Dressed(String text, List<String> names, double[][] rows) {}

    @Test
    void everyCombinationOfOrdinaryFormsGivesTheWrittenNumbers() {
        int refused = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Dressed table = dressed(new Random(seed * 7919L));
            String where = "seed " + seed + ":\n" + table.text();
            try {
                Read.Result result = Read.of(table.text());
                assertThat(result.names()).as(where).isEqualTo(table.names());
                assertThat(Arrays.deepToString(result.rows())).as(where).isEqualTo(Arrays.deepToString(table.rows()));
            } catch (Refusal ambiguous) {
                assertThat(ambiguous).as(where).hasMessageContaining("--no-header");
                refused++;
            }
        }
        assertThat(refused).isLessThan(CASES / 50);
    }

    @Test
    void damagedFilesGiveRowsOrARefusal() {
        int read = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random(seed * 104729L);
            StringBuilder text = new StringBuilder(dressed(random).text());
            text.setLength(random.nextInt(4) == 0 ? random.nextInt(text.length()) : text.length());
            for (int edits = random.nextInt(6); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, Math.min(text.length(), at + random.nextInt(3)), pick(random, NOISE));
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            List<Runnable> readings = List.of(
                    () -> assertThat(Arrays.stream(new Read().bytes(bytes).rows())
                                    .flatMapToDouble(Arrays::stream)
                                    .anyMatch(Double::isInfinite))
                            .isFalse(),
                    () -> Read.with(o -> o.readsNominal = true).bytes(bytes),
                    () -> new Read().matrix(text.toString()),
                    () -> new Read().loadings(text.toString()));
            for (Runnable reading : readings) {
                try {
                    reading.run();
                    read++;
                } catch (Refusal refusal) {
                    assertThat(refusal.getMessage()).doesNotContain("null", "Exception");
                } catch (RuntimeException crash) {
                    throw new AssertionError("seed " + seed + ":\n" + text, crash);
                }
            }
        }
        assertThat(read).isGreaterThan(CASES / 4);
    }

    private static Dressed dressed(Random random) {
        int p = 3 + random.nextInt(8);
        double[][] rows = numbers(random, 8 + random.nextInt(25), p);
        char separator = pick(random, List.of(',', ';', '\t'));
        boolean comma = random.nextInt(separator == ';' ? 2 : 8) == 0;
        boolean headed = random.nextInt(5) > 0;
        int textAt = random.nextBoolean() ? random.nextInt(p + 1) : -1;
        boolean rowNames = headed && random.nextInt(4) == 0;
        String gap = pick(random, List.of("", "NA", ".", "NaN"));
        List<String> names = IntStream.range(0, p)
                .mapToObj(j -> headed ? "q" + j : "V" + (j + (textAt >= 0 && j >= textAt ? 2 : 1)))
                .toList();
        List<List<String>> lines = new ArrayList<>();
        for (int titles = random.nextInt(5) - 2; titles > 0; titles--) {
            List<String> title = new ArrayList<>(List.of("Wave " + titles + " of the survey"));
            title.addAll(Collections.nCopies(random.nextBoolean() ? p - 1 : 0, ""));
            lines.add(title);
        }
        if (headed) {
            lines.add(line(names, textAt, "comment", rowNames ? "" : null));
            for (int labels = random.nextInt(6) - 3; labels > 0; labels--) {
                lines.add(line(
                        names.stream().map(name -> "How much, " + name + "?").toList(),
                        textAt,
                        "Why?",
                        rowNames ? "" : null));
            }
        }
        for (double[] row : rows) {
            List<String> cells = Arrays.stream(row)
                    .mapToObj(value ->
                            Double.isNaN(value) ? gap : Decimals.cell(value).replace('.', comma ? ',' : '.'))
                    .toList();
            lines.add(line(cells, textAt, pick(random, TEXTS), rowNames ? Integer.toString(lines.size()) : null));
            if (random.nextInt(30) == 0) {
                lines.add(List.of());
            }
        }
        return new Dressed(written(random, lines, separator), names, rows);
    }

    /** Every row keeps its first value, so that none is empty. */
    private static double[][] numbers(Random random, int n, int p) {
        boolean likert = random.nextBoolean();
        double gaps = pick(random, List.of(0.0, 0.05, 0.2));
        return Matrices.of(
                n,
                p,
                (i, j) -> j > 0 && i != n - 1 && random.nextDouble() < gaps
                        ? Double.NaN
                        : likert ? 1 + random.nextInt(5) : Math.round(300 * random.nextGaussian()) / 100.0);
    }

    private static List<String> line(List<String> cells, int textAt, String text, String rowName) {
        List<String> line = new ArrayList<>(cells);
        if (textAt >= 0) {
            line.add(textAt, text);
        }
        if (rowName != null) {
            line.add(0, rowName);
        }
        return line;
    }

    private static String written(Random random, List<List<String>> lines, char separator) {
        boolean quoteAll = random.nextInt(4) == 0;
        String between = separator + (separator != '\t' && random.nextInt(4) == 0 ? " " : "");
        String end = (random.nextInt(5) == 0 ? "" + separator : "") + pick(random, List.of("\n", "\r\n", "\r"));
        StringBuilder text = new StringBuilder(random.nextInt(5) == 0 ? "\ufeff" : "");
        text.append(random.nextInt(10) == 0 ? "sep=" + separator + "\n" : "");
        for (List<String> line : lines) {
            text.append(line.stream()
                    .map(cell -> quoteAll || cell.contains("" + separator) || cell.contains("\"") || cell.contains("\n")
                            ? '"' + cell.replace("\"", "\"\"") + '"'
                            : cell)
                    .collect(Collectors.joining(between, "", end)));
        }
        return text.toString();
    }

    private static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
