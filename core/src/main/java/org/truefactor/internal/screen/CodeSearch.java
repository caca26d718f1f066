package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.data.TableOptions;
import org.truefactor.data.VariableInfo.Span;
import org.truefactor.internal.screen.AnswerEvidence.Verdict;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/** Finds where each column's real values end, so that what lies beyond is a code for a gap or a slip of the finger. */
final class CodeSearch {
    /** An end that has this many times fewer answers than the counts beside it promise is no part of the scale. */
    private static final double CLIFF = 30;

    private static final Set<Double> USUAL_CODES = usualCodes();

    private final TableProfile profile;
    private final ItemScales scales;
    private final Map<Integer, Span> valid = new TreeMap<>();
    private final List<Integer> zeroless = new ArrayList<>();
    private final List<Integer> rareZeros = new ArrayList<>();
    private final List<Diagnostic> doubts = new ArrayList<>();

    CodeSearch(TableProfile profile, ItemScales scales) {
        this.profile = profile;
        this.scales = scales;
        Map<Span, List<Integer>> items = new LinkedHashMap<>();
        for (int j = 0; profile.narrow() && j < profile.schema.size(); j++) {
            int column = j;
            scales.run(j)
                    .flatMap(run -> scales.of(column).or(() -> Optional.of(run).filter(own -> overshoots(column, own))))
                    .ifPresent(scale -> items.computeIfAbsent(scale, first -> new ArrayList<>())
                            .add(column));
        }
        items.forEach((scale, columns) -> {
            for (int direction : new int[] {-1, 1}) {
                apart(columns, scale, direction);
                adjacent(columns, scale, direction);
            }
        });
        // A table that marks gaps with 0 on one scale does so on the others.
        if (!zeroless.isEmpty()) {
            limit(rareZeros, 1, -1);
        }
        if (profile.narrow()) {
            sentinels();
        }
    }

    /** The columns that may have codes, each with the span of its real values. */
    Map<Integer, Span> valid() {
        return valid;
    }

    /** Warnings of values that may be codes. */
    List<Diagnostic> doubts() {
        return doubts;
    }

    /** Whether a run that is no scale is that of two columns nearby, with a value too many. */
    private boolean overshoots(int j, Span run) {
        List<Span> shorter = List.of(shortened(run, 1), shortened(run, -1));
        return IntStream.rangeClosed(Math.max(0, j - 2), j + 2)
                        .filter(k -> scales.of(k).filter(shorter::contains).isPresent())
                        .count()
                >= 2;
    }

    /** Values that a hole parts from the scale. Counts have holes too, but their tails thin out before them. */
    private void apart(List<Integer> items, Span scale, int direction) {
        double end = ItemScales.end(scale, direction);
        Map<Double, List<Integer>> beyond = new TreeMap<>((a, b) -> direction * Double.compare(a, b));
        for (int j : items) {
            (direction > 0
                            ? scales.counts(j).tailMap(end, false)
                            : scales.counts(j).headMap(end, false))
                    .keySet()
                    .forEach(value -> beyond.computeIfAbsent(value, first -> new ArrayList<>())
                            .add(j));
        }
        if (beyond.isEmpty() || !endsAt(items, scale, direction)) {
            return;
        }
        double last = end;
        for (Map.Entry<Double, List<Integer>> entry : beyond.entrySet()) {
            if (!isAnswer(items, entry.getValue(), scale, entry.getKey(), last, direction)) {
                limit(items, last, direction);
                return;
            }
            last = entry.getKey();
        }
    }

    private boolean endsAt(List<Integer> items, Span scale, int direction) {
        double end = ItemScales.end(scale, direction);
        if (direction < 0) {
            return end == 0 || end == 1 || scales.promised(items, end, -1) >= ItemScales.SURELY_ENDS;
        }
        // Among these columns, those that go one step further show that the scale does.
        double further = IntStream.rangeClosed(items.get(0), items.get(items.size() - 1))
                .mapToDouble(j -> scales.count(List.of(j), end + 1))
                .filter(count -> count < 5)
                .sum();
        return scales.promised(items, end, 1) >= 8 + 15 * further;
    }

    /** A near value may be an answer on a scale whose middle is unused, or that a platform numbered with a hole. */
    private boolean isAnswer(
            List<Integer> items, List<Integer> having, Span scale, double value, double last, int direction) {
        if (Math.abs(value - last) > 3) {
            return false;
        }
        if (value > 6 && scales.count(having, 10) > 0 && scales.count(having, 9) > 0) {
            return true;
        }
        boolean usual = value <= 0 || value >= 7;
        double cells = having.stream()
                .flatMap(j -> scales.counts(j).values().stream())
                .mapToInt(count -> count)
                .sum();
        boolean frequent = scales.count(having, value) > 0.05 * cells;
        if (usual && !frequent) {
            return false;
        }
        Verdict verdict = new AnswerEvidence(profile, items, scale, value, direction).on(having, value);
        return verdict == Verdict.ANSWER
                || (verdict == Verdict.UNKNOWN && (!usual || value == -2 || last != ItemScales.end(scale, direction)));
    }

