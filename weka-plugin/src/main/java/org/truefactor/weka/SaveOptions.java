package org.truefactor.weka;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.truefactor.report.ModelFile;
import org.truefactor.report.ReportFile;
import org.truefactor.report.WholeFile;
import org.truefactor.result.Analysis;
import weka.core.Utils;

/** The model file and the report that a filter writes when Weka's command line asks for them. */
final class SaveOptions implements Consumer<FilterEvent> {
    private final List<Consumer<Analysis<?>>> writers = new ArrayList<>();
    private @Nullable Analysis<?> analysis;

    /** Takes its options out of the arguments, and checks the paths before any work is done. */
    SaveOptions(String[] arguments) throws Exception {
        List<Path> taken = new ArrayList<>();
        for (String flag : List.of("i", "o", "r", "s")) {
            String name = Utils.getOption(flag, arguments.clone());
            if (!name.isEmpty()) {
                taken.add(Path.of(name));
            }
        }
        String model = Utils.getOption("save-model", arguments);
        if (!model.isEmpty()) {
            WholeFile file = WholeFile.at(Path.of(model), taken.toArray(Path[]::new));
            writers.add(result -> file.write(ModelFile.toBytes(result.model())));
            taken.add(Path.of(model));
        }
        String report = Utils.getOption("save-report", arguments);
        if (!report.isEmpty()) {
            WholeFile file = WholeFile.at(Path.of(report), taken.toArray(Path[]::new));
            writers.add(result -> file.write(ReportFile.bytes(result, report)));
        }
    }

    @Override
    public void accept(FilterEvent applied) {
        analysis = applied.analysis();
    }

    /** Writes nothing if the filter failed, which Weka has then reported. */
    void write() {
        Optional.ofNullable(analysis).ifPresent(result -> writers.forEach(writer -> writer.accept(result)));
    }
}
