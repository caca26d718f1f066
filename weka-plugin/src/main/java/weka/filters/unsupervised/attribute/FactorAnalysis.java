package weka.filters.unsupervised.attribute;

import static org.truefactor.factor.FactorAnalysis.BOOTSTRAP;
import static org.truefactor.factor.FactorAnalysis.CRITERION;
import static org.truefactor.factor.FactorAnalysis.HIERARCHY;
import static org.truefactor.factor.FactorAnalysis.METHOD;
import static org.truefactor.factor.FactorAnalysis.MIN_UNIQUENESS;
import static org.truefactor.factor.FactorAnalysis.SCORING;
import static org.truefactor.internal.retain.ParallelAnalysis.DRAWS;

import org.jspecify.annotations.NullMarked;
import org.truefactor.factor.FactorCriterion;
import org.truefactor.factor.Scoring;
import org.truefactor.result.Method;
import org.truefactor.weka.FactorProperties;
import org.truefactor.weka.MethodFilter;
import org.truefactor.weka.RotationProperties;

/** Common factor analysis: replaces attributes with their scores on Factor1, Factor2 and so on. */
@NullMarked
public class FactorAnalysis extends MethodFilter implements FactorProperties, RotationProperties {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
    }

    public Scoring getScoring() {
        return choices.get(SCORING);
    }

    public void setScoring(Scoring value) {
        choices.set(SCORING, value);
    }

    public String scoringTipText() {
        return SCORING.help();
    }

    public int getBootstrap() {
        return choices.get(BOOTSTRAP);
    }

    public void setBootstrap(int value) {
        choices.set(BOOTSTRAP, value);
    }

    public String bootstrapTipText() {
        return BOOTSTRAP.help();
    }

    public double getMinUniqueness() {
        return choices.get(MIN_UNIQUENESS);
    }

    public void setMinUniqueness(double value) {
        choices.set(MIN_UNIQUENESS, value);
    }

    public String minUniquenessTipText() {
        return MIN_UNIQUENESS.help();
    }

    public int getParallelDraws() {
        return choices.get(DRAWS);
    }

    public void setParallelDraws(int value) {
        choices.set(DRAWS, value);
    }

    public String parallelDrawsTipText() {
        return DRAWS.help();
    }

    public boolean getHierarchy() {
        return choices.get(HIERARCHY);
    }

    public void setHierarchy(boolean value) {
        choices.set(HIERARCHY, value);
    }

    public String hierarchyTipText() {
        return HIERARCHY.help();
    }

    public static void main(String[] arguments) {
        FactorAnalysis scheme = new FactorAnalysis();
        scheme.run(scheme, arguments);
    }

    public FactorCriterion getCriterion() {
        return choices.get(CRITERION);
    }

    public void setCriterion(FactorCriterion value) {
        choices.set(CRITERION, value);
    }

    public String criterionTipText() {
        return CRITERION.help();
    }
}
