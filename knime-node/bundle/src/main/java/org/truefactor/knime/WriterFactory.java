package org.truefactor.knime;

import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.Nodes;

/** The node Latent Model Writer. */
public final class WriterFactory extends BaseFactory {
    @Override
    NodeInfo info() {
        return Nodes.WRITER;
    }

    @Override
    public BaseNode createNodeModel() {
        return new WriterNode();
    }
}
