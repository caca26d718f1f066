package org.truefactor.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.truefactor.Methods;
import org.truefactor.internal.result.Version;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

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
            return Job.run(console, () -> execute(console, args));
        } catch (ParameterException e) {
            console.say(String.valueOf(e.getMessage()).replaceFirst("\\.?$", ".") + suggestion(e) + " See "
                    + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
            return REFUSED;
        } catch (Refusal refusal) {
            console.say(refusal.getMessage() + remedy(refusal));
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

    /** Each command by its name: one for each of core's methods, then the others. */
    static Map<String, Function<Console, Command>> commands() {
        Map<String, Function<Console, Command>> commands = new LinkedHashMap<>();
        Methods.all().forEach(method -> commands.put(method.key(), console -> new FitCommand(console, method)));
        commands.put("compare", CompareCommand::new);
        commands.put("audit", AuditCommand::new);
        commands.put("apply", ApplyCommand::new);
        commands.put("sample", SampleCommand::new);
        return commands;
    }

    /** Where the first argument names a command, only that one is built. */
    private static CommandLine parser(Console console, String first) {
        // Loading the converters for types that no option has would slow every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*,java.nio.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandSpec root = CommandSpec.create().name("truefactor");
        Map<String, Function<Console, Command>> commands = commands();
        if (commands.containsKey(first)) {
            commands.keySet().retainAll(Set.of(first));
        }
        commands.forEach((name, command) ->
                root.addSubcommand(name, command.apply(console).spec()));
        if (!commands.containsKey(first)) {
            root.mixinStandardHelpOptions(true)
                    .version("TrueFactor " + Version.number())
                    .addSubcommand("completion", new CommandLine(new AutoComplete.GenerateCompletion()))
                    .addSubcommand("help", new CommandLine(new CommandLine.HelpCommand()))
                    .usageMessage()
                    .footer("", "Start with: truefactor fa FILE", "For a command's options: truefactor COMMAND --help")
                    .width(100);
        }
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUnmatchedOptionsAllowedAsOptionParameters(true);
    }

    private static int execute(Console console, List<String> args) {
        CommandLine parser = parser(console, args.isEmpty() ? "" : args.get(0));
        ParseResult parsed = parser.parseArgs(args.toArray(String[]::new));
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (!last.isUsageHelpRequested() && last.commandSpec().userObject() instanceof Command command) {
            command.run();
            return DONE;
        }
        if (args.isEmpty()) {
            console.say("Name a command.\n\n"
                    + parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
            return REFUSED;
        }
        StringWriter text = new StringWriter();
        parser.setOut(new PrintWriter(text))
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
        new CommandLine.RunLast().execute(parsed);
        console.print(text.toString());
        return DONE;
    }

    private static String suggestion(ParameterException e) {
        List<String> near = e instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
        return near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?";
    }

    /** Core names an option as 'levels', which every host spells in its own way. */
    private static String remedy(Refusal refusal) {
        if (refusal.code() == Refusal.Code.UNUSABLE_COLUMN && !refusal.columns().isEmpty()) {
            return " To leave " + (refusal.columns().size() == 1 ? "it" : "them") + " out, add --exclude "
                    + quoted(String.join(",", refusal.columns())) + ".";
        }
        return refusal.option().map(option -> " (Option: --" + option + ")").orElse("");
    }

    private static String quoted(String name) {
        return name.matches("[\\w.,]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
