package org.truefactor.knime;

import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.Nodes;

/** The node Latent Model Reader. */
public final class ReaderFactory extends BaseFactory {
    @Override
    NodeInfo info() {
        return Nodes.READER;
    }

    @Override
    public BaseNode createNodeModel() {
        return new ReaderNode();
    }
}
