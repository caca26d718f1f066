package org.truefactor.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.report.WholeFile;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** Where apply and sample put their rows: a file, or standard output. */
final class RowTarget {
    private final Console console;
    private final Optional<WholeFile> file;
    private final String name;
    private final boolean json;

    RowTarget(Arguments arguments, ResultFlags results, Console console) {
        this.console = console;
        Flag flag = results.file(ResultFlags.SCORES).isPresent() ? ResultFlags.SCORES : ResultFlags.OUT;
        file = results.file(flag);
        name = arguments.text(flag).orElse("");
        json = arguments.isOn(ResultFlags.JSON);
        if (flag.equals(ResultFlags.SCORES) && results.file(ResultFlags.OUT).isPresent()) {
            throw new Refusal("The options --scores and --out mean the same here. Give one of them.");
        }
        if (json && file.isEmpty()) {
            throw new Refusal(
                    "With --json, standard output holds a summary. Name a file for the rows with --out OUT.csv.");
        }
    }

    /** The file's name; empty for standard output. */
    String name() {
        return name;
    }

    /** Whether a failed attempt leaves nothing behind, as it would in a pipe. */
    boolean canStartAgain() {
        Path path = Arguments.path(name).toAbsolutePath();
        return file.isPresent() && !path.startsWith("/dev") && (Files.notExists(path) || Files.isRegularFile(path));
    }

    void write(WholeFile.Content rows) {
        file.ifPresentOrElse(whole -> whole.write(rows), () -> console.print(rows));
    }

    /** Says what was skipped or assumed: in the JSON, or on standard error, away from the rows. */
    void summarise(Model model, List<String> columns, long rows, List<Diagnostic> notes) {
        ModelInfo info = model.info();
        List<Diagnostic> all = new ArrayList<>(notes);
        if (!info.converged()) {
            all.add(Diagnostic.warning(
                    "not-converged", "This model's fit did not converge. Do not report these numbers."));
        }
        if (!json) {
            all.forEach(note -> console.say((note.warning() ? "Warning: " : "Note: ") + note.message()));
            return;
        }
        Fields summary = Fields.builder()
                .put("method", info.method())
                .put("variables", info.variables().names())
                .put("dimensions", model.dimensions())
                .put("converged", info.converged())
                .put("rows", rows)
                .put("columns", columns)
                .put("diagnostics", Diagnostic.toFields(all))
                .build();
        console.print(summary);
    }
}
