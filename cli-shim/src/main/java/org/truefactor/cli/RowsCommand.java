package org.truefactor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Column;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.report.ModelFile;
import org.truefactor.report.WholeFile;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** A command that makes rows from a saved model, and writes them to a file or to standard output. */
abstract class RowsCommand extends Command {
    private final Supplier<String> modelFile = operand("MODEL", "A file that --save wrote.");
    final Supplier<Optional<WholeFile>> out =
            output("--out", "OUT.csv", "Write the rows to this file, not to standard output.");
    private final Supplier<Optional<Boolean>> json = json();

    RowsCommand(Console console, String title, String summary) {
        super(console, title, summary);
    }

    final Model model() {
        return ModelFile.load(path(modelFile.get()));
    }

    final void write(Optional<WholeFile> file, WholeFile.Content rows) {
        if (json.get().orElse(false) && file.isEmpty()) {
            throw invalid("With --json, standard output holds a summary. Name a file for the rows with --out OUT.csv.");
        }
        file.ifPresentOrElse(whole -> whole.write(rows), () -> console.print(rows));
    }

    /** Says what was skipped or assumed: in the JSON, or on standard error, away from the rows. */
    final void summarise(Model model, List<Column> columns, long rows, List<Diagnostic> notes) {
        ModelInfo info = model.info();
        List<Diagnostic> all = new ArrayList<>(notes);
        if (!info.converged()) {
            all.add(Diagnostic.warning(
                    "not-converged", "This model's fit did not converge. Do not report these numbers."));
        }
        if (!json.get().orElse(false)) {
            all.forEach(note -> console.say((note.warning() ? "Warning: " : "Note: ") + note.message()));
            return;
        }
        console.print(Fields.builder()
                .put("method", info.method())
                .put("variables", info.variables().names())
                .put("dimensions", model.dimensions())
                .put("converged", info.converged())
                .put("rows", rows)
                .put("columns", columns.stream().map(Column::name).toList())
                .put("diagnostics", Diagnostic.toFields(all))
                .build());
    }
}
