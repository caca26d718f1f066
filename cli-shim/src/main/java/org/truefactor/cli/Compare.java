package org.truefactor.cli;

import java.util.List;
import org.truefactor.compare.Comparison;
import org.truefactor.option.Settings;
import org.truefactor.result.Outcome;

/** Says which of PCA, PPCA and factor analysis suits a table. */
final class Compare implements Command {
    @Override
    public String name() {
        return "compare";
    }

    @Override
    public String title() {
        return Comparison.TITLE;
    }

    @Override
    public String summary() {
        return Comparison.SUMMARY;
    }

    @Override
    public List<String> operands() {
        return List.of("FILE");
    }

    @Override
    public Settings settings() {
        return Comparison.defaults().settings();
    }

    @Override
    public List<Flag> flags() {
        return DataFlags.with(ResultFlags.JSON, ResultFlags.REPORT);
    }

    @Override
    public void run(Arguments arguments, Console console) {
        Settings settings = DataFlags.settings(this, arguments);
        ResultFlags results = new ResultFlags(this, arguments);
        Outcome outcome = DataFlags.read(
                arguments,
                settings,
                false,
                console,
                (input, table) ->
                        results.illustrated(Comparison.defaults().with(settings).compare(input)));
        results.print(outcome.report(), console);
    }
}
