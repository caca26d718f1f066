package weka.filters.unsupervised.attribute;

import static org.truefactor.components.Pca.SOLVER;
import static org.truefactor.components.Ppca.COMPONENTS;
import static org.truefactor.components.Ppca.CRITERION;
import static org.truefactor.components.Ppca.METHOD;
import static org.truefactor.components.Ppca.STANDARDIZE;

import org.jspecify.annotations.NullMarked;
import org.truefactor.components.Criterion;
import org.truefactor.components.Solver;
import org.truefactor.result.Method;
import org.truefactor.weka.MethodFilter;

/** Probabilistic PCA: replaces attributes with the posterior means of their components. */
@NullMarked
public class ProbabilisticPCA extends MethodFilter {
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

    public Criterion getCriterion() {
        return choices.get(CRITERION);
    }

    public void setCriterion(Criterion value) {
        choices.set(CRITERION, value);
    }

    public String criterionTipText() {
        return CRITERION.help();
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
        ProbabilisticPCA scheme = new ProbabilisticPCA();
        scheme.run(scheme, arguments);
    }
}
