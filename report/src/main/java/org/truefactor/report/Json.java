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
import org.truefactor.text.Fields;

/** {@link Fields} as JSON in UTF-8. Every finite number reads back to the same bits. Streams are left open. */
public final class Json {
    private Json() {}

    /** Writes an object, indented, with each vector on one line. A number that is not finite becomes null. */
    public static void write(Fields fields, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        JsonWriter json = new JsonWriter(text);
        json.setFormattingStyle(FormattingStyle.PRETTY);
        writeValue(json, fields);
        text.write('\n');
        text.flush();
    }

    /** Reads one object, and refuses anything else. A null among numbers becomes NaN. */
    public static Fields read(InputStream in) throws IOException {
        return JsonInput.read(in);
    }

    private static void writeValue(JsonWriter json, Object value) throws IOException {
        if (value instanceof double[] vector) {
            writeVector(json, vector);
        } else if (value instanceof String text) {
            json.value(text);
        } else if (value instanceof Fields fields) {
            json.beginObject();
            for (Map.Entry<String, Object> entry : fields.entries().entrySet()) {
                writeValue(json.name(entry.getKey()), entry.getValue());
            }
            json.endObject();
        } else if (value instanceof List<?> items) {
            json.beginArray();
            for (Object item : items) {
                writeValue(json, item);
            }
            json.endArray();
        } else if (value instanceof Boolean flag) {
            json.value(flag.booleanValue());
        } else if (value instanceof Double number) {
            writeNumber(json, number);
        } else {
            json.value(((Number) value).longValue());
        }
    }

    private static void writeVector(JsonWriter json, double[] vector) throws IOException {
        json.beginArray();
        json.setFormattingStyle(FormattingStyle.COMPACT);
        for (double number : vector) {
            writeNumber(json, number);
        }
        json.endArray();
        json.setFormattingStyle(FormattingStyle.PRETTY);
    }

    private static void writeNumber(JsonWriter json, double number) throws IOException {
        if (Double.isFinite(number)) {
            json.value(number);
        } else {
            json.nullValue();
        }
    }
}
