package org.truefactor.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.truefactor.data.Schema;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/**
 * What every model says of itself.
 *
 * @param method the key of the method that fitted it, such as {@code fa}
 * @param variables the columns that it reads, in order
 * @param settings each option's name and text, as given
 * @param rows the rows used, each counted by its weight
 */
public record ModelInfo(
        String method,
        Schema variables,
        Map<String, String> settings,
        double rows,
        boolean converged,
        List<Diagnostic> diagnostics) {
    public ModelInfo {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        diagnostics = List.copyOf(diagnostics);
    }

    public Fields toFields() {
        return Fields.builder()
                .put("method", method)
                .put("variables", variables.toFields())
                .put("settings", Fields.of(settings))
                .put("rows", rows)
                .put("converged", converged)
                .put("diagnostics", Diagnostic.toFields(diagnostics))
                .build();
    }

    public static ModelInfo fromFields(Fields fields) {
        Fields given = fields.fields("settings");
        Map<String, String> settings = new LinkedHashMap<>();
        given.entries().keySet().forEach(name -> settings.put(name, given.text(name)));
        Schema variables = Schema.fromFields(fields.list("variables"));
        Fields.require(variables.size() > 0, "variables", "a list of at least one column");
        Fields.require(fields.number("rows") > 0, "rows", "positive");
        return new ModelInfo(
                fields.text("method"),
                variables,
                settings,
                fields.number("rows"),
                fields.flag("converged"),
                fields.list("diagnostics").stream().map(Diagnostic::fromFields).toList());
    }
}
