package org.knime.core.node.config;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface ConfigRO {
    int getInt(String key, int fallback);
}
