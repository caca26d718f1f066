package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Factor Analysis Learner. */
public final class FactorAnalysisFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.FACTOR_ANALYSIS;
    }
}
