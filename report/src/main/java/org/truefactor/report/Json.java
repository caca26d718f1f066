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
import java.util.function.DoubleFunction;
import org.truefactor.text.Fields;

/** {@link Fields} as JSON in UTF-8. Every finite number reads back to the same bits. Streams are left open. */
public final class Json {
    private final JsonWriter json;
    private final DoubleFunction<String> digits;

    private Json(JsonWriter json, DoubleFunction<String> digits) {
        this.json = json;
        this.digits = digits;
    }

    /** Writes an object, indented, with each vector on one line. A number that is not finite becomes null. */
    public static void write(Fields fields, OutputStream out) throws IOException {
        write(fields, out, Double::toString);
    }

    /** The same, with a faster equal of {@link Double#toString} for finite numbers. */
    public static void write(Fields fields, OutputStream out, DoubleFunction<String> digits) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        JsonWriter json = new JsonWriter(text);
        json.setFormattingStyle(FormattingStyle.PRETTY);
        new Json(json, digits).writeValue(fields);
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
            json.jsonValue(spelled(number));
        } else {
            json.value(((Number) value).longValue());
        }
    }

    private String spelled(double[] vector) {
        StringBuilder line = new StringBuilder("[");
        for (int i = 0; i < vector.length; i++) {
            line.append(i == 0 ? "" : ",").append(spelled(vector[i]));
        }
        return line.append(']').toString();
    }

    private String spelled(double number) {
        return Double.isFinite(number) ? digits.apply(number) : "null";
    }
}
