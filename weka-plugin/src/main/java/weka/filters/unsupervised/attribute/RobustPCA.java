package weka.filters.unsupervised.attribute;

import static org.truefactor.robust.RobustPca.METHOD;
import static org.truefactor.robust.RobustPca.OUTLIER_CUTOFF;

import org.jspecify.annotations.NullMarked;
import org.truefactor.result.Method;
import org.truefactor.weka.ComponentProperties;
import org.truefactor.weka.MethodFilter;

/** Robust PCA: replaces attributes with components that outlying cells do not sway. */
@NullMarked
public class RobustPCA extends MethodFilter implements ComponentProperties {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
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
