package org.truefactor.weka.tab;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Preview;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Refusal;

/** Asks core what it would analyse, in the background, once the controls have come to rest. */
final class Previewer {
    private static final int PAUSE_MILLISECONDS = 250;

    private final Timer pause = new Timer(PAUSE_MILLISECONDS, event -> start());
    private final Supplier<Optional<AnalysisRequest>> request;
    private final Consumer<Preview> then;
    private @Nullable Thread thread;

    /** The request is empty while nobody would see the answer. */
    Previewer(Supplier<Optional<AnalysisRequest>> request, Consumer<Preview> then) {
        this.request = request;
        this.then = then;
        pause.setRepeats(false);
    }

    void restart() {
        stop();
        pause.start();
    }

    void stop() {
        pause.stop();
        if (thread != null) {
            thread.interrupt();
        }
        thread = null;
    }

    private void start() {
        request.get().ifPresent(now -> {
            thread = new Thread(() -> run(now), "TrueFactor preview");
            thread.setDaemon(true);
            thread.start();
        });
    }

    private void run(AnalysisRequest now) {
        Thread own = Thread.currentThread();
        try {
            Preview preview = now.preview();
            SwingUtilities.invokeLater(() -> {
                if (own.equals(thread)) {
                    then.accept(preview);
                }
            });
        } catch (Cancelled | Refusal ignored) {
            // The controls have changed, or hold a half-typed value that Start will refuse.
        }
    }
}
