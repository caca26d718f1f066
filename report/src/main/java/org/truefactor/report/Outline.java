package org.truefactor.report;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Diagnostic;

/** What stands under which heading: the same in text, HTML and Swing. */
final class Outline {
    private Outline() {}

    static List<String> warnings(Report report) {
        return messages(report, true);
    }

    static List<String> notes(Report report) {
        return messages(report, false);
    }

    /** Whether a block's title says more than its section's. */
    static boolean isSubheading(String title, Section section) {
        return !title.isEmpty() && !title.equals(section.title());
    }

    private static List<String> messages(Report report, boolean warnings) {
        List<String> messages = new ArrayList<>();
        for (Diagnostic diagnostic : report.diagnostics()) {
            if (diagnostic.warning() == warnings) {
                messages.add(diagnostic.message());
            }
        }
        return messages;
    }
}
