package org.truefactor.knime;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.webui.data.ApplyDataService;
import org.knime.core.webui.data.InitialDataService;
import org.knime.core.webui.data.RpcDataService;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.page.Page;

/** The view of a node's HTML report. It has no settings, and asks nothing of the node once it is shown. */
record WebView(BaseNode node) implements NodeView {
    @Override
    public Page getPage() {
        return Page.create().fromString(node::page, StandardCharsets.UTF_8).relativePath("index.html");
    }

    @Override
    public <D> Optional<InitialDataService<D>> createInitialDataService() {
        return Optional.empty();
    }

    @Override
    public Optional<RpcDataService> createRpcDataService() {
        return Optional.empty();
    }

    @Override
    public <D> Optional<ApplyDataService<D>> createApplyDataService() {
        return Optional.empty();
    }

    @Override
    public void validateSettings(NodeSettingsRO settings) {}

    @Override
    public void loadValidatedSettingsFrom(NodeSettingsRO settings) {}
}
