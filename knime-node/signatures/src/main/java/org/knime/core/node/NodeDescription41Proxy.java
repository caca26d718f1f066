package org.knime.core.node;

import org.apache.xmlbeans.XmlException;
import org.w3c.dom.Document;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class NodeDescription41Proxy extends NodeDescription {
    public NodeDescription41Proxy(Document document) throws XmlException {}
}
