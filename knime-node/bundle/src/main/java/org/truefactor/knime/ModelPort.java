package org.truefactor.knime;

import javax.swing.JComponent;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectZipInputStream;
import org.knime.core.node.port.PortObjectZipOutputStream;
import org.truefactor.knime.adapter.PortContent;
import org.truefactor.model.Model;

/** A fitted model of any method, on its way between nodes. */
public final class ModelPort implements PortObject {
    private final PortObjectSpec spec;

    ModelPort(Model model) {
        this(new ModelPortSpec(PortContent.fitted(model)));
    }

    private ModelPort(PortObjectSpec spec) {
        this.spec = spec;
    }

    static Model model(PortObject port) {
        return ModelPortSpec.content(port.getSpec()).model().orElseThrow();
    }

    @Override
    public PortObjectSpec getSpec() {
        return spec;
    }

    @Override
    public String getSummary() {
        return ModelPortSpec.content(spec).summary();
    }

    @Override
    public JComponent[] getViews() {
        return new JComponent[0];
    }

    /** Has nothing to add: KNIME always saves the spec too, and that holds the model. */
    public static final class Serializer extends PortObjectSerializer<ModelPort> {
        @Override
        public void savePortObject(ModelPort port, PortObjectZipOutputStream out, ExecutionMonitor monitor) {}

        @Override
        public ModelPort loadPortObject(PortObjectZipInputStream in, PortObjectSpec spec, ExecutionMonitor monitor) {
            return new ModelPort(spec);
        }
    }
}
