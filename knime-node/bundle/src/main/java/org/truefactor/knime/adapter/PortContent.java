package org.truefactor.knime.adapter;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.truefactor.Methods;
import org.truefactor.data.Column;
import org.truefactor.data.RawTable;
import org.truefactor.data.Schema;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.report.Json;
import org.truefactor.report.ModelFile;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/**
 * What is known at a model port: the model once it is fitted, and before that at most its usual columns.
 *
 * @param planned the columns of the usual output, where the learner's settings fix them
 */
public record PortContent(Optional<Model> model, Optional<List<Column>> planned) {
    private static final String MODEL = "model.json";
    private static final String PLANNED = "planned.json";

    /** The content of a port whose node has run. */
    public static PortContent fitted(Model model) {
        return new PortContent(Optional.of(model), Optional.empty());
    }

    /** The content of a port whose node is only configured. */
    public static PortContent unfitted(Optional<List<Column>> planned) {
        return new PortContent(Optional.empty(), planned);
    }

    /** The columns that Apply will append to a table, if they are known yet. */
    public Optional<List<Column>> appended(RawTable table, Settings apply) {
        boolean onlyUsual = NodeOptions.extraOutputs(apply).isEmpty();
        return model.map(fitted -> NodeOptions.applier(fitted, table, apply).columns())
                .or(() -> onlyUsual ? plannedFor(table) : Optional.empty());
    }

    /** The planned columns, under names that a table does not have. */
    public Optional<List<Column>> plannedFor(RawTable table) {
        return planned.map(columns -> Applier.avoiding(table.names(), columns));
    }

    /** One line on the model. */
    public String summary() {
        return model.map(fitted -> Methods.named(fitted.info().method()).title() + " of "
                        + Words.count(fitted.info().variables().size(), "variable") + " in "
                        + Words.count(fitted.dimensions(), "dimension"))
                .orElse("No model yet");
    }

    /** The summary, then the model's variables, outputs, settings and diagnostics. */
    public String details() {
        List<String> lines = new ArrayList<>(List.of(summary()));
        model.ifPresent(fitted -> {
            ModelInfo info = fitted.info();
            lines.add("Fitted to " + Words.count(info.rows(), "row") + (info.converged() ? "" : "; did not converge"));
            lines.add("Variables: " + Words.list(info.variables().names()));
            lines.add("Outputs: "
                    + Words.list(fitted.outputs().stream().map(Output::key).toList()));
            lines.add("");
            info.settings().forEach((name, text) -> lines.add(name + " = " + text));
            info.diagnostics().forEach(diagnostic -> lines.add("\n" + diagnostic.message()));
        });
        return String.join("\n", lines);
    }

    /** Writes the model file, or the planned columns, as an entry of KNIME's zip. */
    public void write(ZipOutputStream out) throws IOException {
        if (model.isPresent()) {
            out.putNextEntry(new ZipEntry(MODEL));
            out.write(ModelFile.toBytes(model.get()));
        } else if (planned.isPresent()) {
            ByteArrayOutputStream json = new ByteArrayOutputStream();
            Json.write(
                    Fields.builder()
                            .put("columns", Schema.of(planned.get()).toFields())
                            .build(),
                    json);
            out.putNextEntry(new ZipEntry(PLANNED));
            json.writeTo(out);
        }
    }

    /** Reads what {@link #write} wrote. */
    public static PortContent read(ZipInputStream in) throws IOException {
        ZipEntry entry = in.getNextEntry();
        if (entry == null) {
            return unfitted(Optional.empty());
        }
        byte[] bytes = in.readNBytes(ModelFile.MOST_BYTES + 1);
        try {
            if (entry.getName().equals(PLANNED)) {
                Fields fields = Json.read(new ByteArrayInputStream(bytes));
                return unfitted(
                        Optional.of(Schema.fromFields(fields.list("columns")).columns()));
            }
            return fitted(ModelFile.fromBytes(bytes));
        } catch (Refusal refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }
}
