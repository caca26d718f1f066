package org.truefactor.knime;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.config.ConfigRO;
import org.knime.core.node.config.ConfigWO;
import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.NodeInfo;

/**
 * The factory of any {@link Learner}. KNIME discards the results of a saved node that has since gained a port, so each
 * node keeps the ports that it was made with.
 */
abstract class LearnerFactory extends BaseFactory {
    private static final String RESULTS = "results";

    private int results = learner().results().size();

    abstract Learner learner();

    @Override
    final NodeInfo info() {
        return learner().info();
    }

    @Override
    public final BaseNode createNodeModel() {
        return new LearnerNode(learner(), results);
    }

    @Override
    public final void saveAdditionalFactorySettings(ConfigWO saved) {
        saved.addInt(RESULTS, results);
    }

    @Override
    public final void loadAdditionalFactorySettings(ConfigRO saved) throws InvalidSettingsException {
        results = Math.min(results, saved.getInt(RESULTS, learner().firstResults()));
        super.loadAdditionalFactorySettings(saved);
    }
}
