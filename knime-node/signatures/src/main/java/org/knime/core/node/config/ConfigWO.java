package org.knime.core.node.config;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface ConfigWO {
    void addInt(String key, int value);
}
