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
    private static final byte[] NULL = "null".getBytes(StandardCharsets.ISO_8859_1);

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
            json.jsonValue("[" + spelled(vector) + "]");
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

    private static String spelled(double... numbers) {
        byte[] text = new byte[(Decimals.LONGEST + 1) * numbers.length];
        int length = 0;
        for (double number : numbers) {
            if (Double.isFinite(number)) {
                length = Decimals.write(number, '.', text, length);
            } else {
                System.arraycopy(NULL, 0, text, length, NULL.length);
                length += NULL.length;
            }
            text[length++] = ',';
        }
        return new String(text, 0, Math.max(0, length - 1), StandardCharsets.ISO_8859_1);
    }
}
