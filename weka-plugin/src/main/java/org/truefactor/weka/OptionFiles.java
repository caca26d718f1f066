package org.truefactor.weka;

import java.nio.file.Path;
import java.util.Optional;
import org.truefactor.formats.DataFile;
import org.truefactor.formats.csv.FileSyntax;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.report.ModelFile;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;
import weka.core.Environment;

/** Reads the files that options name. Weka's ${variables} in a path are filled in. */
public final class OptionFiles {
    private OptionFiles() {}

    /** Empty where no file is named. */
    public static Optional<Model> model(String path) {
        return path.isEmpty() ? Optional.empty() : Optional.of(ModelFile.load(path("model", path)));
    }

    /** The method with these choices, checked. A target with no second cell is no table, and so names a file. */
    public static Estimator<?> estimator(Method<?> method, Choices choices) {
        Option<String> option = RotationOptions.TARGET;
        String target = choices.text(option).strip();
        if (target.isEmpty() || target.contains(",") || target.contains("\t")) {
            return choices.over(method.defaults());
        }
        try (DataFile file = DataFile.open(path(option.name(), target), FileSyntax.of(Optional.empty()))) {
            return choices.with(option, file.loadings().text()).over(method.defaults());
        }
    }

    private static Path path(String option, String text) {
        try {
            return Path.of(Environment.getSystemWide().substitute(text));
        } catch (Exception unknownVariable) {
            throw Refusal.ofOption(
                    option, "The option '" + option + "' cannot be '" + text + "'. " + unknownVariable.getMessage());
        }
    }
}
