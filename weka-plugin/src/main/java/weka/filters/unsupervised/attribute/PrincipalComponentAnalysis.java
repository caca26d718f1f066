package weka.filters.unsupervised.attribute;

import static org.truefactor.components.Pca.CRITERION;
import static org.truefactor.components.Pca.FOLDS;
import static org.truefactor.components.Pca.METHOD;
import static org.truefactor.components.Pca.SOLVER;
import static org.truefactor.components.Pca.VARIANCE;

import org.jspecify.annotations.NullMarked;
import org.truefactor.components.PcaCriterion;
import org.truefactor.components.Solver;
import org.truefactor.result.Method;
import org.truefactor.weka.ComponentProperties;
import org.truefactor.weka.MethodFilter;
import org.truefactor.weka.RotationProperties;

/** PCA: replaces attributes with their scores on Component1, Component2 and so on. */
@NullMarked
public class PrincipalComponentAnalysis extends MethodFilter implements ComponentProperties, RotationProperties {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
    }

    public double getVariance() {
        return choices.get(VARIANCE);
    }

    public void setVariance(double value) {
        choices.set(VARIANCE, value);
    }

    public String varianceTipText() {
        return VARIANCE.help();
    }

    public String getFolds() {
        return choices.text(FOLDS);
    }

    public void setFolds(String value) {
        choices.setText(FOLDS, value);
    }

    public String foldsTipText() {
        return FOLDS.help();
    }

    public Solver getSolver() {
        return choices.get(SOLVER);
    }

    public void setSolver(Solver value) {
        choices.set(SOLVER, value);
    }

    public String solverTipText() {
        return SOLVER.help();
    }

    public static void main(String[] arguments) {
        PrincipalComponentAnalysis scheme = new PrincipalComponentAnalysis();
        scheme.run(scheme, arguments);
    }

    public PcaCriterion getCriterion() {
        return choices.get(CRITERION);
    }

    public void setCriterion(PcaCriterion value) {
        choices.set(CRITERION, value);
    }

    public String criterionTipText() {
        return CRITERION.help();
    }
}
