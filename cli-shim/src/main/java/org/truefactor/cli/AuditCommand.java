package org.truefactor.cli;

import java.util.List;
import org.truefactor.cli.input.DataFile;
import org.truefactor.cli.input.Grid;
import org.truefactor.compare.Audit;
import org.truefactor.option.Settings;
import org.truefactor.result.Outcome;

/** Says which method produced a table of loadings. */
final class AuditCommand implements Command {
    @Override
    public String name() {
        return "audit";
    }

    @Override
    public String title() {
        return Audit.TITLE;
    }

    @Override
    public String summary() {
        return Audit.SUMMARY;
    }

    @Override
    public List<String> operands() {
        return List.of("FILE", "LOADINGS");
    }

    @Override
    public Settings settings() {
        return Audit.defaults().settings();
    }

    @Override
    public List<Flag> flags() {
        return DataFlags.with(ResultFlags.JSON, ResultFlags.REPORT);
    }

    @Override
    public void run(Arguments arguments, Console console) {
        Settings settings = DataFlags.settings(this, arguments);
        ResultFlags results = new ResultFlags(this, arguments);
        Grid loadings = loadings(arguments, console);
        Audit audit = Audit.defaults().with(settings);
        Outcome outcome = DataFlags.read(
                arguments,
                settings,
                false,
                console,
                (input, table) -> results.illustrated(
                        loadings.isHeaded()
                                ? audit.audit(input, loadings.rows(), loadings.columns(), loadings.values())
                                : audit.audit(input, loadings.rows(), loadings.values())));
        results.print(outcome.report(), console);
    }

    private static Grid loadings(Arguments arguments, Console console) {
        try (DataFile file =
                FileFlags.open(arguments.operand(1), FileFlags.syntax(arguments).encodingOnly(), console)) {
            return file.loadings();
        }
    }
}
