package org.truefactor.knime;

import java.nio.file.Files;
import java.util.List;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.knime.adapter.ModelLocation;
import org.truefactor.knime.adapter.Nodes;

/** Writes a model file. */
final class WriterNode extends BaseNode {
    WriterNode() {
        super(Nodes.WRITER);
    }

    @Override
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        new ModelLocation(settings(), new KnimeUrls())
                .file()
                .filter(Files::exists)
                .ifPresent(file -> warn(List.of("The file " + file + " exists.")));
        return new PortObjectSpec[0];
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        new ModelLocation(settings(), new KnimeUrls()).write(ModelPort.model(in[0]));
        return new PortObject[0];
    }
}
