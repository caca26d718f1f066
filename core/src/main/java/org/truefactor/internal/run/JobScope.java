package org.truefactor.internal.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.truefactor.run.Job;
import org.truefactor.run.Monitor;

/**
 * The monitor and threads of the current {@link Job}. It travels with the thread, so that any loop can check for
 * cancellation without a parameter.
 *
 * @param owner the thread whose interruption stops the job
 */
public record JobScope(Monitor monitor, Thread owner, int threads) {
    public static final int DEFAULT_THREADS =
            Integer.getInteger("truefactor.threads", Runtime.getRuntime().availableProcessors());

    private static final ThreadLocal<@Nullable JobScope> CURRENT = new ThreadLocal<>();

    public static JobScope current() {
        JobScope scope = CURRENT.get();
        return scope != null ? scope : new JobScope(Monitor.NONE, Thread.currentThread(), DEFAULT_THREADS);
    }

    JobScope onOneThread() {
        return new JobScope(monitor, owner, 1);
    }

    public <T> T enclose(Supplier<T> work) {
        JobScope outer = CURRENT.get();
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
