package weka.filters.unsupervised.attribute;

import static org.truefactor.robust.RobustPca.COMPONENTS;
import static org.truefactor.robust.RobustPca.METHOD;
import static org.truefactor.robust.RobustPca.OUTLIER_CUTOFF;
import static org.truefactor.robust.RobustPca.STANDARDIZE;

import org.jspecify.annotations.NullMarked;
import org.truefactor.result.Method;
import org.truefactor.weka.MethodFilter;

/** Robust PCA: replaces attributes with components that outlying cells do not sway. */
@NullMarked
public class RobustPCA extends MethodFilter {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
    }

    public String getComponents() {
        return choices.text(COMPONENTS);
    }

    public void setComponents(String value) {
        choices.setText(COMPONENTS, value);
    }

    public String componentsTipText() {
        return COMPONENTS.help();
    }

    public boolean getStandardize() {
        return choices.get(STANDARDIZE);
    }

    public void setStandardize(boolean value) {
        choices.set(STANDARDIZE, value);
    }

    public String standardizeTipText() {
        return STANDARDIZE.help();
    }

    public double getOutlierCutoff() {
        return choices.get(OUTLIER_CUTOFF);
    }

    public void setOutlierCutoff(double value) {
        choices.set(OUTLIER_CUTOFF, value);
    }

    public String outlierCutoffTipText() {
        return OUTLIER_CUTOFF.help();
    }

    public static void main(String[] arguments) {
        RobustPCA scheme = new RobustPCA();
        scheme.run(scheme, arguments);
    }
}
