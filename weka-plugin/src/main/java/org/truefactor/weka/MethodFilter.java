package org.truefactor.weka;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.result.Estimator;
import weka.core.TechnicalInformation;
import weka.core.Utils;

/** The base of the filters that stand for one method each. A subclass adds an accessor for each of its options. */
public abstract class MethodFilter extends FittingFilter implements MethodOptions {
    private static final long serialVersionUID = 1L;

    /** Takes another scheme's -method, a filter's class name and options, out of its arguments. */
    public static MethodFilter parse(String[] arguments, Supplier<MethodFilter> usual) throws Exception {
        String[] words = Utils.splitOptions(Utils.getOption("method", arguments));
        return words.length == 0
                ? usual.get()
                : (MethodFilter)
                        Utils.forName(MethodFilter.class, words[0], Arrays.copyOfRange(words, 1, words.length));
    }

    /** Spells this filter as another scheme's -method, before that scheme's other arguments. */
    public String[] asArguments(String... others) {
        String specification = (getClass().getName() + " " + Utils.joinOptions(getOptions())).strip();
        return Stream.concat(Stream.of("-method", specification), Arrays.stream(others))
                .toArray(String[]::new);
    }

    @Override
    public Estimator<?> estimator() {
        return OptionFiles.estimator(method(), choices);
    }

    /** The arguments that concern the data or the output, not the method. */
    public String[] dataArguments() {
        return choices.write(
                Stream.concat(DATA_OPTIONS.stream(), Stream.of(OUTPUT)).toList());
    }

    @Override
    protected List<Option<?>> declared() {
        List<Option<?>> declared =
                new ArrayList<>(method().defaults().settings().options());
        declared.addAll(DATA_OPTIONS);
        declared.add(OUTPUT);
        return declared;
    }

    @Override
    protected Output wanted() {
        return getOutput();
    }

    @Override
    public String globalInfo() {
        return SchemeHelp.about(
                method(),
                "The filter fits the chosen attributes of the first batch, and replaces them with their scores. The class is left out unless ignoreClass is set, and other attributes pass through. In the Explorer, the full report appears on the Factor analysis tab.");
    }

    @Override
    public TechnicalInformation getTechnicalInformation() {
        return SchemeHelp.references(method());
    }

    public Output getOutput() {
        return choices.get(OUTPUT);
    }

    public void setOutput(Output value) {
        choices.set(OUTPUT, value);
    }

    public String outputTipText() {
        return outputHelp();
    }
}
