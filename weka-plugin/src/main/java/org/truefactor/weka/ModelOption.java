package org.truefactor.weka;

import java.nio.file.Path;
import java.util.Optional;
import org.truefactor.model.Model;
import org.truefactor.report.ModelFile;
import org.truefactor.run.Refusal;
import weka.core.Environment;

/** A model file's path as a scheme's option holds it. */
public final class ModelOption {
    private ModelOption() {}

    /** Empty where no file is named. Weka's ${variables} are filled in. */
    public static Optional<Model> load(String path) {
        return path.isEmpty() ? Optional.empty() : Optional.of(ModelFile.load(Path.of(substituted(path))));
    }

    private static String substituted(String path) {
        try {
            return Environment.getSystemWide().substitute(path);
        } catch (Exception unknownVariable) {
            throw new Refusal(
                    Refusal.Code.INVALID_OPTION,
                    "The option 'model' cannot be '" + path + "'. " + unknownVariable.getMessage());
        }
    }
}
