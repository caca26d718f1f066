package org.truefactor.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.truefactor.result.Block;
import org.truefactor.result.Section;

/**
 * How variables are named to a reader. Where whole questions serve as names, each gets a short key, which stands for it
 * in sentences and headings. Beside a row it is followed by the wording, less any stem that the questions share.
 */
final class VariableKeys {
    /** One name beyond this makes keys worthwhile, and all names from the shorter length on then get one. */
    private static final int LONG = 40;

    private static final int KEYED = 20;
    private static final int MOST_KEY = 12;
    private static final int SAME_START = 25;
    private static final int LEAST_GRID = 5;
    private static final int MOST_QUOTED = 50;
    private static final int LEAST_STEM = 15;

    /** A code that leads a question, as in "Q7. How often" or "G1[SQ002]. Please rate". */
    private static final Pattern CODED = Pattern.compile("(?s)((?=\\S*\\d|\\S*\\])\\S{1,40}?)(?:[.:)]| -)\\s+(\\S.*)");

    /** Where survey platforms end a stem: "Rate these: ", "Rate these - " and "Rate these [". */
    private static final Pattern STEM = Pattern.compile("(?s).*(?:\\[|\\s-\\s|[:?\\u2026]\\s|\\.\\.\\.)");

    /** A variable with a key or a label. Its stem may be empty. */
    record Item(String key, String stem, String wording, String whole) {}

    /** A stretch of a text as it is shown, and what it stands for, which is empty unless it is a key. */
    record Run(String text, String whole) {}

    private final Map<String, Item> items = new LinkedHashMap<>();
    private final Map<String, Run> shortened = new HashMap<>();
    private final Map<String, List<String>> byStart = new HashMap<>();

    /** Takes the variables with their labels, and other columns that the report names. */
    VariableKeys(Map<String, String> labels, Collection<String> others) {
        List<String> names = List.copyOf(labels.keySet());
        int least = names.stream().anyMatch(name -> name.length() > LONG) ? KEYED : LONG + 1;
        Set<String> taken = new HashSet<>(names);
        taken.addAll(others);
        Map<String, Run> questions = new LinkedHashMap<>();
        for (int j = 0; j < names.size(); j++) {
            String name = names.get(j);
            String label = labels.getOrDefault(name, "");
            if (name.length() >= least) {
                Matcher coded = CODED.matcher(name);
                boolean matches = coded.matches();
                boolean own = matches && coded.group(1).length() <= MOST_KEY && taken.add(coded.group(1));
                String key = own ? coded.group(1) : "V" + (j + 1);
                while (!own && !taken.add(key)) {
                    key += "a";
                }
                shorten(name, key);
                questions.put(name, new Run(key, matches ? coded.group(2) : name));
            } else if (!label.isEmpty() && !label.equals(name)) {
                questions.put(name, new Run(name, label));
            }
        }
        NavigableSet<String> texts =
                new TreeSet<>(questions.values().stream().map(Run::whole).toList());
        questions.forEach((name, question) -> items.put(name, item(name, question.text(), question.whole(), texts)));
        others.stream()
                .filter(name -> name.length() > LONG && !shortened.containsKey(name))
                .forEach(name -> {
                    Matcher coded = CODED.matcher(name);
                    shorten(
                            name,
                            coded.matches() && taken.add(coded.group(1))
                                    ? coded.group(1)
                                    : DisplayText.fitted(name, LONG));
                });
    }

    private void shorten(String name, String key) {
        shortened.put(name, new Run(key, name));
        byStart.computeIfAbsent(name.substring(0, KEYED), start -> new ArrayList<>())
                .add(name);
    }

