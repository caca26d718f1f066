package weka.filters.unsupervised.attribute;

import org.jspecify.annotations.NullMarked;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.result.Method;
import org.truefactor.weka.FactorProperties;
import org.truefactor.weka.MethodFilter;
import weka.core.OptionMetadata;

/** Confirmatory factor analysis: replaces the items of a stated model with the scores on its factors. */
@NullMarked
public class ConfirmatoryFactorAnalysis extends MethodFilter implements FactorProperties {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return ConfirmatoryAnalysis.METHOD;
    }

    @OptionMetadata(
            displayName = "model",
            description = "Which items measure which factor, as in: a =~ x1 + x2 + x3; b =~ x4 + x5 + x6",
            displayOrder = 0)
    public String getModel() {
        return choices.get(ConfirmatoryAnalysis.MODEL);
    }

    public void setModel(String value) {
        choices.set(ConfirmatoryAnalysis.MODEL, value);
    }

    public String modelTipText() {
        return ConfirmatoryAnalysis.MODEL.help();
    }

    public String getPartial() {
        return choices.get(ConfirmatoryAnalysis.PARTIAL);
    }

    public void setPartial(String value) {
        choices.set(ConfirmatoryAnalysis.PARTIAL, value);
    }

    public String partialTipText() {
        return ConfirmatoryAnalysis.PARTIAL.help();
    }

    public boolean getOrthogonal() {
        return choices.get(ConfirmatoryAnalysis.ORTHOGONAL);
    }

    public void setOrthogonal(boolean value) {
        choices.set(ConfirmatoryAnalysis.ORTHOGONAL, value);
    }

    public String orthogonalTipText() {
        return ConfirmatoryAnalysis.ORTHOGONAL.help();
    }

    public static void main(String[] arguments) {
        ConfirmatoryFactorAnalysis scheme = new ConfirmatoryFactorAnalysis();
        scheme.run(scheme, arguments);
    }
}
