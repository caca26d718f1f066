package org.truefactor.knime;

import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.Nodes;

/** The node Latent Model Comparison. */
public final class CompareFactory extends BaseFactory {
    @Override
    NodeInfo info() {
        return Nodes.COMPARE;
    }

    @Override
    public BaseNode createNodeModel() {
        return new CompareNode();
    }
}
