package org.truefactor.cli;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.cli.input.DataFile;
import org.truefactor.cli.output.ScoreFile;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.report.ModelFile;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Applies a saved model to the rows of a file. */
final class Apply implements Command {
    @Override
    public String name() {
        return "apply";
    }

    @Override
    public String title() {
        return "Apply a saved model to new rows";
    }

    @Override
    public String summary() {
        return "Writes every row of FILE in order, with scores, a reconstruction, imputed values, a log-density, a cluster"
                + " or a class appended. Columns are matched by name. The rows go to standard output, unless --out names a file.";
    }

    @Override
    public List<String> operands() {
        return List.of("MODEL", "FILE");
    }

    @Override
    public List<Flag> flags() {
        List<Flag> flags =
                new ArrayList<>(List.of(ResultFlags.OUTPUT, ResultFlags.SCORES, ResultFlags.OUT, ResultFlags.JSON));
        flags.addAll(FileFlags.ALL);
        return flags;
    }

    @Override
    public void run(Arguments arguments, Console console) {
        ResultFlags results = new ResultFlags(this, arguments);
        List<Output> outputs = results.outputs();
        RowTarget target = new RowTarget(arguments, results, console);
        Model model = ModelFile.load(Arguments.path(arguments.operand(0)));
        checkCodes(model, arguments);
        try (DataFile file = FileFlags.open(arguments.operand(1), FileFlags.syntax(arguments), console)) {
            ScoreFile written = file.read(!target.canStartAgain(), table -> {
                ScoreFile scores = new ScoreFile(table, model, outputs, target.name());
                target.write(scores::write);
                return scores;
            });
            target.summarise(model, written.appended(), written.rows(), written.notes());
        }
    }

    /** A code such as 99 would pass for an answer, so a model that was fitted with some must be told this file's. */
    private static void checkCodes(Model model, Arguments arguments) {
        for (Diagnostic note : model.info().diagnostics()) {
            if (note.code().equals(DataFile.MISSING_CODES)
                    && arguments.all(FileFlags.NA).isEmpty()) {
                throw new Refusal("The model's own data had codes for missing values. " + note.message()
                        + " Name this file's codes with --na too, or say --na \"\" if it has none.");
            }
        }
    }
}
