package weka.classifiers.bayes;

import static org.truefactor.mixture.DensityClassifier.CLASS;
import static org.truefactor.mixture.DensityClassifier.METHOD;
import static org.truefactor.mixture.DensityClassifier.NOISE;

import java.util.Arrays;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.result.Method;
import org.truefactor.weka.AttributeChoice;
import org.truefactor.weka.Attributes;
import org.truefactor.weka.Choices;
import org.truefactor.weka.ComponentProperties;
import org.truefactor.weka.Fitted;
import org.truefactor.weka.Remedies;
import org.truefactor.weka.SchemeHelp;
import org.truefactor.weka.SharedProperties;
import weka.classifiers.AbstractClassifier;
import weka.core.Capabilities;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformationHandler;
import weka.core.WeightedAttributesHandler;
import weka.core.WeightedInstancesHandler;

/** A classifier that fits a factor model or PPCA to each class, and applies Bayes' rule. */
@NullMarked
public class ClassDensity extends AbstractClassifier
        implements SharedProperties,
                ComponentProperties,
                TechnicalInformationHandler,
                WeightedInstancesHandler,
                WeightedAttributesHandler {
    private static final long serialVersionUID = 1L;
    /** Weka says which attribute is the class, so that is not an option here. */
    private static final List<Option<?>> DECLARED = AttributeChoice.after(
            METHOD.defaults().settings().options().stream().filter(option -> !option.equals(CLASS)));

    private final Choices choices = new Choices();
    private @Nullable Fitted fitted;

    public String globalInfo() {
        return SchemeHelp.about(
                METHOD,
                "It uses the numeric and the nominal attributes. An instance with missing values is classified by those that it has.");
    }

    @Override
    public TechnicalInformation getTechnicalInformation() {
        return SchemeHelp.references(METHOD);
    }

    @Override
    public Capabilities getCapabilities() {
        Capabilities capabilities = Attributes.anyType(this);
        capabilities.enable(Capabilities.Capability.NOMINAL_CLASS);
        capabilities.enable(Capabilities.Capability.MISSING_CLASS_VALUES);
        return capabilities;
    }

    @Override
    public void buildClassifier(Instances data) throws Exception {
        getCapabilities().testWithFail(data);
        fitted = Remedies.around(() -> new Fitted(
                AttributeChoice.analyse(choices.over(METHOD.defaults()), choices, new Instances(data)), data));
    }

    /** The fitted densities. {@code ModelFile} saves them for the command line and KNIME. */
    public MixtureModel model() {
        return (MixtureModel) Fitted.require(fitted).model();
    }

    @Override
    public double[] distributionForInstance(Instance instance) throws Exception {
        return Remedies.around(
                () -> probabilities(Fitted.require(fitted).scorer().apply(instance)));
    }

    @Override
    public double[][] distributionsForInstances(Instances batch) throws Exception {
        return Remedies.around(() -> Fitted.require(fitted)
                .scorer()
                .map(batch, (instance, membership) -> probabilities(membership))
                .toArray(double[][]::new));
    }

    @Override
    public boolean implementsMoreEfficientBatchPrediction() {
        return true;
    }

    /** A membership starts with the most probable class, which is missing if nothing was observed. */
    private double[] probabilities(double[] membership) {
        return Double.isNaN(membership[0]) ? model().shares() : Arrays.copyOfRange(membership, 1, membership.length);
    }

    @Override
    public String toString() {
        return Fitted.describe(fitted, METHOD.title());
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

    @Override
    public Method<?> method() {
        return METHOD;
    }

    @Override
    public Choices choices() {
        return choices;
    }

    public Noise getNoise() {
        return choices.get(NOISE);
    }

    public void setNoise(Noise value) {
        choices.set(NOISE, value);
    }

    public String noiseTipText() {
        return NOISE.help();
    }

    public static void main(String[] arguments) {
        runClassifier(new ClassDensity(), arguments);
    }
}
