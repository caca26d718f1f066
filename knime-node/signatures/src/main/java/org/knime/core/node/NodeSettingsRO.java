package org.knime.core.node;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeSettingsRO {
    String getString(String key) throws InvalidSettingsException;

    String getString(String key, String fallback);

    NodeSettingsRO getNodeSettings(String key) throws InvalidSettingsException;

    boolean containsKey(String key);
}
