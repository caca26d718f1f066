package org.truefactor.knime.adapter;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.report.WholeFile;
import org.truefactor.run.Refusal;

/** The reader's and the writer's options, and the file that they name. */
public final class ModelPath {
    /** The dialog gives this option a Browse button. */
    public static final Option<String> FILE =
            Option.text("file", "The model file: a full path, or a URL such as knime://knime.workflow/model.json.");

    static final Option<Boolean> OVERWRITE = Option.flag("overwrite", false, "Replace the file if it exists.");

    private ModelPath() {}

    /** The path that the option 'file' names. A relative one is refused, since KNIME's working folder is arbitrary. */
    public static Path file(Settings settings, Function<String, Path> knimeUrls) {
        String text = settings.get(FILE).strip();
        if (text.isEmpty()) {
            throw refusal("No model file is selected.", FILE);
        }
        Path path;
        try {
            path = text.startsWith("knime:") ? knimeUrls.apply(text) : Path.of(text);
        } catch (IllegalArgumentException e) {
            throw refusal("The option 'file' cannot be '" + text + "': " + e.getMessage(), FILE);
        }
        if (!path.isAbsolute()) {
            throw refusal("The option 'file' cannot be '" + text + "'. It takes a full path or a knime:// URL.", FILE);
        }
        return path;
    }

    /** The file that the writer may write. */
    public static WholeFile target(Settings settings, Function<String, Path> knimeUrls) {
        Path path = file(settings, knimeUrls);
        if (Files.isRegularFile(path) && !settings.get(OVERWRITE)) {
            throw refusal(
                    "The file " + path + " exists. Choose another name, or set the option 'overwrite'.", OVERWRITE);
        }
        return WholeFile.at(path);
    }

    private static Refusal refusal(String message, Option<?> option) {
        return new Refusal(Refusal.Code.INVALID_OPTION, message).withOption(option.name());
    }
}
