package org.truefactor.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The scope of one computation: its monitor and its threads. Long loops call {@link #check()}, so a job stops soon
 * after its monitor cancels or the thread that started it is interrupted. Work outside {@link #run} has no monitor and
 * still heeds interruption.
 *
 * <pre>{@code
 * Report report = Job.run(monitor, () -> estimator.analyse(table).report());
 * }</pre>
 */
public final class Job {
    private static final ThreadLocal<@Nullable Job> CURRENT = new ThreadLocal<>();
    private static final int DEFAULT_THREADS =
            Integer.getInteger("truefactor.threads", Runtime.getRuntime().availableProcessors());

    private final Monitor monitor;
    private final Thread owner;
    private final int threads;

    private Job(Monitor monitor, Thread owner, int threads) {
        this.monitor = monitor;
        this.owner = owner;
        this.threads = Math.max(1, threads);
    }

    public static <T> T run(Monitor monitor, Supplier<T> work) {
        return run(monitor, DEFAULT_THREADS, work);
    }

    /** Runs on at most this many threads. The result does not depend on their number. */
    public static <T> T run(Monitor monitor, int threads, Supplier<T> work) {
        return new Job(monitor, Thread.currentThread(), threads).enclose(work);
    }

    /** Throws {@link Cancelled} if the current job should stop. */
    public static void check() {
        Job job = current();
        if (job.owner.isInterrupted() || job.monitor.cancelled()) {
            throw new Cancelled();
        }
    }

    /** Reports progress, then checks for cancellation. */
    public static void progress(String stage, double share) {
        current().monitor.progress(stage, share);
        check();
    }

    /** Runs an inner step, such as one of many restarts, whose own progress would only confuse. */
    public static <T> T quietly(Supplier<T> work) {
        Job outer = current();
        Monitor silent = new Monitor() {
            @Override
            public void progress(String stage, double share) {}

            @Override
            public boolean cancelled() {
                return outer.monitor.cancelled();
            }
        };
        return new Job(silent, outer.owner, outer.threads).enclose(work);
    }

    static Job current() {
        Job job = CURRENT.get();
        return job != null ? job : new Job(Monitor.NONE, Thread.currentThread(), DEFAULT_THREADS);
    }

    int threads() {
        return threads;
    }

    Job onOneThread() {
        return new Job(monitor, owner, 1);
    }

    <T> T enclose(Supplier<T> work) {
        Job outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            if (outer == null) {
                CURRENT.remove();
            } else {
                CURRENT.set(outer);
            }
        }
    }
}
