package org.truefactor.knime;

import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.Nodes;

/** The node Latent Model Apply. */
public final class ApplyFactory extends BaseFactory {
    @Override
    NodeInfo info() {
        return Nodes.APPLY;
    }

    @Override
    public BaseNode createNodeModel() {
        return new ApplyNode();
    }
}
