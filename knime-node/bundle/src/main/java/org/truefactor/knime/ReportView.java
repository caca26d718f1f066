package org.truefactor.knime;

import java.util.Optional;
import javax.swing.SwingUtilities;
import org.knime.core.node.NodeView;
import org.truefactor.knime.adapter.SavedView;
import org.truefactor.knime.swing.PlainText;
import org.truefactor.report.SwingReport;

/** The view of a node's report and charts. */
final class ReportView extends NodeView<BaseNode> {
    ReportView(BaseNode node) {
        super(node);
    }

    @Override
    protected void modelChanged() {
        Optional<SavedView> shown = getNodeModel().shown();
        Runnable update = () -> setComponent(shown.map(result -> SwingReport.panel(result.report(), result.charts()))
                .orElseGet(() -> PlainText.page("Report", "Reset and execute the node to see its report.")));
        if (SwingUtilities.isEventDispatchThread()) {
            update.run();
        } else {
            SwingUtilities.invokeLater(update);
        }
    }

    @Override
    protected void onOpen() {}

    @Override
    protected void onClose() {}
}
