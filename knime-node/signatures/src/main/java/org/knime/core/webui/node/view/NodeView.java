package org.knime.core.webui.node.view;

import java.util.Optional;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.webui.data.ApplyDataService;
import org.knime.core.webui.data.InitialDataService;
import org.knime.core.webui.data.RpcDataService;
import org.knime.core.webui.page.Page;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeView {
    Page getPage();

    <D> Optional<InitialDataService<D>> createInitialDataService();

    Optional<RpcDataService> createRpcDataService();

    <D> Optional<ApplyDataService<D>> createApplyDataService();

    void validateSettings(NodeSettingsRO settings);

    void loadValidatedSettingsFrom(NodeSettingsRO settings);
}
