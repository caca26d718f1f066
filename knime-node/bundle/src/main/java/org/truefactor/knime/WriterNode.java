package org.truefactor.knime;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.knime.adapter.ModelPath;
import org.truefactor.knime.adapter.Nodes;
import org.truefactor.report.ModelFile;

/** Writes a model file. */
final class WriterNode extends BaseNode {
    WriterNode() {
        super(Nodes.WRITER);
    }

    @Override
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        Path file = ModelPath.file(settings(), KnimeUrls::resolve);
        if (Files.exists(file)) {
            warn(List.of("The file " + file + " exists."));
        }
        return new PortObjectSpec[0];
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        ModelPath.target(settings(), KnimeUrls::resolve).write(ModelFile.toBytes(ModelPort.model(in[0])));
        return new PortObject[0];
    }
}
