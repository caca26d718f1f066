package org.knime.core.node.port;

import java.io.IOException;
import javax.swing.JComponent;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface PortObjectSpec {
    JComponent[] getViews();

    abstract class PortObjectSpecSerializer<T extends PortObjectSpec> {
        public abstract void savePortObjectSpec(T spec, PortObjectSpecZipOutputStream out) throws IOException;

        public abstract T loadPortObjectSpec(PortObjectSpecZipInputStream in) throws IOException;
    }
}
