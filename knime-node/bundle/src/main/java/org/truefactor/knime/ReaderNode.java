package org.truefactor.knime;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.knime.adapter.ModelLocation;
import org.truefactor.knime.adapter.NodeMessages;
import org.truefactor.knime.adapter.Nodes;
import org.truefactor.knime.adapter.PortContent;
import org.truefactor.model.Model;

/** Reads a model file. */
final class ReaderNode extends BaseNode {
    ReaderNode() {
        super(Nodes.READER);
    }

    @Override
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        // An earlier node may yet write the file, so its absence is no reason to refuse.
        new ModelLocation(settings(), new KnimeUrls())
                .file()
                .filter(Files::notExists)
                .ifPresent(file -> warn(List.of("The file " + file + " does not exist.")));
        return new PortObjectSpec[] {new ModelPortSpec(PortContent.unfitted(Optional.empty()))};
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        Model model = new ModelLocation(settings(), new KnimeUrls()).read();
        warn(NodeMessages.warnings(model.info().diagnostics()));
        return new PortObject[] {new ModelPort(model)};
    }
}
