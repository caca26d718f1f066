package org.knime.core.node.port;

import java.util.zip.ZipInputStream;

/** Compile-only signature: not the real class, never run and never shipped. */
public class PortObjectSpecZipInputStream extends ZipInputStream {
    private PortObjectSpecZipInputStream() {
        super(null);
    }
}
