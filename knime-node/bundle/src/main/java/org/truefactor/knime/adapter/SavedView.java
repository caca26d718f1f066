package org.truefactor.knime.adapter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.truefactor.report.HtmlReport;
import org.truefactor.result.Outcome;

/** The page that a node's view shows. It is saved with the workflow, so that the view opens without another fit. */
public record SavedView(String html) {
    public static final SavedView NONE =
            new SavedView("<!DOCTYPE html><p>Reset and execute the node to see its report.");

    private static final String FILE = "report.html";

    public static SavedView of(Outcome outcome) {
        return new SavedView(HtmlReport.render(outcome.report(), outcome.charts()));
    }

    /** Writes the view into the node's folder. */
    public void save(Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), html);
    }

    /** A view that is absent or unreadable must not cost the node its results. */
    public static SavedView load(Path folder) {
        try {
            Path page = folder.resolve(FILE);
            return new SavedView(Files.exists(page) ? Files.readString(page) : FirstViewFormat.render(folder));
        } catch (IOException | RuntimeException unreadable) {
            return NONE;
        }
    }
}
