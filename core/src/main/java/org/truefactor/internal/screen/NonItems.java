package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Finds the columns of a questionnaire that are no items, such as age and timings. Items come in blocks: columns that
 * share a scale or a name's stem, and correlate. Another column goes if two signs agree, among its values, its name, its
 * position and the variance that it shares with the items.
 */
final class NonItems {
    private static final int LEAST_ITEMS = 5;
    private static final double MOSTLY = 0.7;
    private static final int ROWS = 1000;
    private static final int MOST_COMPARED = 40;

    private final TableProfile profile;
    private final ItemScales scales;
    private final int[] columns;
    private final Map<Integer, String> stems = new HashMap<>();
    private final Map<String, Integer> stemCounts = new HashMap<>();
    private final Set<Integer> background = new HashSet<>();
    private final double[][] scores;

    private NonItems(TableProfile profile, ItemScales scales, int[] columns) {
        this.profile = profile;
        this.scales = scales;
        this.columns = columns;
        scores = new double[profile.schema.size()][];
        for (int j : columns) {
            stems.put(j, NameSigns.stem(profile.name(j)));
            stemCounts.merge(stem(j), 1, Integer::sum);
        }
        for (int j : columns) {
            // The items time1 to time5 are not the time, but the timings of pages are.
            boolean series = inSeries(j) && (scales.of(j).isPresent() || stem(j).endsWith("#"));
            if (!series
                    && (NameSigns.isBackground(profile.name(j))
                            || NameSigns.isBackground(profile.schema.info(j).label()))) {
                background.add(j);
            }
        }
    }

    /** Judges the columns at these positions. */
    static int[] among(TableProfile profile, ItemScales scales, int[] columns) {
        return profile.narrow() && columns.length > LEAST_ITEMS
                ? new NonItems(profile, scales, columns).find()
                : new int[0];
    }

    private int[] find() {
        List<List<Integer>> groups = groups();
        if (background.isEmpty() && groups.size() == 1) {
            return new int[0];
        }
        List<Integer> items = new ArrayList<>();
        groups.stream().filter(group -> onScale(group) && isBlock(group)).forEach(items::addAll);
        int rest = columns.length - background.size();
        boolean numbered = 2 * items.stream().filter(this::inSeries).count() > items.size();
        boolean questionnaire =
                items.size() >= LEAST_ITEMS && (items.size() >= 0.6 * rest || (numbered && items.size() >= 8));
        for (List<Integer> group : groups) {
            boolean series = inSeries(group.get(0)) && stem(group.get(0)).contains("#");
            if (!onScale(group)
                    && (series || (questionnaire && !numbered))
                    && !(questionnaire && areTimings(group))
                    && isBlock(group)) {
                items.addAll(group);
            }
        }
        // Measurements in numbered series are judged more cautiously: only a few strays beside them can go.
        if (!questionnaire && (items.size() < LEAST_ITEMS || items.size() < 0.95 * rest)) {
            return new int[0];
        }
        items.sort(null);
        double typical = median(items, j -> strongest(j, items));
        if (typical < 0.15) {
            return new int[0];
        }
        Set<Integer> itemSet = Set.copyOf(items);
        Set<String> itemStems = new HashSet<>();
        items.stream().filter(this::inSeries).forEach(j -> itemStems.add(stem(j)));
        // Some platforms number every question alike, and such a stem says little of where the items end.
        Set<String> ownStems = new HashSet<>(itemStems);
        ownStems.removeIf(stem ->
                items.stream().filter(j -> stem(j).equals(stem)).count() < MOSTLY * stemCounts.getOrDefault(stem, 0));
        boolean series = numbered || !questionnaire;
        return Arrays.stream(columns)
                .filter(j -> !itemSet.contains(j))
                .filter(j -> {
                    boolean offScale = !sharesScale(j, items) && questionnaire;
                    boolean atEdge = j < items.get(0) || j > items.get(items.size() - 1);
                    boolean strange = series && !itemStems.contains(stem(j));
                    double shared = strongest(j, items) / typical;
                    if (background.contains(j)) {
                        return offScale || shared < 0.75 || (strange && atEdge);
                    }
                    if (profile.least[j] == profile.most[j] || isOfPair(j) || (ownStems.contains(stem(j)) && !atEdge)) {
                        return false;
                    }
                    if (itemStems.contains(stem(j))) {
                        shared = Math.max(
                                shared,
                                strongest(
                                                j,
                                                Arrays.stream(columns)
                                                        .filter(k -> stem(k).equals(stem(j)))
                                                        .boxed()
                                                        .toList())
                                        / typical);
                    }
                    return offScale
                            ? shared < 0.5 || strange || (atEdge && !series && shared < 0.75)
                            : strange && atEdge && shared < (questionnaire ? 0.5 : 0.75);
                })
                .toArray();
    }

