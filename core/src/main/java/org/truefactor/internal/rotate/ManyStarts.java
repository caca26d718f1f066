package org.truefactor.internal.rotate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.truefactor.internal.optimize.QuasiNewton;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;

/**
 * The best of a search's optima from many starts. Among hundreds of variables, each random start first settles on a
 * sample of them, and only the optima that differ go on to all.
 */
record ManyStarts(double[][] axes, Rotated.Search summary) {
    /** Starts are compared at this tolerance; only the best is then refined. */
    private static final double ROUGH = 1e-4;

    private static final double FINE = 1e-9;

    /** Without a simple structure every start ends elsewhere. Then only the best few at this tolerance go on. */
    private static final double HEAT = 1e-2;

    private static final int FINALISTS = 4;

    /** Values of the criterion that are closer, for its size, belong to one optimum. */
    private static final double SAME = 1e-5;

    static ManyStarts of(RotationSearch search, int starts, IntFunction<double[][]> start) {
        Optional<RotationSearch> sample = starts > 1 ? search.onSample() : Optional.empty();
        RotationSearch first = sample.orElse(search);
        List<QuasiNewton.Result<double[][]>> found = Parallel.map(starts, 100 * starts * first.work(), i -> {
            Job.progress("Rotating", (double) i / starts);
            return (i == 0 ? search : first).from(start.apply(i), ROUGH);
        });
        List<QuasiNewton.Result<double[][]>> onAll = sample.isPresent() ? carryOver(found, first, search) : found;
        QuasiNewton.Result<double[][]> rough =
                Collections.min(onAll, Comparator.comparingDouble(QuasiNewton.Result::value));
        QuasiNewton.Result<double[][]> best = search.from(rough.detail(), FINE);
        int atBest = (int)
                onAll.stream().filter(result -> same(result, rough, search)).count();
        return new ManyStarts(best.detail(), new Rotated.Search(best.value(), starts, atBest, best.converged()));
    }

    /** The first result is on all variables already. */
    private static List<QuasiNewton.Result<double[][]>> carryOver(
            List<QuasiNewton.Result<double[][]>> found, RotationSearch sample, RotationSearch all) {
        int[] leaders = new int[found.size()];
        for (int i = 1; i < leaders.length; i++) {
            leaders[i] = 1;
            while (leaders[i] < i
                    && !(leaders[leaders[i]] == leaders[i] && same(found.get(i), found.get(leaders[i]), sample))) {
                leaders[i]++;
            }
        }
        List<QuasiNewton.Result<double[][]>> carried = new ArrayList<>(found);
        int[] running =
                IntStream.range(1, leaders.length).filter(i -> leaders[i] == i).toArray();
        if (running.length > FINALISTS) {
            advance(carried, running, all, HEAT);
            running = Arrays.stream(running)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> carried.get(i).value()))
                    .limit(FINALISTS)
                    .mapToInt(i -> i)
                    .toArray();
        }
        advance(carried, running, all, ROUGH);
        return Arrays.stream(leaders).mapToObj(carried::get).toList();
    }

    private static void advance(
            List<QuasiNewton.Result<double[][]>> results, int[] chosen, RotationSearch search, double tolerance) {
        Parallel.forEach(
                chosen.length,
                c -> results.set(chosen[c], search.from(results.get(chosen[c]).detail(), tolerance)));
    }

    private static boolean same(QuasiNewton.Result<?> a, QuasiNewton.Result<?> b, RotationSearch search) {
        return Math.abs(a.value() - b.value()) <= SAME * search.size();
    }
}
