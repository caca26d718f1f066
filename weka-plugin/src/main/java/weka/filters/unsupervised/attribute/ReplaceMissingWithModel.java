package weka.filters.unsupervised.attribute;

import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.truefactor.data.TableOptions;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.result.Estimator;
import org.truefactor.run.Refusal;
import org.truefactor.weka.Choices;
import org.truefactor.weka.FittingFilter;
import org.truefactor.weka.MethodFilter;
import org.truefactor.weka.SchemeHelp;
import weka.core.TechnicalInformation;
import weka.core.Utils;

/** Fills each gap with what a latent model expects, given the rest of its row. */
@NullMarked
public class ReplaceMissingWithModel extends FittingFilter {
    private static final long serialVersionUID = 1L;
    private static final Option<String> METHOD = Option.text(
            "method",
            "The filter whose model fills the gaps, with that model's options; by default, ProbabilisticPCA on standardised attributes. LatentDiscreteAnalysis fills nominal attributes too.");

    private MethodFilter method = usualMethod();

    private static MethodFilter usualMethod() {
        ProbabilisticPCA ppca = new ProbabilisticPCA();
        ppca.setStandardize(true);
        return ppca;
    }

    @Override
    public String globalInfo() {
        return "Fills each missing value with what a latent model expects, given the other values of its instance. Every attribute keeps its place, observed values do not change, and an instance with nothing observed stays empty. The class is neither used nor filled unless ignoreClass is set.\n\n"
                + SchemeHelp.about(
                        method.method(),
                        "Filled values vary less than real ones, so run an analysis on the original data where it can take gaps.");
    }

    @Override
    public TechnicalInformation getTechnicalInformation() {
        return method.getTechnicalInformation();
    }

    @Override
    public Estimator<?> estimator() {
        String[] misplaced = method.dataArguments();
        if (misplaced.length > 0) {
            throw new Refusal(
                    Refusal.Code.INVALID_OPTION,
                    "The method only supplies the model, so " + Utils.joinOptions(misplaced)
                            + " would have no effect there. Choose the attributes in ReplaceMissingWithModel itself.");
        }
        return choices.over(method.estimator());
    }

    @Override
    protected Output wanted() {
        return Output.IMPUTATION;
    }

    @Override
    protected List<Option<?>> declared() {
        return Stream.of(DATA_OPTIONS, TableOptions.ALL, List.<Option<?>>of(Option.SEED))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Enumeration<weka.core.Option> listOptions() {
        return Choices.list(List.of(METHOD), super.listOptions());
    }

    @Override
    public void setOptions(String[] options) throws Exception {
        method = MethodFilter.parse(options, ReplaceMissingWithModel::usualMethod);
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
        ReplaceMissingWithModel scheme = new ReplaceMissingWithModel();
        scheme.run(scheme, arguments);
    }
}
