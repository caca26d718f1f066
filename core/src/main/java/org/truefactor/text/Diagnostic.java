package org.truefactor.text;

import java.util.List;

/**
 * Something that the user should know about a result.
 *
 * @param code a stable key for programs, such as {@code heywood}
 * @param message plain words that name the columns concerned
 * @param warning whether the result is in doubt or part of the data went unused; otherwise this only informs
 */
public record Diagnostic(String code, String message, boolean warning) {
    public static Diagnostic note(String code, String message) {
        return new Diagnostic(code, message, false);
    }

    public static Diagnostic warning(String code, String message) {
        return new Diagnostic(code, message, true);
    }

    public static List<Fields> toFields(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(each -> each.toFields()).toList();
    }

    public Fields toFields() {
        return Fields.builder()
                .put("code", code)
                .put("message", message)
                .put("warning", warning)
                .build();
    }

    public static Diagnostic fromFields(Fields fields) {
        return new Diagnostic(fields.text("code"), fields.text("message"), fields.flag("warning"));
    }
}
