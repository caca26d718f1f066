package org.truefactor.weka.tab;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Job;
import weka.gui.Logger;
import weka.gui.TaskLogger;

/** Runs one task at a time off the event thread, with a progress bar and Weka's log. Call it on the event thread. */
final class TaskRunner {
    private static final int STEPS = 1000;

    private final JProgressBar bar = new JProgressBar(0, STEPS);
    private final Timer painter = new Timer(100, event -> paint());
    private final Supplier<Logger> log;
    private final Listener listener;
    private @Nullable Thread thread;
    private volatile Progress progress = new Progress("", 0);

    /** Hears of each task, on the event thread. */
    interface Listener {
        void started();

        /** The failure is null after success, and {@link Cancelled} after Stop. */
        void ended(String title, @Nullable Throwable failure);
    }

    private record Progress(String stage, double share) {}

    TaskRunner(Supplier<Logger> log, Listener listener) {
        this.log = log;
        this.listener = listener;
        bar.setName("progress");
        bar.setStringPainted(true);
        bar.setString("");
    }

    JProgressBar bar() {
        return bar;
    }

    boolean isBusy() {
        return thread != null;
    }

    <T> void start(String title, Supplier<T> work, Consumer<T> then) {
        progress = new Progress(title, Double.NaN);
        thread = new Thread(() -> run(title, work, then), "TrueFactor");
        thread.setDaemon(true);
        paint();
        painter.start();
        log.get().logMessage("TrueFactor: " + title + " started");
        log.get().statusMessage(title + "...");
        if (log.get() instanceof TaskLogger tasks) {
            tasks.taskStarted();
        }
        listener.started();
        thread.start();
    }

    void stop() {
        if (thread != null) {
            thread.interrupt();
        }
    }

    private <T> void run(String title, Supplier<T> work, Consumer<T> then) {
        try {
            T result = Job.run((stage, share) -> progress = new Progress(stage, share), work);
            SwingUtilities.invokeLater(() -> {
                end(title, null);
                then.accept(result);
            });
        } catch (RuntimeException | Error failure) {
            SwingUtilities.invokeLater(() -> end(title, failure));
        }
    }

    private void end(String title, @Nullable Throwable failure) {
        thread = null;
        painter.stop();
        progress = new Progress("", 0);
        paint();
        if (log.get() instanceof TaskLogger tasks) {
            tasks.taskFinished();
        }
        log.get()
                .statusMessage(
                        failure == null
                                ? "OK"
                                : failure instanceof Cancelled ? "Stopped" : title + " not done: see the log");
        listener.ended(title, failure);
    }

    private void paint() {
        Progress now = progress;
        bar.setString(now.stage());
        bar.setIndeterminate(Double.isNaN(now.share()));
        bar.setValue((int) (STEPS * now.share()));
    }
}
