package org.truefactor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.truefactor.Methods;
import org.truefactor.compare.Audit;
import org.truefactor.compare.Comparison;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import picocli.CommandLine.Model.OptionSpec;

/** Keeps docs/options.md true to the declarations. With -Dregenerate it rewrites the page's tables. */
class OptionsPageTest {
    private static final Path PAGE = Path.of("../docs/options.md");
    private static final String MARK = "<!-- Everything below is generated. -->\n";
    private static final String REGENERATE =
            "mvn -q -Dquick -pl cli-shim -am test -Dtest=OptionsPageTest -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate";

    @Test
    void thePageIsCurrent() throws IOException {
        String page = Files.readString(PAGE);
        String expected = page.substring(0, page.indexOf(MARK) + MARK.length()) + tables();
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, expected);
        }
        assertThat(Files.readString(PAGE))
                .as("Regenerate the page with: " + REGENERATE)
                .isEqualTo(expected)
                .contains(REGENERATE);
    }

    private static String tables() {
        Map<String, Settings> declared = new LinkedHashMap<>();
        Methods.all()
                .forEach(method -> declared.put(method.key(), method.defaults().settings()));
        String methods = String.join(", ", declared.keySet());
        declared.put("compare", Comparison.defaults().settings());
        declared.put("audit", Audit.defaults().settings());
        Map<String, List<String>> shared = new LinkedHashMap<>();
        Map<String, List<String>> own = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        Console console = new Console(InputStream.nullInputStream(), System.out, System.err, false);
        Main.commands().forEach((name, command) -> {
            if (declared.containsKey(name)) {
                text.append("\n## " + name + "\n\n| Option | Values | Default | Meaning |\n|---|---|---|---|\n");
            }
            for (OptionSpec spec : command.apply(console).spec().options()) {
                Optional<Option<?>> option = declared.getOrDefault(
                                name, Settings.of(TableOptions.NA, TableOptions.LEVELS, Option.SEED))
                        .option(spec.longestName().substring(2));
                if (option.isEmpty() && !spec.usageHelp()) {
                    own.computeIfAbsent(row(spelling(spec), spec.description()[0]), unseen -> new ArrayList<>())
                            .add(name);
                }
                option.ifPresent(each -> {
                    String row = row(spelling(spec), values(each), Command.defaultOf(each), each.help());
                    if (TableOptions.ALL.contains(each) || each.equals(Option.SEED)) {
                        shared.computeIfAbsent(row, unseen -> new ArrayList<>()).add(name);
                    } else {
                        text.append(row);
                    }
                });
            }
        });
        text.append(
                "\n## Shared by the methods\n\n| Option | Values | Default | Meaning | Commands |\n|---|---|---|---|---|\n");
        shared.forEach((row, names) ->
                text.append(row.strip() + " " + String.join(", ", names).replace(methods, "every method") + " |\n"));
        text.append(
                "\n## Files, columns and results\n\nThese belong to the command line alone.\n\n| Option | Meaning | Commands |\n|---|---|---|\n");
        own.forEach((row, names) ->
                text.append(row.strip() + " " + String.join(", ", names).replace(methods, "every method") + " |\n"));
        return text.toString().replaceAll("\n## \\w+\n\n.*\n\\|---.*\n(?=\n)", "");
    }

    private static String spelling(OptionSpec option) {
        String name = option.longestName();
        return option.negatable()
                ? "`" + name + "`, `--no-" + name.substring(2) + "`"
                : "`" + name + " " + option.paramLabel() + "`";
    }

    private static String values(Option<?> option) {
        return switch (option.kind()) {
            case INTEGER, NUMBER ->
                option.least() == Integer.MIN_VALUE
                        ? "any whole number"
                        : Words.number(option.least()) + " to " + Words.number(option.most());
            case CHOICE -> String.join(", ", option.choices());
            case FLAG, TEXT -> "";
        };
    }

    private static String row(String... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
