package org.truefactor.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.truefactor.internal.result.Version;
import org.truefactor.model.ModelInfo;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/**
 * An analysis as words and unrounded numbers. Text, HTML, JSON, Swing and KNIME tables only render it. All text is
 * plain, and ASCII apart from users' own names.
 *
 * @param title names the method
 * @param findings the main results, a sentence or two each
 * @param methods a paragraph ready to paste into a paper
 * @param result the JSON result
 */
public record Report(
        String title,
        List<String> findings,
        List<Diagnostic> diagnostics,
        List<Section> sections,
        String methods,
        Fields result,
        Presentation presentation) {
    /** A report on unnamed data. */
    public Report(
            String title,
            List<String> findings,
            List<Diagnostic> diagnostics,
            List<Section> sections,
            String methods,
            Fields result) {
        this(title, findings, diagnostics, sections, methods, result, Presentation.NONE);
    }

    /** Copies the lists. */
    public Report {
        findings = List.copyOf(findings);
        diagnostics = List.copyOf(diagnostics);
        sections = List.copyOf(sections);
    }

    /** A report with the keys, the diagnostics and the closing sentence that all results share. */
    public static Report on(
            ModelInfo info,
            int dimensions,
            String title,
            List<String> findings,
            List<Section> sections,
            String methods,
            Fields statistics) {
        Fields result = Fields.builder()
                .put("method", info.method())
                .put("variables", info.variables().names())
                .put("dimensions", dimensions)
                .put("converged", info.converged())
                .put("rows", info.rows())
                .putAll(statistics)
                .put("settings", Fields.of(info.settings()))
                .put("diagnostics", Diagnostic.toFields(info.diagnostics()))
                .build();
        List<String> headed = new ArrayList<>(findings);
        String closing = " Computed with TrueFactor " + Version.number() + " (seed "
                + info.settings().get("seed") + ").";
        if (!info.converged()) {
            headed.add(0, "THE FIT DID NOT CONVERGE. Do not report these numbers.");
            closing = " The fit did not converge." + closing;
        }
        String account = info.diagnostics().stream()
                .map(Diagnostic::account)
                .filter(sentence -> !sentence.isEmpty())
                .distinct()
                .map(sentence -> " " + sentence)
                .collect(Collectors.joining());
        return new Report(title, headed, info.diagnostics(), sections, methods + account + closing, result);
    }

    /** The same report, to be shown in this way. */
    public Report with(Presentation shown) {
        return new Report(title, findings, diagnostics, sections, methods, result, shown);
    }

    /** Every single number of the result by its dotted key, such as {@code fit.rmsea}, in order. */
    public Map<String, Double> statistics() {
        Map<String, Double> statistics = new LinkedHashMap<>();
        collect("", result, statistics);
        return statistics;
    }

    private static void collect(String prefix, Fields fields, Map<String, Double> into) {
        fields.entries().forEach((key, value) -> {
            if (value instanceof Number number) {
                into.put(prefix + key, number.doubleValue());
            } else if (value instanceof Fields inner) {
                collect(prefix + key + ".", inner, into);
            }
        });
    }
}