    /**
     * The stem is what a text shares with its neighbours in the alphabet, up to a break. Where there is no break, a long
     * text loses the first words that it shares with many others, and dots show that its sentence began before.
     */
    private static Item item(String name, String key, String text, NavigableSet<String> texts) {
        String whole = key.equals(name) ? text : name;
        Matcher broken = STEM.matcher(text)
                .region(0, Math.max(shared(text, texts.lower(text)), shared(text, texts.higher(text))));
        if (broken.lookingAt()
                && broken.end() >= LEAST_STEM
                && !text.substring(broken.end()).isBlank()) {
            String wording = text.substring(broken.end()).strip();
            String stem = broken.group().replaceFirst("[\\s\\[-]+$", "");
            return new Item(
                    key, stem, broken.group().endsWith("[") ? wording.replaceFirst("\\]$", "") : wording, whole);
        }
        if (text.length() > LONG) {
            String start = text.substring(0, SAME_START);
            NavigableSet<String> alike = texts.subSet(start, true, start + Character.MAX_VALUE, true);
            int end = text.lastIndexOf(' ', shared(alike.first(), alike.last()) - 1);
            if (end >= LEAST_STEM && (alike.size() >= LEAST_GRID || 2 * alike.size() > texts.size())) {
                return new Item(key, text.substring(0, end) + " ...", "..." + text.substring(end), whole);
            }
        }
        return new Item(key, "", text, whole);
    }

    private static int shared(String text, @Nullable String other) {
        return other == null ? 0 : Math.max(0, Arrays.mismatch(text.toCharArray(), other.toCharArray()));
    }

    Optional<Item> item(String name) {
        return Optional.ofNullable(items.get(name));
    }

    /** Cuts a text at each long name in it, which its key replaces. */
    List<Run> runs(String text) {
        List<Run> runs = new ArrayList<>();
        int from = 0;
        for (int at = 0; at + KEYED <= text.length() && !byStart.isEmpty(); at++) {
            int start = at;
            Optional<Run> key = byStart.getOrDefault(text.substring(at, at + KEYED), List.of()).stream()
                    .filter(name -> text.startsWith(name, start))
                    .max(Comparator.comparingInt(String::length))
                    .map(shortened::get);
            if (key.isPresent()) {
                runs.addAll(List.of(new Run(text.substring(from, at), ""), key.orElseThrow()));
                from = at + key.orElseThrow().whole().length();
                at = from - 1;
            }
        }
        runs.add(new Run(text.substring(from), ""));
        return runs;
    }

    /** The text with keys for its long names. */
    String brief(String text) {
        return runs(text).stream().map(Run::text).collect(Collectors.joining());
    }

    /** Quotes the wording after the first long name, so that a list of keys gives some idea of what they share. */
    String glossed(String text) {
        List<Run> runs = runs(text);
        String name = runs.size() > 1 ? runs.get(1).whole() : "";
        int end = runs.get(0).text().length() + name.length();
        // A quotation as long as the name would be taken for it.
        return item(name)
                .map(item -> text.substring(0, end) + " \""
                        + DisplayText.started(item.wording(), Math.min(MOST_QUOTED, name.length() - 1)) + "\""
                        + text.substring(end))
                .orElse(text);
    }

    /** What to show on hover. */
    String whole(String name) {
        return item(name).map(Item::whole).orElse(name);
    }

    /** Each name's key and as much of its wording as fits. */
    List<String> labels(List<String> names, int most) {
        return DisplayText.fitted(
                names.stream()
                        .map(name -> item(name)
                                .map(item -> DisplayText.started(item.key() + "  " + item.wording(), most))
                                .orElseGet(() -> brief(name)))
                        .toList(),
                most);
    }

    /** Each name's key alone. */
    List<String> keys(List<String> names, int most) {
        return DisplayText.fitted(names.stream().map(this::brief).toList(), most);
    }

    /** Each key with its wording, under its stem, for readers who cannot hover. */
    Optional<Section> legend() {
        Map<String, List<Block.Fact>> byStem = new LinkedHashMap<>();
        items.values()
                .forEach(item -> byStem.computeIfAbsent(item.stem(), stem -> new ArrayList<>())
                        .add(new Block.Fact(item.key(), item.wording())));
        List<Block> blocks = new ArrayList<>();
        // Those without a stem come first, where they cannot be taken for another stem's.
        byStem.forEach((stem, facts) -> blocks.add(stem.isEmpty() ? 0 : blocks.size(), new Block.Facts(stem, facts)));
        return blocks.isEmpty() || items.size() > RoundedGrid.MOST_ROWS
                ? Optional.empty()
                : Optional.of(new Section("Key to the variables", blocks));
    }
}
