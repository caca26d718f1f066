package org.knime.core.webui.node.dialog;

import java.util.Optional;
import java.util.Set;
import org.knime.core.webui.data.RpcDataService;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeDialog {
    Set<SettingsType> getSettingsTypes();

    NodeSettingsService getNodeSettingsService();

    Optional<RpcDataService> createRpcDataService();
}
