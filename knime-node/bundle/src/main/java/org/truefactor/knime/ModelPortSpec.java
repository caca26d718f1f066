package org.truefactor.knime;

import java.io.IOException;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectSpecZipInputStream;
import org.knime.core.node.port.PortObjectSpecZipOutputStream;
import org.truefactor.knime.adapter.PortContent;

/** The spec of the model port. It holds the model itself once there is one, since Apply's columns depend on it. */
public final class ModelPortSpec implements PortObjectSpec {
    private final PortContent content;

    ModelPortSpec(PortContent content) {
        this.content = content;
    }

    static PortContent content(PortObjectSpec spec) {
        return ((ModelPortSpec) spec).content;
    }

    @Override
    public JComponent[] getViews() {
        JTextArea text = new JTextArea(content.details(), 24, 80);
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        JScrollPane page = new JScrollPane(text);
        page.setName("Model");
        return new JComponent[] {page};
    }

    /** Saves the model file. */
    public static final class Serializer extends PortObjectSpecSerializer<ModelPortSpec> {
        @Override
        public void savePortObjectSpec(ModelPortSpec spec, PortObjectSpecZipOutputStream out) throws IOException {
            spec.content.write(out);
        }

        @Override
        public ModelPortSpec loadPortObjectSpec(PortObjectSpecZipInputStream in) throws IOException {
            return new ModelPortSpec(PortContent.read(in));
        }
    }
}
