package org.truefactor.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Table;
import org.truefactor.formats.csv.CsvRows;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;

/** Draws rows from a saved model. */
final class SampleCommand extends RowsCommand {
    private final Supplier<Optional<Integer>> rows =
            value("--rows", "N", Command::count, "The number of rows to draw.");
    private final Supplier<Settings> settings = settings(Settings.of(Option.SEED));

    SampleCommand(Console console) {
        super(
                console,
                "Draw rows from a saved model",
                "Draws rows from the Gaussian density of a saved model, as CSV. The same seed gives the same rows.");
    }

    @Override
    void execute() {
        int count = rows.get().orElseThrow(() -> invalid("Say how many rows to draw, as in --rows 1000."));
        Model model = model();
        Table sample = model.sample(count, settings.get().get(Option.SEED));
        write(out.get(), stream -> CsvRows.write(sample, stream));
        summarise(model, sample.schema().columns(), count, List.of());
    }
}
