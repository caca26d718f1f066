package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.truefactor.data.Column;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/** A plan laid out for speed, shared by all the threads that read one table, with what they come across. */
final class Decoding {
    /** What is done with a column's cells. */
    enum Role {
        NUMBER,
        LABEL,
        WEIGHT,
        /** Left out as text: a number in it puts that in doubt. */
        WATCHED_TEXT,
        /** Left out as empty: anything in it does. */
        WATCHED_BLANK,
        IGNORED
    }

    final Source source;
    final Plan plan;
    final Role[] roles;
    final int[] slots;

    private final Map<Integer, Map<String, Integer>> levels = new HashMap<>();
    private final Map<Integer, Map<String, Integer>> foldedLevels = new HashMap<>();
    private final Set<String> gaps = ConcurrentHashMap.newKeySet();
    private final Map<Integer, Long> emptyRows = new ConcurrentHashMap<>();

    Decoding(Source source, Plan plan) {
        this.source = source;
        this.plan = plan;
        List<Field> fields = source.fields();
        roles = new Role[fields.size()];
        slots = new int[roles.length];
        Arrays.fill(roles, Role.IGNORED);
        plan.watched().stream()
                .forEach(j ->
                        roles[j] = fields.get(j).type() == Field.Type.BLANK ? Role.WATCHED_BLANK : Role.WATCHED_TEXT);
        if (plan.weight() >= 0) {
            roles[plan.weight()] = Role.WEIGHT;
        }
        for (int slot = 0; slot < plan.positions().length; slot++) {
            int j = plan.positions()[slot];
            Column column = plan.schema().column(slot);
            slots[j] = slot;
            roles[j] = column.hasLevels() ? Role.LABEL : Role.NUMBER;
            if (column.hasLevels()) {
                index(j, column.levels());
            }
        }
    }

    /** The level of a label: as written or, failing that, in any letter case; -1 if there is none. */
    int level(int j, String label) {
        Integer exact = levels.getOrDefault(j, Map.of()).get(label);
        return exact != null ? exact : foldedLevels.getOrDefault(j, Map.of()).getOrDefault(Labels.folded(label), -1);
    }

    /** Records what one reading of a run met. A second reading replaces the first. */
    void met(int run, Set<String> spellings, long empty) {
        gaps.addAll(spellings);
        emptyRows.put(run, empty);
    }

    /** Everything skipped or assumed, once the rows have been read. */
    List<Diagnostic> notes() {
        List<Diagnostic> notes = new ArrayList<>(source.notes());
        notes.addAll(plan.notes());
        long empty = emptyRows.values().stream().mapToLong(count -> count).sum();
        if (empty > 0) {
            notes.add(Diagnostic.note(
                    "blank-rows", "Skipped " + Words.count((double) empty, "row") + " with every cell empty."));
        }
        List<String> codes = source.notation().codes();
        List<String> usual =
                gaps.stream().filter(gap -> !codes.contains(gap)).sorted().toList();
        List<String> used = codes.stream().filter(gaps::contains).toList();
        List<String> unused = codes.stream()
                .filter(code -> !code.isEmpty() && !gaps.contains(code))
                .toList();
        if (!usual.isEmpty()) {
            notes.add(Diagnostic.note("missing-spellings", "Read as missing: " + shown(usual) + "."));
        }
        if (!used.isEmpty()) {
            notes.add(Diagnostic.note(DataFile.MISSING_CODES, "Read as missing, as --na says: " + shown(used) + "."));
        }
        if (!unused.isEmpty()) {
            notes.add(Diagnostic.warning(
                    "unused-missing-code",
                    "No analysed cell is " + shown(unused) + ", which --na names. For several codes, repeat --na."));
        }
        return notes;
    }

    private void index(int j, List<String> labels) {
        Map<String, Integer> exact = new HashMap<>();
        Map<String, Integer> folded = new HashMap<>();
        for (int level = 0; level < labels.size(); level++) {
            exact.put(labels.get(level), level);
            folded.merge(Labels.folded(labels.get(level)), level, (one, other) -> -1);
        }
        levels.put(j, exact);
        foldedLevels.put(j, folded);
    }

    private static String shown(List<String> cells) {
        return Words.list(cells.stream().map(BadRow::shown).toList());
    }
}
