package org.truefactor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.truefactor.Methods;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Option;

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
        StringBuilder text = new StringBuilder();
        Map<Flag, List<String>> users = new LinkedHashMap<>();
        for (Command command : Commands.all()) {
            command.flags()
                    .forEach(flag -> users.computeIfAbsent(flag, unseen -> new ArrayList<>())
                            .add(command.name()));
            if (!command.settings().options().isEmpty()) {
                text.append("\n## ")
                        .append(command.name())
                        .append("\n\n| Option | Values | Default | Meaning |\n|---|---|---|---|\n");
                for (Option<?> option : command.settings().options()) {
                    text.append(row(
                            spelling(Flag.of(option)),
                            values(option),
                            Help.defaultOf(option),
                            Flag.spelled(option.help(), command.settings())));
                }
            }
        }
        text.append(
                "\n## Files, columns and results\n\nThese belong to the command line alone.\n\n| Option | Commands | Meaning |\n|---|---|---|\n");
        List<String> methods =
                Methods.all().stream().map(method -> method.key()).toList();
        users.forEach((flag, names) -> text.append(row(
                spelling(flag),
                String.join(", ", names).replace(String.join(", ", methods), "every method"),
                flag.help())));
        return text.toString();
    }

    private static String spelling(Flag flag) {
        return flag.isSwitch()
                ? "`" + flag.on() + "`, `" + flag.off() + "`"
                : "`" + flag.on() + " " + flag.label() + "`";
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
