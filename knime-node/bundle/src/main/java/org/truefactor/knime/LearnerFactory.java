package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.NodeInfo;

/** The factory of any {@link Learner}. */
abstract class LearnerFactory extends BaseFactory {
    abstract Learner learner();

    @Override
    final NodeInfo info() {
        return learner().info();
    }

    @Override
    public final BaseNode createNodeModel() {
        return new LearnerNode(learner());
    }
}
