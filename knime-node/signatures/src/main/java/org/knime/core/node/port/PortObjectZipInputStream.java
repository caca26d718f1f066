package org.knime.core.node.port;

/** Compile-only signature: not the real class, never run and never shipped. */
public class PortObjectZipInputStream {}
