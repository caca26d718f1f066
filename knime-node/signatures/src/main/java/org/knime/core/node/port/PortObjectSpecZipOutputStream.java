package org.knime.core.node.port;

import java.util.zip.ZipOutputStream;

/** Compile-only signature: not the real class, never run and never shipped. */
public class PortObjectSpecZipOutputStream extends ZipOutputStream {
    private PortObjectSpecZipOutputStream() {
        super(null);
    }
}
