package org.truefactor.weka;

import java.util.Locale;
import org.truefactor.report.HtmlReport;
import org.truefactor.report.TextReport;
import org.truefactor.result.Outcome;

/** Renders a report for a file. */
public final class Reports {
    private Reports() {}

    /** Gives plain text for a name that ends in .txt, and otherwise HTML. */
    public static String forFile(String name, Outcome outcome) {
        return name.toLowerCase(Locale.ROOT).endsWith(".txt")
                ? TextReport.render(outcome.report())
                : HtmlReport.render(outcome.report(), outcome.charts());
    }
}
