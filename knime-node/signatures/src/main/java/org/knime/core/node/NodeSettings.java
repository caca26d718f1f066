package org.knime.core.node;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class NodeSettings implements NodeSettingsRO, NodeSettingsWO {
    public NodeSettings(String key) {}

    @Override
    public native String getString(String key);

    @Override
    public native String getString(String key, String fallback);

    @Override
    public native NodeSettings getNodeSettings(String key);

    @Override
    public native boolean containsKey(String key);

    @Override
    public native void addString(String key, String value);
}
