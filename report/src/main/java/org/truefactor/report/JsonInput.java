package org.truefactor.report;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.truefactor.internal.run.Memory;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** Turns the parser's tokens into {@link Fields}, for as long as they fit the heap. */
final class JsonInput {
    private static final int MOST_DEPTH = 32;

    /** Heap that a value takes, in doubles, with the copies that are made on the way to a model. */
    private static final int PER_NUMBER = 3;

    private static final int PER_OTHER = 16;
    private static final int CHECK_EVERY = 1 << 18;

    private final JsonReader json;
    private long held;
    private long checked;

    private JsonInput(InputStream in) {
        json = new JsonReader(new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder()));
        json.setStrictness(Strictness.STRICT);
        json.setNestingLimit(MOST_DEPTH);
    }

    static Fields read(InputStream in) throws IOException {
        JsonInput input = new JsonInput(in);
        try {
            if (input.json.peek() != JsonToken.BEGIN_OBJECT) {
                throw new Refusal(Refusal.Code.MALFORMED, "It is not a JSON object.");
            }
            Fields fields = input.object();
            if (input.json.peek() != JsonToken.END_DOCUMENT) {
                throw input.invalid();
            }
            return fields;
        } catch (EOFException e) {
            throw new Refusal(Refusal.Code.MALFORMED, "It is empty or cut short.");
        } catch (CharacterCodingException e) {
            throw new Refusal(Refusal.Code.MALFORMED, "It is not UTF-8 text.");
        } catch (MalformedJsonException e) {
            throw input.invalid();
        }
    }

    private Object value() throws IOException {
        hold(PER_OTHER);
        return switch (json.peek()) {
            case BEGIN_OBJECT -> object();
            case BEGIN_ARRAY -> array();
            case STRING -> json.nextString();
            case BOOLEAN -> json.nextBoolean();
            case NUMBER -> number(json.nextString());
            default -> cell();
        };
    }

    private Fields object() throws IOException {
        Map<String, Object> values = new LinkedHashMap<>();
        json.beginObject();
        while (json.hasNext()) {
            if (values.put(json.nextName(), value()) != null) {
                throw new Refusal(Refusal.Code.MALFORMED, "It has the key " + json.getPath() + " twice.");
            }
        }
        json.endObject();
        return Fields.of(values);
    }

    private Object array() throws IOException {
        json.beginArray();
        Object array = atCell() ? vector() : list();
        json.endArray();
        return array;
    }

    private double[] vector() throws IOException {
        double[] vector = new double[8];
        int length = 0;
        while (json.hasNext()) {
            hold(PER_NUMBER);
            if (length == vector.length) {
                vector = Arrays.copyOf(vector, 2 * length);
            }
            vector[length++] = cell();
        }
        return Arrays.copyOf(vector, length);
    }

    private List<Object> list() throws IOException {
        List<Object> items = new ArrayList<>();
        while (json.hasNext()) {
            items.add(value());
        }
        return items;
    }

    private boolean atCell() throws IOException {
        return json.peek() == JsonToken.NUMBER || json.peek() == JsonToken.NULL;
    }

    private double cell() throws IOException {
        if (!atCell()) {
            throw new Refusal(Refusal.Code.MALFORMED, "It should have a number at " + json.getPath() + ".");
        }
        if (json.peek() == JsonToken.NUMBER) {
            return Double.parseDouble(json.nextString());
        }
        json.nextNull();
        return Double.NaN;
    }

    private static Object number(String text) {
        if (text.matches("0|-?[1-9][0-9]{0,17}")) {
            return Long.valueOf(text);
        }
        return Double.valueOf(text);
    }

    private void hold(int doubles) {
        held += doubles;
        if (held - checked > CHECK_EVERY) {
            checked = held;
            Job.check();
            Memory.require((double) held, "Reading it");
        }
    }

    private Refusal invalid() {
        String path = json.getPath();
        return new Refusal(
                Refusal.Code.MALFORMED,
                path.length() > 2 ? "It is cut short or damaged at " + path + "." : "It is not valid JSON.");
    }
}
