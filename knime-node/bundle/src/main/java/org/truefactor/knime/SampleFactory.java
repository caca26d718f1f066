package org.truefactor.knime;

import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.Nodes;

/** The node Latent Model Sampler. */
public final class SampleFactory extends BaseFactory {
    @Override
    NodeInfo info() {
        return Nodes.SAMPLE;
    }

    @Override
    public BaseNode createNodeModel() {
        return new SampleNode();
    }
}
