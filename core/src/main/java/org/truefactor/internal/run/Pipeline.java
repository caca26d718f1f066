package org.truefactor.internal.run;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.truefactor.run.Job;

/** Workers produce a few results ahead of the calling thread, which consumes them in order and otherwise helps. */
final class Pipeline {
    /** Tells a worker to leave. */
    private final Runnable end = new FutureTask<>(() -> 0);

    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
    private final Semaphore gone = new Semaphore(0);
    private final JobScope job;
    private final int workers;

    Pipeline(JobScope job, int workers) {
        this.job = job;
        this.workers = workers;
    }

    <T> void run(Executor pool, int count, IntFunction<T> produce, Consumer<T> consume) {
        for (int t = 0; t < workers; t++) {
            pool.execute(this::work);
        }
        int ahead = Math.min(16, 4 * (workers + 1));
        Queue<CompletableFuture<T>> results = new ArrayDeque<>();
        try {
            for (int i = 0; i < count; i++) {
                while (results.size() < Math.min(ahead, count - i)) {
                    int index = i + results.size();
                    results.add(CompletableFuture.supplyAsync(
                            () -> job.enclose(() -> {
                                Job.check();
                                return produce.apply(index);
                            }),
                            waiting::add));
                }
                consume.accept(await(results.remove()));
            }
        } finally {
            // No task may outlive the call, since its caller may close what the task reads.
            waiting.clear();
            waiting.addAll(Collections.nCopies(workers, end));
            gone.acquireUninterruptibly(workers);
        }
    }

    private <T> T await(CompletableFuture<T> result) {
        for (Runnable task; !result.isDone() && (task = waiting.poll()) != null; ) {
            task.run();
        }
        try {
            return result.join();
        } catch (CompletionException wrapper) {
            Parallel.rethrow(wrapper.getCause());
            throw wrapper;
        }
    }

    private void work() {
        try {
            for (Runnable task = waiting.take(); !task.equals(end); task = waiting.take()) {
                task.run();
            }
        } catch (InterruptedException stopped) {
            // The calling thread does whatever is left.
            Thread.currentThread().interrupt();
        } finally {
            gone.release();
        }
    }
}