    /** Columns on one scale belong together if they stand together or share a stem. So do those on none. */
    private List<List<Integer>> groups() {
        Map<List<Object>, List<Integer>> groups = new LinkedHashMap<>();
        List<Object> last = List.of();
        for (int j : columns) {
            if (!background.contains(j)) {
                List<Object> key = List.of(scales.of(j), inSeries(j) ? stem(j) : j);
                boolean follows = !last.isEmpty()
                        && last.get(0).equals(key.get(0))
                        && !inSeries(j)
                        && last.get(1) instanceof Integer;
                last = follows ? last : key;
                groups.computeIfAbsent(last, first -> new ArrayList<>()).add(j);
            }
        }
        return List.copyOf(groups.values());
    }

    /** An unbroken series on one scale needs no further evidence. A few scattered members of a series are no block. */
    private boolean isBlock(List<Integer> group) {
        int[] at = group.stream().mapToInt(j -> Arrays.binarySearch(columns, j)).toArray();
        long joined = IntStream.range(1, at.length)
                .filter(i -> at[i] == at[i - 1] + 1)
                .count();
        boolean scattered =
                2 * joined < at.length && at.length < MOSTLY * stemCounts.getOrDefault(stem(group.get(0)), 0);
        return at.length >= ItemScales.LEAST_ITEMS
                && !scattered
                && ((joined == at.length - 1 && onScale(group) && inSeries(group.get(0)))
                        || median(group, j -> strongest(j, group)) >= 0.25);
    }

    /** Two items make a scale too, if they are numbered alike and agree. */
    private boolean isOfPair(int j) {
        return !scales.counts(j).isEmpty()
                && stem(j).endsWith("#")
                && !inSeries(j)
                && IntStream.of(j - 1, j + 1)
                        .anyMatch(k -> stem(k).equals(stem(j)) && strongest(j, List.of(k)) >= 0.25);
    }

    /** Response times are whole numbers with a very long tail. */
    private boolean areTimings(List<Integer> group) {
        return median(group, j -> {
                    double[] sorted = Arrays.stream(profile.values(j)).sorted().toArray();
                    double middle = sorted.length == 0 ? 0 : sorted[sorted.length / 2];
                    return profile.whole[j] && middle > 100 ? profile.most[j] / middle : 0;
                })
                > 8;
    }

    private boolean sharesScale(int j, List<Integer> items) {
        return scales.of(j).isPresent()
                && items.stream().anyMatch(k -> scales.of(k).equals(scales.of(j)));
    }

    private boolean onScale(List<Integer> group) {
        return scales.of(group.get(0)).isPresent();
    }

    private boolean inSeries(int j) {
        return stemCounts.getOrDefault(stem(j), 0) >= ItemScales.LEAST_ITEMS;
    }

    private String stem(int j) {
        return stems.getOrDefault(j, "");
    }

    /** A column's largest correlation with the nearest of some others, where it is beyond chance. */
    private double strongest(int j, List<Integer> others) {
        int at = Math.abs(Collections.binarySearch(others, j));
        int from = Math.max(0, Math.min(at - MOST_COMPARED / 2, others.size() - MOST_COMPARED));
        int step = Math.max(1, profile.rows.length / ROWS);
        return others.subList(from, Math.min(others.size(), from + MOST_COMPARED)).stream()
                .filter(k -> k != j)
                .mapToDouble(k -> Math.abs(TableProfile.correlation(scores(j), scores(k), step, 2.8)))
                .max()
                .orElse(0);
    }

    private double[] scores(int j) {
        if (scores[j] == null) {
            scores[j] = profile.scores(j, profile.least[j], profile.most[j]);
        }
        return scores[j];
    }

    /** The median over a few of the columns. */
    private static double median(List<Integer> group, IntToDoubleFunction value) {
        int count = Math.min(7, group.size());
        double[] values = IntStream.range(0, count)
                .mapToDouble(i -> value.applyAsDouble(group.get(i * group.size() / count)))
                .sorted()
                .toArray();
        return values[count / 2];
    }
}
