package org.truefactor.knime.adapter;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import java.io.IOException;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Presentation;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** What a node's view shows. It is saved with the workflow, so that the view opens without another fit. */
public record SavedView(Report report, List<Chart> charts) {
    private static final int VERSION = 1;
    private static final String FILE = "view-" + VERSION + ".json";
    private static final Gson GSON = new GsonBuilder()
            .serializeSpecialFloatingPointValues()
            .registerTypeAdapter(Block.class, new Kinds(Block.class))
            .registerTypeAdapter(Chart.class, new Kinds(Chart.class))
            .registerTypeAdapter(Fields.class, new NoFields())
            .create();

    /** Computes the outcome's report and charts. */
    public static SavedView of(Outcome outcome) {
        Report own = outcome.report();
        List<Section> sections = new ArrayList<>(own.sections());
        List<Chart> charts = new ArrayList<>();
        for (Chart chart : outcome.charts()) {
            sections.addAll(chart instanceof Chart.RowPlot rows ? rows.tables() : List.of());
            charts.add(chart instanceof Chart.RowPlot rows ? rows.view() : chart);
        }
        Report report =
                new Report(own.title(), own.findings(), own.diagnostics(), sections, own.methods(), own.result());
        return new SavedView(report.with(own.presentation()), charts);
    }

    /** Writes the view into the node's folder. */
    public void save(Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), GSON.toJson(this));
    }

    /** Empty if the view is absent or unreadable, which must not cost the node its results. */
    public static Optional<SavedView> load(Path folder) {
        try {
            JsonObject json = JsonParser.parseString(Files.readString(folder.resolve(FILE)))
                    .getAsJsonObject();
            json.getAsJsonObject("report").asMap().putIfAbsent("presentation", GSON.toJsonTree(Presentation.NONE));
            addLists(json);
            return Optional.of(GSON.fromJson(json, SavedView.class));
        } catch (IOException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    /** Tables and charts have lists that those of 0.1.0 lacked. */
    private static void addLists(JsonElement json) {
        if (json instanceof JsonObject object) {
            object.asMap().values().forEach(SavedView::addLists);
            Map.of("corner", "remarks", "x", "labels", "latent", "links").forEach((sign, list) -> {
                if (object.has(sign) && !object.has(list)) {
                    object.add(list, new JsonArray());
                }
            });
        } else if (json instanceof JsonArray array) {
            array.forEach(SavedView::addLists);
        }
    }

    /** Writes a record of a sealed interface under its simple name. */
    private record Kinds(Class<?> sealed) implements JsonSerializer<Object>, JsonDeserializer<Object> {
        @Override
        public JsonElement serialize(Object value, Type type, JsonSerializationContext context) {
            JsonObject named = new JsonObject();
            named.add(value.getClass().getSimpleName(), context.serialize(value));
            return named;
        }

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

    /** Leaves out the report's JSON result, which no view shows. */
    private record NoFields() implements JsonSerializer<Fields>, JsonDeserializer<Fields> {
        @Override
        public JsonElement serialize(Fields value, Type type, JsonSerializationContext context) {
            return new JsonObject();
        }

        @Override
        public Fields deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
            return Fields.builder().build();
        }
    }
}
