package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Latent Mixture Learner. */
public final class MixtureFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.MIXTURE;
    }
}
