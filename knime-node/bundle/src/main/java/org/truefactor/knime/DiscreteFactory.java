package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Latent Discrete Analysis Learner. */
public final class DiscreteFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.DISCRETE;
    }
}
