package weka.filters.unsupervised.attribute;

import java.io.File;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.run.Refusal;
import org.truefactor.weka.ModelFilter;
import org.truefactor.weka.ModelPath;
import org.truefactor.weka.Selection;
import weka.core.Instances;

/** Applies a model file, wherever it was made. */
@NullMarked
public class ApplySavedModel extends ModelFilter {
    private static final long serialVersionUID = 1L;
    private static final Option<String> MODEL =
            Option.text("model", "The model file, saved from the Factor analysis tab, the command line or KNIME.");

    @Override
    public String globalInfo() {
        return "Applies a saved TrueFactor model to the data, without fitting it again. Attributes are matched by name, and others pass through. For a mixture or a classifier, the scores are the most probable group and the probability of each.";
    }

    @Override
    protected List<Option<?>> declared() {
        return List.of(MODEL, OUTPUT, APPEND, Selection.IGNORE_CLASS);
    }

    @Override
    protected Model modelFor(Instances data) {
        Model model = ModelPath.load(choices.get(MODEL))
                .orElseThrow(() -> new Refusal("Choose a model file in the option 'model'."));
        if (data.classIndex() >= 0
                && !getIgnoreClass()
                && model.info().variables().indexOf(data.classAttribute().name()) >= 0) {
            throw new Refusal("The model reads " + data.classAttribute().name()
                    + ", which is the class attribute and would leak into the result. If it is an item like the others, set ignoreClass (-"
                    + Selection.IGNORE_CLASS.name() + ") or choose No class.");
        }
        return model;
    }

    public File getModel() {
        return new File(choices.get(MODEL));
    }

    public void setModel(File value) {
        choices.set(MODEL, value.getPath());
    }

    public String modelTipText() {
        return MODEL.help();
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

    public static void main(String[] arguments) {
        runFilter(new ApplySavedModel(), arguments);
    }
}
