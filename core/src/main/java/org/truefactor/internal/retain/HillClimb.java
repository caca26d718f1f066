package org.truefactor.internal.retain;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;

/** Finds the best number of dimensions where each trial costs a fit, by walking uphill from a guess. */
public final class HillClimb {
    private final IntToDoubleFunction score;
    private final Map<Integer, Double> scores = new TreeMap<>();
    private int best;

    private HillClimb(IntToDoubleFunction score, int guess) {
        this.score = score;
        best = guess;
        visit(guess);
    }

    /** Maximises a score over least to most. A walk ends after {@code patience} trials that bring nothing. */
    public static HillClimb from(int guess, int least, int most, int patience, IntToDoubleFunction score) {
        HillClimb climb = new HillClimb(score, Math.max(least, Math.min(most, guess)));
        int start = climb.best;
        for (int k = start, misses = 0; k < most && misses < patience; ) {
            k = Math.min(most, k + 1 + (k - start) / 4);
            misses = climb.visit(k) ? 0 : misses + 1;
        }
        boolean moved = true;
        while (moved) {
            moved = (climb.best > least && climb.visit(climb.best - 1))
                    || (climb.best < most && climb.visit(climb.best + 1));
        }
        return climb;
    }

    public int best() {
        return best;
    }

    public double bestScore() {
        return scores.getOrDefault(best, Double.NEGATIVE_INFINITY);
    }

    /** The finite scores that were tried, each times a factor. */
    public SortedMap<Integer, Double> scores(double factor) {
        SortedMap<Integer, Double> finite = new TreeMap<>(scores);
        finite.values().removeIf(value -> !Double.isFinite(value));
        finite.replaceAll((k, value) -> factor * value);
        return finite;
    }

    /** Whether k is new, and the best so far. */
    private boolean visit(int k) {
        if (scores.containsKey(k)) {
            return false;
        }
        Job.progress("Trying " + Words.count(k, "dimension"), Double.NaN);
        double found = score.applyAsDouble(k);
        boolean better = found > bestScore();
        scores.put(k, Double.isNaN(found) ? Double.NEGATIVE_INFINITY : found);
        best = better ? k : best;
        return better;
    }
}
