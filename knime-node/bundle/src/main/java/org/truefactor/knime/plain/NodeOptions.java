package org.truefactor.knime.plain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.truefactor.data.TableOptions;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;

/** The options that the nodes add to core's, and how options are stored: each as text, under its own name. */
public final class NodeOptions {
    /** The dialog offers the table's numeric columns for it. */
    public static final Option<String> WEIGHT = Option.text(
            "weight", "A column of frequency weights, which is not itself analysed. By default each row counts once.");

    static final Option<String> LEVELS = Option.text(
            "levels",
            "Labelled answers from lowest to highest, such as never,sometimes,often. Text columns that hold these labels are analysed as ordinal. Put a semicolon between scales, and double quotes round a label that holds a comma.");
    static final Option<Boolean> USUAL = Option.flag(
            "usual-output",
            true,
            "What the model's learner appends: the scores, or the cluster or class with its probabilities.");
    /** The sampler's. */
    public static final Option<Integer> ROWS =
            Option.integer("rows", 1000, 0, Integer.MAX_VALUE, "Number of rows to draw.");
    /** The name of the classifier's own option that names a column. */
    public static final String CLASS = DensityClassifier.CLASS.name();

    private NodeOptions() {}

    /** Apply's switch for one output. */
    static Option<Boolean> flag(Output output) {
        return Option.flag(output.key(), false, output.help());
    }

    /** Adds further options to a method's settings. */
    static Settings join(Settings own, List<? extends Option<?>> more) {
        Settings joined =
                Settings.of(Stream.concat(own.options().stream(), more.stream()).toArray(Option<?>[]::new));
        return load(joined, own.texts());
    }

    /** Sets the options that are stored. One that is not, being newer than the workflow, keeps its default. */
    public static Settings load(Settings defaults, Map<String, String> stored) {
        Settings settings = defaults;
        for (Option<?> option : defaults.options()) {
            String text = stored.get(option.name());
            if (text != null) {
                settings = settings.with(option.name(), text);
            }
        }
        return settings;
    }

    /** A method's own settings, taken from its node's. Columns that were listed one by one are never taken for identifiers. */
    public static Settings own(Settings defaults, Settings node, boolean listed) {
        Map<String, String> texts = new HashMap<>(node.texts());
        if (listed) {
            texts.put(TableOptions.KEEP_IDENTIFIERS.name(), "true");
        }
        return load(defaults, texts);
    }

    /** The outputs that Apply's settings ask for, each once. */
    public static List<Output> outputs(Settings settings, Model model) {
        Set<Output> outputs = new LinkedHashSet<>();
        if (settings.get(USUAL)) {
            outputs.add(model.usualOutput());
        }
        outputs.addAll(extraOutputs(settings));
        return List.copyOf(outputs);
    }

    /** The outputs that Apply's settings ask for by name. Refuses settings that ask for nothing at all. */
    static List<Output> extraOutputs(Settings settings) {
        List<Output> extra = Arrays.stream(Output.values())
                .filter(output -> settings.get(flag(output)))
                .toList();
        if (extra.isEmpty() && !settings.get(USUAL)) {
            throw new Refusal("No output is selected.");
        }
        return extra;
    }
}
