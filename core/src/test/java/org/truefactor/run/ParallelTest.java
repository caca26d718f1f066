package org.truefactor.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.internal.run.Parallel;

class ParallelTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void orderedResultsArriveInOrderAndFewAreHeld(int threads) {
        AtomicInteger started = new AtomicInteger();
        List<Integer> taken = new ArrayList<>();
        Job.run(Monitor.NONE, threads, () -> {
            Parallel.ordered(200, i -> started.incrementAndGet() > 0 ? i : -1, i -> {
                assertThat(started.get()).isLessThanOrEqualTo(taken.size() + 16);
                taken.add(i);
            });
            return 0;
        });
        assertThat(taken).isEqualTo(IntStream.range(0, 200).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void theEarliestFailureIsThrownAndNoTaskOutlivesIt(int threads) {
        AtomicInteger running = new AtomicInteger();
        List<Integer> taken = new ArrayList<>();
        IntFunction<Integer> produce = i -> {
            running.incrementAndGet();
            LockSupport.parkNanos(i * 1_000_000L);
            running.decrementAndGet();
            if (i >= 3) {
                throw new Refusal(Refusal.Code.MALFORMED, "task " + i);
            }
            return i;
        };
        assertThatThrownBy(() -> Job.run(Monitor.NONE, threads, () -> {
                    Parallel.ordered(50, produce, taken::add);
                    return 0;
                }))
                .isInstanceOf(Refusal.class)
                .hasMessage("task 3");
        assertThat(running).hasValue(0);
        assertThat(taken).containsExactly(0, 1, 2);
    }

    @Test
    void aSmallJobStaysOnItsThread() {
        List<Thread> used = Job.run(Monitor.NONE, 8, () -> Parallel.map(64, 1000, i -> Thread.currentThread()));
        assertThat(used).containsOnly(Thread.currentThread());
    }
}
