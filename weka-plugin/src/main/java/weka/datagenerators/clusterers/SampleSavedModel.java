package weka.datagenerators.clusterers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.NullMarked;
import org.truefactor.data.Table;
import org.truefactor.internal.result.Version;
import org.truefactor.internal.run.Memory;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.report.ModelFile;
import org.truefactor.weka.Attributes;
import org.truefactor.weka.Choices;
import org.truefactor.weka.OptionFiles;
import org.truefactor.weka.Remedies;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.datagenerators.DataGenerator;

/** Draws instances from a saved model. It sits with Weka's generators of data that has no class. */
@NullMarked
public class SampleSavedModel extends DataGenerator {
    private static final long serialVersionUID = 1L;
    private static final Option<String> MODEL = Option.text(
            "model",
            "The model file, saved from the Factor analysis tab, the command line or KNIME; empty for a made-up model of six items and two factors.");
    private static final Option<Integer> ROWS =
            Option.integer("n", 100, 1, 100_000_000, "The number of instances to draw.");
    private static final List<Option<?>> DECLARED = List.of(MODEL, ROWS);

    private final Choices choices = new Choices();

    public String globalInfo() {
        return "Draws instances from a saved TrueFactor model of factor analysis, PPCA, a mixture or the class-density classifier. They have the model's variables, means and covariances, and the same seed gives the same instances as the command line does.";
    }

    @Override
    public Instances defineDataFormat() throws Exception {
        return header(Remedies.around(this::sample), 0);
    }

    @Override
    public Instances generateExamples() throws Exception {
        return Remedies.around(() -> {
            Table sample = sample();
            Memory.require((double) getNumExamples() * (sample.schema().size() + 6), "The sample");
            Instances data = header(sample, getNumExamples());
            sample.read((row, weight) -> data.add(new DenseInstance(weight, row.clone())));
            return data;
        });
    }

    private Table sample() {
        int rows = choices.over(Settings.of(ROWS)).get(ROWS);
        return OptionFiles.model(choices.get(MODEL))
                .orElseGet(SampleSavedModel::example)
                .sample(rows, getSeed());
    }

    private Instances header(Table sample, int capacity) {
        ArrayList<Attribute> attributes = new ArrayList<>(
                sample.schema().columns().stream().map(Attributes::of).toList());
        return new Instances(getRelationNameToUse(), attributes, capacity);
    }

    private static Model example() {
        try (InputStream in = SampleSavedModel.class.getResourceAsStream("/org/truefactor/weka/example-model.json")) {
            return ModelFile.fromBytes(Objects.requireNonNull(in).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean getSingleModeFlag() {
        return false;
    }

    @Override
    public Instance generateExample() throws Exception {
        throw new Exception("Instances are drawn all at once: call generateExamples.");
    }

    /** Weka prints no header for a generator that draws all at once, so it follows the opening comment. */
    @Override
    public String getPrologue() throws Exception {
        return super.getPrologue() + "\n" + toStringFormat();
    }

    @Override
    public String generateStart() {
        return "";
    }

    @Override
    public String generateFinished() {
        return "";
    }

    @Override
    public String getRevision() {
        return Version.number();
    }

    @Override
    public Enumeration<weka.core.Option> listOptions() {
        return Choices.list(DECLARED, super.listOptions());
    }

    @Override
    public void setOptions(String[] options) throws Exception {
        choices.read(DECLARED, options);
        super.setOptions(options);
    }

    @Override
    public String[] getOptions() {
        return choices.write(DECLARED, super.getOptions());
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

    public int getNumExamples() {
        return choices.get(ROWS);
    }

    public void setNumExamples(int value) {
        choices.set(ROWS, value);
    }

    public String numExamplesTipText() {
        return ROWS.help();
    }

    public static void main(String[] arguments) {
        runDataGenerator(new SampleSavedModel(), arguments);
    }
}
