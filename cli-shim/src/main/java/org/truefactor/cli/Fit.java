package org.truefactor.cli;

import java.util.List;
import java.util.Optional;
import org.truefactor.cli.output.ScoreFile;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.report.ModelFile;
import org.truefactor.report.WholeFile;
import org.truefactor.result.Analysis;
import org.truefactor.result.Method;
import org.truefactor.result.Outcome;
import org.truefactor.run.Refusal;

/** Fits one of core's methods. */
record Fit(Method<?> method) implements Command {
    @Override
    public String name() {
        return method.key();
    }

    @Override
    public String title() {
        return method.title();
    }

    @Override
    public String summary() {
        return method.summary();
    }

    @Override
    public List<String> operands() {
        return List.of("FILE");
    }

    @Override
    public Settings settings() {
        return method.defaults().settings();
    }

    @Override
    public List<Flag> flags() {
        return DataFlags.with(
                ResultFlags.JSON, ResultFlags.SCORES, ResultFlags.OUTPUT, ResultFlags.SAVE, ResultFlags.REPORT);
    }

    @Override
    public void run(Arguments arguments, Console console) {
        Settings settings = DataFlags.settings(this, arguments);
        ResultFlags results = new ResultFlags(this, arguments);
        List<Output> outputs = results.outputs();
        Optional<WholeFile> scores = results.file(ResultFlags.SCORES);
        if (!outputs.isEmpty() && scores.isEmpty()) {
            throw new Refusal("The option --output says what --scores OUT.csv appends, so it needs that option too.");
        }
        Outcome outcome =
                DataFlags.read(arguments, settings, method.defaults().readsNominal(), console, (input, table) -> {
                    Analysis<?> analysis = method.defaults().with(settings).analyse(input);
                    // The statistics may be refused too, so they come before any file is replaced.
                    analysis.report();
                    if (scores.isPresent()) {
                        String name = arguments.text(ResultFlags.SCORES).orElseThrow();
                        scores.get().write(new ScoreFile(table.orElseThrow(), analysis.model(), outputs, name)::write);
                    }
                    results.file(ResultFlags.SAVE).ifPresent(file -> file.write(ModelFile.toBytes(analysis.model())));
                    return results.illustrated(analysis);
                });
        results.print(outcome.report(), console);
    }
}
