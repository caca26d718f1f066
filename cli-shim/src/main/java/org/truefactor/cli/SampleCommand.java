package org.truefactor.cli;

import java.util.List;
import org.truefactor.cli.output.SampleFile;
import org.truefactor.data.Table;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.report.ModelFile;
import org.truefactor.run.Refusal;

/** Draws rows from a saved model. */
final class SampleCommand implements Command {
    private static final Flag ROWS = Flag.value("rows", "N", "The number of rows to draw.");

    @Override
    public String name() {
        return "sample";
    }

    @Override
    public String title() {
        return "Draw rows from a saved model";
    }

    @Override
    public String summary() {
        return "Draws rows from the Gaussian density of a saved model, as CSV. The same seed gives the same rows.";
    }

    @Override
    public List<String> operands() {
        return List.of("MODEL");
    }

    @Override
    public Settings settings() {
        return Settings.of(Option.SEED);
    }

    @Override
    public List<Flag> flags() {
        return List.of(ROWS, ResultFlags.OUT, ResultFlags.JSON);
    }

    @Override
    public void run(Arguments arguments, Console console) {
        int rows =
                arguments.count(ROWS).orElseThrow(() -> new Refusal("Say how many rows to draw, as in --rows 1000."));
        int seed = arguments.settings(settings()).get(Option.SEED);
        RowTarget target = new RowTarget(arguments, new ResultFlags(this, arguments), console);
        Model model = ModelFile.load(Arguments.path(arguments.operand(0)));
        Table sample = model.sample(rows, seed);
        target.write(out -> SampleFile.write(sample, out));
        target.summarise(model, sample.schema().names(), rows, List.of());
    }
}
