package org.truefactor.compare;

import java.util.List;
import org.truefactor.internal.result.Version;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** What the reports of a comparison and of an audit share. */
final class Results {
    private Results() {}

    /** Starts the JSON result with the keys that every result has. */
    static Fields.Builder start(String method, List<String> variables, int dimensions, double rows, String verdict) {
        return Fields.builder()
                .put("method", method)
                .put("verdict", verdict)
                .put("variables", variables)
                .put("dimensions", dimensions)
                .put("rows", rows);
    }

    static Fields finish(Fields.Builder result, Settings settings, List<Diagnostic> diagnostics) {
        return result.put("settings", Fields.of(settings.texts()))
                .put("diagnostics", Diagnostic.toFields(diagnostics))
                .build();
    }

    static String credit(Settings settings) {
        return Version.credit(settings.text(Option.SEED));
    }
}
