package org.truefactor.cli;

import java.util.Locale;
import org.truefactor.option.Option;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Help and shell completion, from the same declarations that parse the arguments. */
final class Help {
    private static final int WIDTH = 100;

    private Help() {}

    static String overview() {
        StringBuilder text = new StringBuilder("Usage: truefactor COMMAND FILE [OPTIONS]\n\n");
        for (Command command : Commands.all()) {
            text.append(String.format(Locale.ROOT, "  %-11s %s\n", command.name(), command.title()));
        }
        return text + """
                  completion  Print a completion script for bash and zsh

                FILE is CSV, TSV, xlsx or ARFF, gzipped or not, or - for standard input.
                Start with: truefactor fa FILE
                For a command's options: truefactor COMMAND --help
                """;
    }

    static String of(Command command) {
        CommandLine parser = parser(command);
        CommandSpec spec = parser.getCommandSpec();
        spec.usageMessage()
                .customSynopsis(
                        "truefactor " + command.name() + " " + String.join(" ", command.operands()) + " [OPTIONS]")
                .description(
                        "", Flag.spelled(command.summary(), command.settings()).replace("%", "%%"))
                .optionListHeading("%nOptions (a switch --x also has the form --no-x):%n")
                .sortOptions(false)
                .width(WIDTH);
        parser.getHelpSectionMap().remove(CommandLine.Model.UsageMessageSpec.SECTION_KEY_PARAMETER_LIST);
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    static String completion() {
        CommandLine root = new CommandLine(CommandSpec.create().name("truefactor"));
        Commands.all().forEach(command -> root.addSubcommand(command.name(), parser(command)));
        return AutoComplete.bash("truefactor", root);
    }

    /** An option's default as the user would type it; empty for free text. */
    static String defaultOf(Option<?> option) {
        return option.kind() == Option.Kind.FLAG
                ? (option.defaultText().equals("true") ? "on" : "off")
                : option.defaultText();
    }

    private static CommandLine parser(Command command) {
        return Arguments.parser(
                command,
                option -> Flag.spelled(option.help(), command.settings())
                        + (option.choices().isEmpty() ? "" : " One of: " + String.join(", ", option.choices()) + ".")
                        + (defaultOf(option).isEmpty() ? "" : " Default: " + defaultOf(option) + "."));
    }
}
