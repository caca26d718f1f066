package org.truefactor.knime.plain;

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
            throw new Refusal("No model file is selected.");
        }
        Path path;
        try {
            path = text.startsWith("knime:") ? knimeUrls.apply(text) : Path.of(text);
        } catch (IllegalArgumentException e) {
            throw new Refusal("The option 'file' cannot be '" + text + "': " + e.getMessage());
        }
        if (!path.isAbsolute()) {
            throw new Refusal("The option 'file' cannot be '" + text + "'. It takes a full path or a knime:// URL.");
        }
        return path;
    }

    /** The file that the writer may write. */
    public static WholeFile target(Settings settings, Function<String, Path> knimeUrls) {
        Path path = file(settings, knimeUrls);
        if (Files.isRegularFile(path) && !settings.get(OVERWRITE)) {
            throw new Refusal("The file " + path + " exists. Choose another name, or set the option 'overwrite'.");
        }
        return WholeFile.at(path);
    }
}
