package org.truefactor.report;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.truefactor.internal.text.Decimals;
import org.truefactor.text.Fields;

/** {@link Fields} as JSON in UTF-8. Every finite number reads back to the same bits. Streams are left open. */
public final class Json {
    private final JsonWriter json;

    private Json(JsonWriter json) {
        this.json = json;
    }

    /** Writes an object, indented, with each vector on one line. A number that is not finite becomes null. */
    public static void write(Fields fields, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        JsonWriter json = new JsonWriter(text);
        json.setFormattingStyle(FormattingStyle.PRETTY);
        new Json(json).writeValue(fields);
        text.write('\n');
        text.flush();
    }

    /** Reads one object, and refuses anything else. A null among numbers becomes NaN. */
    public static Fields read(InputStream in) throws IOException {
        return JsonInput.read(in);
    }

    private void writeValue(Object value) throws IOException {
        if (value instanceof double[] vector) {
            json.jsonValue(spelled(vector));
        } else if (value instanceof String text) {
            json.value(text);
        } else if (value instanceof Fields fields) {
            json.beginObject();
            for (Map.Entry<String, Object> entry : fields.entries().entrySet()) {
                json.name(entry.getKey());
                writeValue(entry.getValue());
            }
            json.endObject();
        } else if (value instanceof List<?> items) {
            json.beginArray();
            for (Object item : items) {
                writeValue(item);
            }
            json.endArray();
        } else if (value instanceof Boolean flag) {
            json.value(flag.booleanValue());
        } else if (value instanceof Double number) {
            json.jsonValue(append(new StringBuilder(), number).toString());
        } else {
            json.value(((Number) value).longValue());
        }
    }

    private static String spelled(double[] vector) {
        StringBuilder line = new StringBuilder("[");
        for (int i = 0; i < vector.length; i++) {
            append(line.append(i == 0 ? "" : ","), vector[i]);
        }
        return line.append(']').toString();
    }

    private static StringBuilder append(StringBuilder out, double number) {
        return Double.isFinite(number) ? Decimals.append(out, number) : out.append("null");
    }
}
