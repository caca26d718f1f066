package org.knime.core.node.util.filter;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;

/** Compile-only signature: not the real class, never run and never shipped. */
public class NameFilterConfiguration {
    public static final int FILTER_BY_NAMEPATTERN = 1;

    public final native void saveConfiguration(NodeSettingsWO settings);

    public final native void loadConfigurationInModel(NodeSettingsRO settings) throws InvalidSettingsException;

    public native boolean isEnforceInclusion();

    public static class FilterResult {
        public native String[] getIncludes();

        public native String[] getRemovedFromIncludes();
    }
}
