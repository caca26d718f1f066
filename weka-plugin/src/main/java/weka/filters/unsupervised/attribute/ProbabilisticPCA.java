package weka.filters.unsupervised.attribute;

import static org.truefactor.components.Pca.SOLVER;
import static org.truefactor.components.Ppca.CRITERION;
import static org.truefactor.components.Ppca.METHOD;

import org.jspecify.annotations.NullMarked;
import org.truefactor.components.Criterion;
import org.truefactor.components.Solver;
import org.truefactor.result.Method;
import org.truefactor.weka.ComponentProperties;
import org.truefactor.weka.MethodFilter;

/** Probabilistic PCA: replaces attributes with the posterior means of their components. */
@NullMarked
public class ProbabilisticPCA extends MethodFilter implements ComponentProperties {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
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
