package org.truefactor.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * A median time, and the quality of what was computed in it.
 *
 * @param objective higher is better
 */
record Timing(double seconds, double objective) {
    private static final double WARM_UP_SECONDS = 3;

    /** Times work on a warm JVM: the median of up to nine runs, after three seconds of others. */
    static <T> Timing warm(Supplier<T> work, ToDoubleFunction<T> objective) {
        List<Double> seconds = new ArrayList<>();
        // Settles the fresh table, so that the collector does not copy it while the clock runs.
        System.gc();
        long began = System.nanoTime();
        T result = work.get();
        while (since(began) < WARM_UP_SECONDS) {
            result = work.get();
        }
        began = System.nanoTime();
        while (seconds.size() < 9 && since(began) < 10) {
            long start = System.nanoTime();
            result = work.get();
            seconds.add(since(start));
        }
        return new Timing(median(seconds), objective.applyAsDouble(result));
    }

    /** The median of three runs after a first one, which stands alone if it takes over five seconds. */
    static double brief(Callable<?> work) {
        List<Double> seconds = new ArrayList<>();
        while (seconds.size() < 4 && (seconds.isEmpty() || seconds.get(0) < 5)) {
            long start = System.nanoTime();
            try {
                work.call();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
            seconds.add(since(start));
        }
        return median(seconds.subList(Math.min(1, seconds.size() - 1), seconds.size()));
    }

    /** Reads the line that a peer's script, or {@link InMemory}, prints. */
    static Timing parse(String output) {
        List<String> words = List.of(output.strip().split("\\s+", -1));
        return new Timing(
                Double.parseDouble(words.get(words.size() - 2)), Double.parseDouble(words.get(words.size() - 1)));
    }

    static double since(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
