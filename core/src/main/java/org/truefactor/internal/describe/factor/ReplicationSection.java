package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.result.Block;
import org.truefactor.statistics.Replication;
import org.truefactor.text.Fields;

/** The part of a report on whether the factors recur in groups, or in random halves. */
final class ReplicationSection {
    private static final String TITLE = "Replication";

    private ReplicationSection() {}

    /** Takes the name of the groups' column, which is empty for random halves. */
    static void add(ReportDraft draft, Loadings loadings, Replication found, String column) {
        List<String> factors = loadings.dimensions();
        double[] least = found.least();
        String where = column.isEmpty() ? "random halves of the rows" : "the groups of " + column;
        List<String> differing = below(factors, least, Replication.SIMILAR);
        List<String> similar = below(factors, least, Replication.EQUAL);
        String smallest = Words.fixed(Arrays.stream(least).min().orElseThrow(), 2);
        draft.finding(
                differing.isEmpty()
                        ? "The loadings " + (similar.isEmpty() ? "replicate" : "are fairly similar") + " in " + where
                                + " (least congruence " + smallest + ")."
                        : "The loadings of " + Words.list(differing) + " do not replicate in " + where
                                + " (least congruence " + smallest + ").");
        List<Replication.Congruence> pairs = found.congruences();
        List<String> names = pairs.stream()
                .map(pair -> pair.first() + " with " + pair.second())
                .toList();
        double[][] values = pairs.stream().map(Replication.Congruence::values).toArray(double[][]::new);
        draft.add(
                TITLE,
                new Block.Grid("Tucker's congruence", "Pair", names, factors, values, Block.Style.GENERAL),
                new Block.Note(
                        "Each part is fitted and rotated on its own, and its factors are matched to the whole sample's. From "
                                + Replication.EQUAL + " up, factors may be taken for equal; below "
                                + Replication.SIMILAR + " they differ."));
        List<Fields> groups = new ArrayList<>();
        for (Replication.Group group : found.groups()) {
            Fields.Builder json = Fields.builder().put("name", group.name()).put("rows", group.rows());
            if (!column.isEmpty()) {
                String title = "Loadings where " + column + " is " + group.name() + " ("
                        + Words.count(group.rows(), "row") + ")";
                draft.add(
                        TITLE,
                        new Block.Grid(
                                title,
                                "Variable",
                                loadings.variables(),
                                factors,
                                group.loadings(),
                                Block.Style.CORRELATION));
                json.put("loadings", group.loadings());
            }
            groups.add(json.build());
        }
        draft.json()
                .put(
                        "replication",
                        Fields.builder()
                                .put("groups", groups)
                                .put("pairs", names)
                                .put("congruence", values)
                                .build());
    }

    private static List<String> below(List<String> factors, double[] values, double limit) {
        return IntStream.range(0, values.length)
                .filter(f -> values[f] < limit)
                .mapToObj(factors::get)
                .toList();
    }
}
