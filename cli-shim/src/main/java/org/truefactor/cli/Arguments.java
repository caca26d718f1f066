package org.truefactor.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.truefactor.data.TableOptions;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** One command's arguments, parsed by picocli from a model that is built for that command alone. */
final class Arguments {
    private final ParseResult parsed;

    private Arguments(ParseResult parsed) {
        this.parsed = parsed;
    }

    static Arguments parse(Command command, List<String> args) {
        try {
            return new Arguments(parser(command, option -> "").parseArgs(args.toArray(String[]::new)));
        } catch (ParameterException e) {
            List<String> near = e instanceof UnmatchedArgumentException unknown && unknown.isUnknownOption()
                    ? unknown.getSuggestions()
                    : List.of();
            throw new Refusal(
                    e.getMessage() + "." + (near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?")
                            + " See truefactor " + command.name() + " --help.");
        }
    }

    /** Takes the help for each of core's options, which a plain run need not compose. */
    static CommandLine parser(Command command, Function<Option<?>, String> help) {
        // Loading the converters for types that no option has would slow every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*,java.nio.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandSpec spec = CommandSpec.create().name(command.name()).interpolateVariables(false);
        for (String operand : command.operands()) {
            spec.addPositional(PositionalParamSpec.builder()
                    .index(Integer.toString(spec.positionalParameters().size()))
                    .paramLabel(operand)
                    .type(String.class)
                    .arity("1")
                    .required(true)
                    .build());
        }
        for (Option<?> option : command.settings().options()) {
            if (!option.equals(TableOptions.NA) && !option.equals(TableOptions.LEVELS)) {
                add(spec, Flag.of(option), help.apply(option), option.choices());
            }
        }
        for (Flag flag : command.flags()) {
            add(spec, flag, flag.help(), List.of());
        }
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return new CommandLine(spec).setExpandAtFiles(false).setUnmatchedOptionsAllowedAsOptionParameters(true);
    }

    private static void add(CommandSpec spec, Flag flag, String help, List<String> choices) {
        OptionSpec.Builder option = OptionSpec.builder(flag.on()).description(help.replace("%", "%%"));
        if (flag.isSwitch()) {
            spec.addOption(option.type(boolean[].class).arity("0").build());
            spec.addOption(OptionSpec.builder(flag.off())
                    .type(boolean[].class)
                    .arity("0")
                    .hidden(true)
                    .build());
        } else {
            option.paramLabel(flag.label())
                    .type(flag.many() ? String[].class : String.class)
                    .arity("1");
            spec.addOption((choices.isEmpty() ? option : option.completionCandidates(choices)).build());
        }
    }

    boolean wantsHelp() {
        return parsed.isUsageHelpRequested();
    }

    String operand(int index) {
        return parsed.matchedPositionalValue(index, "");
    }

    List<String> all(Flag flag) {
        OptionSpec option = parsed.matchedOption(flag.on());
        return option == null ? List.of() : option.originalStringValues();
    }

    Optional<String> text(Flag flag) {
        List<String> all = all(flag);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    /** A switch's last setting. */
    Optional<Boolean> toggled(Flag flag) {
        Optional<Boolean> state = Optional.empty();
        for (OptionSpec option : parsed.matchedOptions()) {
            if (option.longestName().equals(flag.on()) || option.longestName().equals(flag.off())) {
                state = Optional.of(option.longestName().equals(flag.on()));
            }
        }
        return state;
    }

    boolean isOn(Flag flag) {
        return toggled(flag).orElse(false);
    }

    Optional<Integer> count(Flag flag) {
        return text(flag).map(text -> {
            try {
                return Option.integer(flag.name(), 0, 0, Integer.MAX_VALUE, "")
                        .parse(text)
                        .orElseThrow();
            } catch (Refusal e) {
                throw new Refusal(e.getMessage().replace("'" + flag.name() + "'", flag.on()));
            }
        });
    }

    /** The given values laid over some defaults. */
    Settings settings(Settings defaults) {
        Settings settings = defaults;
        for (Option<?> option : defaults.options()) {
            Flag flag = Flag.of(option);
            Optional<String> value = flag.isSwitch() ? toggled(flag).map(String::valueOf) : text(flag);
            if (value.isPresent()) {
                settings = settings.with(option.name(), value.get());
            }
        }
        return settings;
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Refusal("'" + name + "' cannot be used as a file's name: " + e.getReason()
                    + ". If it has letters beyond ASCII, set LC_ALL=C.UTF-8.");
        }
    }
}
