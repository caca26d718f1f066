package org.knime.core.node.port;

import java.io.IOException;
import javax.swing.JComponent;
import org.knime.core.node.ExecutionMonitor;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface PortObject {
    String getSummary();

    PortObjectSpec getSpec();

    JComponent[] getViews();

    abstract class PortObjectSerializer<T extends PortObject> {
        public abstract void savePortObject(T object, PortObjectZipOutputStream out, ExecutionMonitor monitor)
                throws IOException;

        public abstract T loadPortObject(PortObjectZipInputStream in, PortObjectSpec spec, ExecutionMonitor monitor)
                throws IOException;
    }
}
