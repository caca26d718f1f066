package org.truefactor.knime.adapter;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.truefactor.report.HtmlReport;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Presentation;
import org.truefactor.result.Report;
import org.truefactor.text.Fields;

/** Reads a view that version 0.1.0 saved: the records of the report and its charts, as JSON. */
final class FirstViewFormat {
    private FirstViewFormat() {}

    static String render(Path folder) throws IOException {
        JsonDeserializer<Fields> unshown =
                (json, type, context) -> Fields.builder().build();
        Gson gson = new GsonBuilder()
                .registerTypeAdapter(Block.class, new BySimpleName(Block.class))
                .registerTypeAdapter(Chart.class, new BySimpleName(Chart.class))
                .registerTypeHierarchyAdapter(Record.class, new BlankIfNew())
                .registerTypeAdapter(Fields.class, unshown)
                .create();
        JsonObject saved = gson.fromJson(Files.readString(folder.resolve("view-1.json")), JsonObject.class);
        return HtmlReport.render(
                gson.fromJson(saved.get("report"), Report.class),
                List.of(gson.fromJson(saved.get("charts"), Chart[].class)));
    }

    /** Reads a record, and leaves blank each component that it has gained since. */
    private record BlankIfNew() implements JsonDeserializer<Object> {
        private static final Map<Class<?>, Object> BLANKS = Map.of(
                List.class,
                List.of(),
                Presentation.class,
                Presentation.NONE,
                String.class,
                "",
                double.class,
                Double.NaN,
                int.class,
                0,
                boolean.class,
                false);

        @Override
        public Object deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
            Class<?> kind = (Class<?>) type;
            RecordComponent[] components = kind.getRecordComponents();
            Object[] values = new Object[components.length];
            for (int i = 0; i < values.length; i++) {
                JsonElement value = json.getAsJsonObject().get(components[i].getName());
                Class<?> wanted = components[i].getType();
                values[i] = value != null
                        ? context.deserialize(value, components[i].getGenericType())
                        : wanted.isArray() ? Array.newInstance(wanted.getComponentType(), 0) : BLANKS.get(wanted);
            }
            try {
                return kind.getDeclaredConstructor(Arrays.stream(components)
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new))
                        .newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw new JsonParseException(e);
            }
        }
    }

    /** Reads a record of a sealed interface that was written under its simple name. */
    private record BySimpleName(Class<?> sealed) implements JsonDeserializer<Object> {
        @Override
        public Object deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
            for (Class<?> kind : sealed.getPermittedSubclasses()) {
                JsonElement value = json.getAsJsonObject().get(kind.getSimpleName());
                if (value != null) {
                    return context.deserialize(value, kind);
                }
            }
            throw new JsonParseException("Unknown kind of " + sealed.getSimpleName());
        }
    }
}
