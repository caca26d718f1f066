package org.knime.core.node;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class KNIMEConstants {
    public static int MINOR;
}
