package org.truefactor.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import org.truefactor.internal.result.Version;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/** The entry point. Exit status: 0 for a result, 2 for input or options refused, 1 for a fault of ours. */
public final class Main {
    static final int DONE = 0;
    static final int FAULT = 1;
    static final int REFUSED = 2;

    /** What a shell reports after Ctrl-C, and for a pipe that its reader has closed. */
    private static final int INTERRUPTED = 130;

    private static final int PIPE_CLOSED = 141;

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        Console console = new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Boolean.getBoolean("truefactor.terminal"));
        System.exit(run(console, List.of(args)));
    }

    static int run(Console console, List<String> args) {
        try {
            return dispatch(console, args);
        } catch (Refusal refusal) {
            console.say(refusal.getMessage()
                    + refusal.columnToLeaveOut()
                            .map(column -> " To leave it out, add --exclude " + quoted(column) + ".")
                            .orElse(""));
            return REFUSED;
        } catch (OutOfMemoryError e) {
            console.say("This job needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Java may use. Give it more, as in JAVA_OPTS=-Xmx8g (with the jar alone: java"
                    + " -Xmx8g -jar), or analyse fewer columns or rows.");
            return REFUSED;
        } catch (Cancelled e) {
            return INTERRUPTED;
        } catch (Console.ReaderGone e) {
            return PIPE_CLOSED;
        } catch (RuntimeException | Error e) {
            console.fault(e);
            return FAULT;
        }
    }

    private static int dispatch(Console console, List<String> args) {
        if (args.isEmpty()) {
            console.say("Name a command.\n\n" + Help.overview().stripTrailing());
            return REFUSED;
        }
        List<String> rest = args.subList(1, args.size());
        switch (args.get(0)) {
            case "help", "--help", "-h" ->
                console.print(rest.isEmpty() ? Help.overview() : Help.of(Commands.named(rest.get(0))));
            case "--version", "-V" -> console.print("TrueFactor " + Version.number() + "\n");
            case "completion" -> console.print(Help.completion());
            default -> run(Commands.named(args.get(0)), rest, console);
        }
        return DONE;
    }

    private static void run(Command command, List<String> args, Console console) {
        Arguments arguments = Arguments.parse(command, args);
        if (arguments.wantsHelp()) {
            console.print(Help.of(command));
            return;
        }
        try {
            Job.run(console, () -> {
                command.run(arguments, console);
                return DONE;
            });
        } catch (Refusal refusal) {
            String message = Flag.spelled(refusal.getMessage(), command.settings());
            throw refusal.columnToLeaveOut()
                    .map(column -> Refusal.ofColumn(column, message))
                    .orElseGet(() -> new Refusal(message));
        }
    }

    private static String quoted(String name) {
        return name.matches("[\\w.]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
