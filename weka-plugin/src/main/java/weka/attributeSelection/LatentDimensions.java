package weka.attributeSelection;

import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.run.Refusal;
import org.truefactor.weka.Choices;
import org.truefactor.weka.Fitted;
import org.truefactor.weka.MethodFilter;
import org.truefactor.weka.OutputLayout;
import org.truefactor.weka.Remedies;
import org.truefactor.weka.SchemeHelp;
import weka.core.Capabilities;
import weka.core.Capabilities.Capability;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformationHandler;
import weka.core.WeightedAttributesHandler;
import weka.core.WeightedInstancesHandler;
import weka.filters.unsupervised.attribute.FactorAnalysis;

/** Transforms attributes into factors or components, for the Ranker search. */
@NullMarked
public class LatentDimensions extends UnsupervisedAttributeEvaluator
        implements AttributeTransformer,
                TechnicalInformationHandler,
                WeightedInstancesHandler,
                WeightedAttributesHandler {
    private static final long serialVersionUID = 1L;
    private static final Option<String> METHOD = Option.text(
            "method", "The filter that finds the dimensions, with its options; by default, FactorAnalysis.");

    private MethodFilter method = new FactorAnalysis();
    private @Nullable Fitted fitted;
    private boolean appended;
    private double[] merits = {};
    private transient @Nullable OutputLayout layout;

    public String globalInfo() {
        return "Transforms the attributes into factors or components, and prints the full report of the analysis. Use it with the Ranker search: a dimension's merit is the share of the variance that it explains, and attributes that pass through have none. The class is left out.\n\n"
                + SchemeHelp.about(method.method(), "Choose another filter as the method for PCA or its kin.");
    }

    @Override
    public TechnicalInformation getTechnicalInformation() {
        return method.getTechnicalInformation();
    }

    /** Weka's attribute selection loses the values of strings and relations. */
    @Override
    public Capabilities getCapabilities() {
        Capabilities capabilities = method.getCapabilities();
        capabilities.setOwner(this);
        capabilities.setMinimumNumberInstances(1);
        List.of(
                        Capability.STRING_ATTRIBUTES,
                        Capability.RELATIONAL_ATTRIBUTES,
                        Capability.STRING_CLASS,
                        Capability.RELATIONAL_CLASS)
                .forEach(capabilities::disable);
        return capabilities;
    }

    @Override
    public void buildEvaluator(Instances data) throws Exception {
        getCapabilities().testWithFail(data);
        fitted = Remedies.around(() -> {
            if (method.getOutput() != Output.SCORES) {
                throw new Refusal(
                        Refusal.Code.INVALID_OPTION,
                        "Only scores can be ranked. Set the method's option 'output' to scores.");
            }
            return new Fitted(method.analyse(new Instances(data)), data);
        });
        appended = method.getAppend();
        layout = null;
        merits = model().loadingTable().orElseThrow().shares();
    }

    /** The fitted model. {@code ModelFile} saves it for the command line and KNIME. */
    public Model model() {
        return Fitted.require(fitted).model();
    }

    @Override
    public double evaluateAttribute(int position) {
        int dimension = layout().outputAt(position);
        return dimension < 0 ? 0 : merits[dimension];
    }

    @Override
    public Instances transformedHeader() {
        return layout().header(Fitted.require(fitted).header());
    }

    @Override
    public Instances transformedData(Instances data) throws Exception {
        return Remedies.around(() -> layout().apply(data));
    }

    @Override
    public Instance convertInstance(Instance instance) throws Exception {
        return Remedies.around(() -> layout().apply(instance));
    }

    private OutputLayout layout() {
        if (layout == null) {
            layout = new OutputLayout(model(), Fitted.require(fitted).header(), Output.SCORES, appended);
        }
        return layout;
    }

    @Override
    public String toString() {
        return Fitted.describe(fitted, method.method().title());
    }

    @Override
    public Enumeration<weka.core.Option> listOptions() {
        return Choices.list(List.of(METHOD), super.listOptions());
    }

    @Override
    public void setOptions(String[] options) throws Exception {
        method = MethodFilter.parse(options, FactorAnalysis::new);
        super.setOptions(options);
    }

    @Override
    public String[] getOptions() {
        return method.asArguments(super.getOptions());
    }

    public MethodFilter getMethod() {
        return method;
    }

    public void setMethod(MethodFilter value) {
        method = value;
    }

    public String methodTipText() {
        return METHOD.help();
    }

    public static void main(String[] arguments) {
        runEvaluator(new LatentDimensions(), arguments);
    }
}
