package org.truefactor.weka.tab;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.truefactor.Methods;
import org.truefactor.compare.Comparison;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Method;
import org.truefactor.result.Outcome;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.weka.InstanceScorer;
import org.truefactor.weka.InstancesTable;
import weka.core.Attribute;
import weka.core.Instances;

/** An entry of the result list: an outcome, and the data that it came from. */
final class ResultEntry {
    private final String time =
            LocalTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT));
    private final String title;
    private final String source;
    private final Outcome outcome;
    private final @Nullable Model model;
    private final @Nullable Instances data;
    private @Nullable AnalysisRequest request;
    private volatile boolean ready;

    private ResultEntry(String title, String source, Outcome outcome, @Nullable Model model, @Nullable Instances data) {
        this.title = title;
        this.source = source;
        this.outcome = outcome;
        this.model = model;
        this.data = data;
    }

    static ResultEntry of(Analysis<?> analysis, AnalysisRequest request) {
        ResultEntry result = of(analysis, request.data());
        result.request = request;
        return result;
    }

    static ResultEntry of(Analysis<?> analysis, Instances data) {
        return of(analysis, analysis.model(), InstancesTable.nameOf(data), data);
    }

    /** Takes the name of the data or, for a model that was loaded, of its file. */
    static ResultEntry of(Outcome outcome, Model model, String name, @Nullable Instances data) {
        Method<?> method = Methods.named(model.info().method());
        String source = name + ", " + Words.count(model.info().variables().size(), "variable")
                + changes(model.info().settings(), method.defaults().settings());
        return new ResultEntry(method.title() + " (k = " + model.dimensions() + ")", source, outcome, model, data);
    }

    static ResultEntry ofComparison(Outcome outcome, Settings settings, Instances data) {
        String source = InstancesTable.nameOf(data)
                + changes(settings.texts(), Comparison.defaults().settings());
        return new ResultEntry("Comparison", source, outcome, null, data);
    }

    private static String changes(Map<String, String> settings, Settings defaults) {
        return defaults.texts().entrySet().stream()
                .filter(usual ->
                        !settings.getOrDefault(usual.getKey(), usual.getValue()).equals(usual.getValue()))
                .map(usual -> "; " + usual.getKey() + " " + settings.get(usual.getKey()))
                .sorted(Comparator.comparingInt(String::length))
                .collect(Collectors.joining())
                .replace('\n', ' ');
    }

    /** The data, and the settings that are not the defaults. */
    String source() {
        return source;
    }

    /** Computes the report and the charts, which the outcome then keeps. Call it off the event thread. */
    ResultEntry prepared() {
        outcome.report();
        outcome.charts();
        ready = true;
        return this;
    }

    boolean isReady() {
        return ready;
    }

    Outcome outcome() {
        return outcome;
    }

    /** Empty for a comparison. */
    Optional<Model> model() {
        return Optional.ofNullable(model);
    }

    /** What gave this result, if the tab did and its dimensions can be named. */
    Optional<AnalysisRequest> nameable() {
        return Optional.ofNullable(request)
                .filter(own -> model().orElseThrow().dimensions() > 0
                        && own.method().defaults().settings().options().contains(RotationOptions.NAMES));
    }

    /** What can be added to the data, the usual output first. */
    List<Output> outputs() {
        return model == null || (model.dimensions() == 0 && !model.outputs().contains(Output.MEMBERSHIP))
                ? List.of()
                : model.outputs();
    }

    /** The analysed data, if other data does not hold its values row for row. A loaded model suits any data. */
    Optional<Instances> dataUnlike(Instances other) {
        return Optional.ofNullable(data).filter(own -> !sameValues(own, other));
    }

    private boolean sameValues(Instances own, Instances other) {
        return other.numInstances() == own.numInstances()
                && Arrays.stream(new InstanceScorer(
                                        model().orElseThrow(),
                                        own,
                                        model().orElseThrow().usualOutput())
                                .positions())
                        .allMatch(position -> {
                            Attribute theirs =
                                    other.attribute(own.attribute(position).name());
                            return own.attribute(position).equals(theirs)
                                    && Arrays.equals(
                                            own.attributeToDoubleArray(position),
                                            other.attributeToDoubleArray(theirs.index()));
                        });
    }

    @Override
    public String toString() {
        return time + " - " + title;
    }
}
