package weka.clusterers;

import static org.truefactor.mixture.Mixture.CLUSTERS;
import static org.truefactor.mixture.Mixture.MAX_CLUSTERS;
import static org.truefactor.mixture.Mixture.METHOD;
import static org.truefactor.mixture.Mixture.NOISE;
import static org.truefactor.mixture.Mixture.STARTS;

import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.truefactor.mixture.Mixture;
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
import weka.core.Capabilities;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformationHandler;
import weka.core.WeightedAttributesHandler;
import weka.core.WeightedInstancesHandler;

/** A mixture of PPCA models or of factor analysers, as a density-based clusterer. */
@NullMarked
public class LatentMixture extends AbstractDensityBasedClusterer
        implements SharedProperties,
                ComponentProperties,
                NumberOfClustersRequestable,
                TechnicalInformationHandler,
                WeightedInstancesHandler,
                WeightedAttributesHandler {
    private static final long serialVersionUID = 1L;
    private static final List<Option<?>> DECLARED =
            AttributeChoice.after(METHOD.defaults().settings().options().stream());

    private final Choices choices = new Choices();
    private @Nullable Fitted fitted;

    public String globalInfo() {
        return SchemeHelp.about(
                METHOD,
                "It clusters by the numeric attributes, and by the nominal ones if 'ordinal' is set. An instance with missing values is placed by those that it has.");
    }

    @Override
    public TechnicalInformation getTechnicalInformation() {
        return SchemeHelp.references(METHOD);
    }

    @Override
    public Capabilities getCapabilities() {
        Capabilities capabilities = Attributes.anyType(this);
        capabilities.enable(Capabilities.Capability.NO_CLASS);
        return capabilities;
    }

    @Override
    public void buildClusterer(Instances data) throws Exception {
        getCapabilities().testWithFail(data);
        fitted = Remedies.around(() -> new Fitted(
                AttributeChoice.analyse(
                        choices.over(Mixture.defaults().numberedFromZero()), choices, new Instances(data)),
                data));
    }

    /** The fitted mixture. {@code ModelFile} saves it for the command line and KNIME. */
    public MixtureModel model() {
        return (MixtureModel) Fitted.require(fitted).model();
    }

    @Override
    public int numberOfClusters() {
        return clusterPriors().length;
    }

    @Override
    public double[] clusterPriors() {
        return model().shares();
    }

    @Override
    public double[] logDensityPerClusterForInstance(Instance instance) {
        return model().logDensities(Fitted.require(fitted).scorer().read(instance));
    }

    @Override
    public void setNumClusters(int count) {
        choices.set(CLUSTERS, count);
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

    public String getClusters() {
        return choices.text(CLUSTERS);
    }

    public void setClusters(String value) {
        choices.setText(CLUSTERS, value);
    }

    public String clustersTipText() {
        return CLUSTERS.help();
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

    public int getMaxClusters() {
        return choices.get(MAX_CLUSTERS);
    }

    public void setMaxClusters(int value) {
        choices.set(MAX_CLUSTERS, value);
    }

    public String maxClustersTipText() {
        return MAX_CLUSTERS.help();
    }

    public int getStarts() {
        return choices.get(STARTS);
    }

    public void setStarts(int value) {
        choices.set(STARTS, value);
    }

    public String startsTipText() {
        return STARTS.help();
    }

    public static void main(String[] arguments) {
        runClusterer(new LatentMixture(), arguments);
    }
}
