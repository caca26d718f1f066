package org.truefactor.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.truefactor.model.Output;
import org.truefactor.report.HtmlReport;
import org.truefactor.report.TextReport;
import org.truefactor.report.WholeFile;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;

/** The options that say where results go. An instance checks each path before the long work starts. */
final class ResultFlags {
    static final Flag JSON = Flag.toggle("json", "Print the result as JSON, in place of the text report.");
    static final Flag REPORT = Flag.value("report", "OUT.html", "Write the illustrated report.");
    static final Flag SAVE = Flag.value("save", "MODEL", "Write the model file, for apply and sample.");
    static final Flag SCORES =
            Flag.value("scores", "OUT.csv", "Write every input row in order, with the model's output appended.");
    static final Flag OUTPUT = Flag.values(
            "output", "LIST", "What to append, in place of the model's usual output: any of " + outputKeys() + ".");
    static final Flag OUT = Flag.value("out", "OUT.csv", "Write the rows to this file, not to standard output.");

    private final Arguments arguments;
    private final Map<String, WholeFile> files = new HashMap<>();

    /** Refuses a path that cannot be written, or that is an input or another output. */
    ResultFlags(Command command, Arguments arguments) {
        this.arguments = arguments;
        List<Path> taken = new ArrayList<>();
        for (int i = 0; i < command.operands().size(); i++) {
            taken.add(FileFlags.behind(arguments.operand(i)));
        }
        for (Flag flag : List.of(SCORES, SAVE, REPORT, OUT)) {
            for (String name : arguments.all(flag)) {
                if (name.isEmpty() || name.equals("-")) {
                    throw new Refusal("The option " + flag.on() + " needs the name of a file.");
                }
                Path path = Arguments.path(name);
                files.put(flag.name(), WholeFile.at(path, taken.toArray(Path[]::new)));
                taken.add(path);
            }
        }
    }

    Optional<WholeFile> file(Flag flag) {
        return Optional.ofNullable(files.get(flag.name()));
    }

    /** The outputs that the user has asked for; none for the model's usual one. */
    List<Output> outputs() {
        return arguments.all(OUTPUT).stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .map(ResultFlags::output)
                .distinct()
                .toList();
    }

    /** Works out the report and writes its illustrated form if that is wanted. Both may read the table again. */
    Outcome illustrated(Outcome outcome) {
        Report report = outcome.report();
        file(REPORT).ifPresent(file -> file.write(HtmlReport.render(report, outcome.charts())));
        return outcome;
    }

    void print(Report report, Console console) {
        if (arguments.isOn(JSON)) {
            console.print(report.result());
        } else {
            console.print(TextReport.render(report));
        }
    }

    private static Output output(String key) {
        return Arrays.stream(Output.values())
                .filter(output -> output.key().equalsIgnoreCase(key.strip()))
                .findFirst()
                .orElseThrow(() ->
                        new Refusal("The option --output cannot be '" + key + "'. It takes " + outputKeys() + "."));
    }

    private static String outputKeys() {
        StringJoiner keys = new StringJoiner(", ");
        for (Output output : Output.values()) {
            keys.add(output.key());
        }
        return keys.toString();
    }
}
