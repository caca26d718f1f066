package org.truefactor.run;

import java.util.function.Supplier;
import org.truefactor.internal.run.JobScope;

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
    private Job() {}

    /** Runs on every processor, or on as many as the system property {@code truefactor.threads} says. */
    public static <T> T run(Monitor monitor, Supplier<T> work) {
        return run(monitor, JobScope.DEFAULT_THREADS, work);
    }

    /** Runs on at most this many threads. The result does not depend on their number. */
    public static <T> T run(Monitor monitor, int threads, Supplier<T> work) {
        return new JobScope(monitor, Thread.currentThread(), Math.max(1, threads)).enclose(work);
    }

    /** Throws {@link Cancelled} if the current job should stop. */
    public static void check() {
        JobScope job = JobScope.current();
        if (job.owner().isInterrupted() || job.monitor().cancelled()) {
            throw new Cancelled();
        }
    }

    /** Reports progress, then checks for cancellation. */
    public static void progress(String stage, double share) {
        JobScope.current().monitor().progress(stage, share);
        check();
    }

    /** Runs an inner step, such as one of many restarts, whose own progress would only confuse. */
    public static <T> T quietly(Supplier<T> work) {
        JobScope outer = JobScope.current();
        Monitor silent = new Monitor() {
            @Override
            public void progress(String stage, double share) {}

            @Override
            public boolean cancelled() {
                return outer.monitor().cancelled();
            }
        };
        return new JobScope(silent, outer.owner(), outer.threads()).enclose(work);
    }
}
