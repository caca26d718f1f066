package org.truefactor.internal.retain;

import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.truefactor.internal.run.Draws;

/** Deals rows out for cross-validation. */
public final class Folds {
    private Folds() {}

    /** Each row's fold, at random. The folds' sizes differ by at most one. */
    public static int[] of(int rows, int folds, long seed) {
        int[] dealt = IntStream.range(0, rows).map(i -> i % folds).toArray();
        return ArraySampler.shuffle(new Draws(seed, -1).source(), dealt);
    }
}
