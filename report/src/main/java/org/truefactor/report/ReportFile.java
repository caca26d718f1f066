package org.truefactor.report;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;

/** A report in the format that its file's name asks for. */
public final class ReportFile {
    private ReportFile() {}

    /** The file's content: a workbook for {@code .xlsx}, UTF-8 text for {@code .txt}, and otherwise an HTML page. */
    public static byte[] bytes(Outcome outcome, String fileName) {
        return bytes(outcome.report(), outcome::charts, fileName);
    }

    static byte[] bytes(Report report, Supplier<List<Chart>> charts, String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        if (name.endsWith(".xlsx")) {
            return XlsxReport.render(report, charts.get());
        }
        String text = name.endsWith(".txt") ? TextReport.render(report) : HtmlReport.render(report, charts.get());
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
