package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.truefactor.data.VariableInfo.Span;
import org.truefactor.internal.linalg.Vectors;

/**
 * Tells whether a value at or past the end of a scale is an answer. People who give a real extreme answer are more
 * extreme on the related items than those who give the one beside it. People who give a code are about average.
 */
final class AnswerEvidence {
    /** Related items are sought among so many neighbours, in so many rows. */
    private static final int NEIGHBOURS = 16;

    private static final int ROWS = 300;
    private static final int RELATED = 3;

    /** By column and value: the cells, their predictions' sum and squares, and the cells that have no prediction. */
    private final Map<Integer, Map<Double, double[]>> sums = new HashMap<>();

    private final double inner;
    private final int direction;

    enum Verdict {
        ANSWER,
        UNKNOWN,
        DOUBTFUL,
        CODE
    }

    /** Predicts each item from the answers that lie on the scale, to judge a value above it (1) or below it (-1). */
    AnswerEvidence(TableProfile profile, List<Integer> items, Span scale, double value, int direction) {
        this.direction = direction;
        inner = ItemScales.end(scale, direction);
        int groups = (items.size() + NEIGHBOURS - 1) / NEIGHBOURS;
        for (int g = 0; g < groups; g++) {
            add(profile, items.subList(g * items.size() / groups, (g + 1) * items.size() / groups), scale, value);
        }
    }

    /** Judges the value in some of the items. */
    Verdict on(List<Integer> items, double value) {
        double[] suspect = total(items, value);
        double[] beside = total(items, inner);
        // A second code, such as "refused" after "don't know", may lie beside the first.
        double[] next = total(items, inner - direction);
        beside = next[0] >= 20 && next[1] / next[0] > 2 * Math.max(0.05, beside[1] / beside[0]) ? next : beside;
        if (value <= 0 && suspect[3] >= 10 && suspect[3] > 20 * suspect[0] && beside[3] < beside[0] / 10) {
            // It is given to all related items or to none, as when a page is skipped.
            return Verdict.CODE;
        }
        double mean = suspect[1] / suspect[0];
        double usual = beside[1] / beside[0];
        double variance = (suspect[2] + beside[2]) / (suspect[0] + beside[0]);
        double error = Math.sqrt(variance * (1 / suspect[0] + 1 / beside[0]));
        double own = Math.sqrt(variance / suspect[0]);
        if (usual - mean > 3.5 * error && mean < 0.4 * usual && usual > 0.1) {
            return usual - mean > 4.5 * error && mean < Math.max(0.2 * usual, 2 * own)
                    ? Verdict.CODE
                    : Verdict.DOUBTFUL;
        }
        return mean > 3 * own && mean > 0.7 * usual ? Verdict.ANSWER : Verdict.UNKNOWN;
    }

    private double[] total(List<Integer> items, double value) {
        double[] total = new double[4];
        for (int j : items) {
            Vectors.addScaled(total, 1, sums.getOrDefault(j, Map.of()).getOrDefault(value + 0.0, new double[4]));
        }
        return total;
    }

    private void add(TableProfile profile, List<Integer> items, Span scale, double value) {
        int p = items.size();
        double[][] scores = new double[p][];
        double[][] r = new double[p][p];
        int[] given = new int[profile.rows.length];
        for (int a = 0; a < p; a++) {
            scores[a] = profile.scores(items.get(a), scale.least(), scale.most());
            for (int b = 0; b < a; b++) {
                r[a][b] = TableProfile.correlation(scores[a], scores[b], Math.max(1, given.length / ROWS), 3);
                r[b][a] = r[a][b];
            }
            double[] cells = profile.column(items.get(a));
            for (int i = 0; i < given.length; i++) {
                given[i] += cells[i] == value ? 1 : 0;
            }
        }
        for (int a = 0; a < p; a++) {
            double[] own = r[a];
            List<Integer> related = new ArrayList<>();
            for (int b : Vectors.descending(Vectors.map(own, Math::abs))) {
                if (related.size() < RELATED && own[b] != 0) {
                    related.add(b);
                }
            }
            if (!related.isEmpty()) {
                int[] others = related.stream().mapToInt(b -> b).toArray();
                sums.put(items.get(a), predict(profile.column(items.get(a)), others, own, scores, value, given));
            }
        }
    }

    private Map<Double, double[]> predict(
            double[] cells, int[] related, double[] r, double[][] scores, double value, int[] given) {
        double[][] found = new double[3][4];
        for (int i = 0; i < cells.length; i++) {
            int kind = cells[i] == value ? 0 : cells[i] == inner ? 1 : cells[i] == inner - direction ? 2 : -1;
            if (kind < 0) {
                continue;
            }
            double sum = 0;
            double weight = 0;
            for (int b : related) {
                if (!Double.isNaN(scores[b][i])) {
                    sum += r[b] * scores[b][i];
                    weight += Math.abs(r[b]);
                }
            }
            if (weight == 0) {
                found[kind][3]++;
            } else {
                // One person who gives the value many times is still one witness.
                double share = kind == 0 ? 1 / Math.sqrt(given[i]) : 1;
                double predicted = direction * sum / weight;
                found[kind][0] += share;
                found[kind][1] += share * predicted;
                found[kind][2] += share * predicted * predicted;
            }
        }
        return Map.of(value + 0.0, found[0], inner + 0.0, found[1], inner - direction + 0.0, found[2]);
    }
}