    /** The scale's own end may be a code: 0 before 1 to 5, or 6 after it. */
    private void adjacent(List<Integer> items, Span scale, int direction) {
        double end = ItemScales.end(scale, direction);
        Span rest = shortened(scale, direction);
        boolean plausible =
                direction > 0 ? rest.most() - rest.least() >= 1 : (end == 0 || end == -1) && rest.most() >= 2;
        if (!plausible) {
            return;
        }
        // Items that never have the value are the best witnesses of the shorter scale.

        List<Integer> all = new ArrayList<>(items);
        Arrays.stream(profile.schema.where(j -> scales.of(j).equals(Optional.of(rest))))
                .forEach(all::add);
        all.sort(null);
        AnswerEvidence evidence = new AnswerEvidence(profile, all, rest, end, direction);
        boolean cliff = CLIFF * scales.count(items, end) < scales.promised(all, end - direction, direction)
                && scales.promised(all, end - direction, direction) > scales.count(all, end - direction) / 3;
        Verdict overall = evidence.on(items, end);
        List<Integer> coded = new ArrayList<>();
        List<Integer> doubtful = new ArrayList<>();
        for (List<Integer> block : byStem(items)) {
            Verdict own = block.size() < ItemScales.LEAST_ITEMS ? overall : evidence.on(block, end);
            if (evidence.on(block, end) == Verdict.ANSWER) {
                continue;
            }
            if (overall == Verdict.CODE || own == Verdict.CODE || (cliff && overall != Verdict.ANSWER)) {
                coded.addAll(block);
            } else if (overall == Verdict.DOUBTFUL) {
                doubtful.addAll(block);
            }
        }
        limit(coded, end - direction, direction);
        if (end == 0 && direction < 0) {
            zeroless.addAll(coded);
            if (overall == Verdict.UNKNOWN && 5 * scales.count(items, 0) < scales.count(all, 1)) {
                rareZeros.addAll(items);
            }
        }
        if (!doubtful.isEmpty()) {
            List<String> names = doubtful.stream().sorted().map(profile::name).toList();
            String code = Words.number(end);
            doubts.add(Diagnostic.warning(
                            "doubtful-code",
                            code + " was analysed as an answer in " + Words.list(names)
                                    + ", but may mean a missing value: those who gave it are not extreme on the related items. If so, set 'na' to "
                                    + code + ".")
                    .withColumns(names)
                    .withOption(TableOptions.NA.name()));
        }
    }

    /** In any other column, a code is a usual one at an extreme, far from the real values or heaped apart from them. */
    private void sentinels() {
        Map<Double, Integer> extremes = new HashMap<>();
        int[] columns = profile.schema.where(profile::measured);
        for (int j : columns) {
            extremes.merge(profile.least[j], 1, Integer::sum);
            extremes.merge(profile.most[j], 1, Integer::sum);
        }
        for (int j : columns) {
            for (int direction : new int[] {-1, 1}) {
                double code = direction > 0 ? profile.most[j] : profile.least[j];
                if (USUAL_CODES.contains(code) && code * direction > 0) {
                    sentinel(j, direction, code, extremes.getOrDefault(code, 0) > 1);
                }
            }
        }
    }

    private void sentinel(int j, int direction, double code, boolean elsewhere) {
        double[] cells = profile.values(j);
        double near = Math.abs(code) < 10 ? 9 : 0.03 * Math.abs(code);
        double[] rest = Arrays.stream(cells)
                .filter(value -> !(USUAL_CODES.contains(value)
                        && value * direction > 0
                        && (value == code || Math.abs(value - code) <= near || Math.abs(value) >= 777)))
                .filter(value -> direction < 0 || value >= 0 || !USUAL_CODES.contains(value))
                .map(value -> direction * value)
                .sorted()
                .distinct()
                .toArray();
        if (rest.length < (Math.abs(code) < 99 ? 3 : 2)) {
            return;
        }
        double last = rest[rest.length - 1];
        double hole = Arrays.stream(cells)
                        .map(value -> direction * value)
                        .filter(value -> value > last)
                        .min()
                        .orElse(direction * code)
                - last;
        long times =
                Arrays.stream(cells).filter(value -> direction * value > last).count();
        double width = last - (direction < 0 ? rest[rest.length / 10] : rest[0]);
        double step = last - rest[Math.max(0, rest.length - 6)];
        boolean far = hole > width
                && (times > 1 || elsewhere || (profile.complete() && Math.abs(code) >= 999 && hole > 3 * width));
        boolean heaped = times >= 5 && hole > step && rest.length > 10 && (code >= 99 || last <= 0) && code != -1;
        if (far || heaped) {
            limit(List.of(j), direction * (last + hole / 2), direction);
        }
    }

    private void limit(List<Integer> columns, double end, int direction) {
        for (int j : columns) {
            Span old = valid.getOrDefault(j, new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false));
            valid.put(
                    j,
                    direction > 0
                            ? new Span(old.least(), Math.min(old.most(), end), false)
                            : new Span(Math.max(old.least(), end), old.most(), false));
        }
    }

    private List<List<Integer>> byStem(List<Integer> items) {
        return List.copyOf(items.stream()
                .collect(Collectors.groupingBy(j -> NameSigns.stem(profile.name(j))))
                .values());
    }

    private static Span shortened(Span scale, int direction) {
        return new Span(scale.least() + (direction < 0 ? 1 : 0), scale.most() - (direction > 0 ? 1 : 0), true);
    }

    /** -1 to -9, and with either sign such numbers as 77, 98, 888 and 999.9. */
    private static Set<Double> usualCodes() {
        Set<Double> codes = new HashSet<>(List.of(99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99));
        for (double ones = 11; ones < 1e9; ones = 10 * ones + 1) {
            codes.addAll(List.of(6 * ones, 7 * ones, 8 * ones, 9 * ones, 9 * ones - 1, 9 * ones - 2));
        }
        List.copyOf(codes).forEach(code -> codes.add(-code));
        IntStream.rangeClosed(1, 9).forEach(code -> codes.add((double) -code));
        return codes;
    }
}
