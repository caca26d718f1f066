package org.truefactor.knime.adapter;

import java.util.List;
import java.util.Set;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Core's diagnostics and refusals as a node's warning and error. */
public final class NodeMessages {
    /** Core only notes that it left these columns out, but in KNIME the user has included them in the column filter. */
    private static final Set<String> UNUSED_COLUMNS = Set.of("identifier", "nominal-columns", "text-columns");

    private NodeMessages() {}

    /** The diagnostics that put a warning on the node. The others are in the report. */
    public static List<String> warnings(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.warning() || UNUSED_COLUMNS.contains(diagnostic.code()))
                .map(Diagnostic::message)
                .toList();
    }

    /** One warning from several. KNIME's labels would take one that starts with a name such as &lt;html&gt; for markup. */
    public static String joined(List<String> warnings) {
        String joined = String.join("\n", warnings);
        return joined.strip().startsWith("<") ? "Warning: " + joined : joined;
    }

    /** A refusal's message, with KNIME's remedy where leaving a column out would help. */
    public static String of(Refusal refusal) {
        return refusal.getMessage()
                + refusal.columnToLeaveOut()
                        .map(column -> " The column filter can exclude " + column + ".")
                        .orElse("");
    }
}
