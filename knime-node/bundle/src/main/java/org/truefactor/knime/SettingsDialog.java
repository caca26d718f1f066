package org.truefactor.knime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.util.filter.column.DataColumnSpecFilterConfiguration;
import org.knime.core.node.util.filter.column.DataColumnSpecFilterPanel;
import org.truefactor.data.RawColumn;
import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.swing.OptionsForm;
import org.truefactor.knime.swing.PlainText;

/** The dialog of any node: its column filter, if it has one, and a form of its options. */
final class SettingsDialog extends NodeDialogPane {
    private final NodeInfo info;
    private final OptionsForm form;
    private final @Nullable DataColumnSpecFilterPanel columns;

    SettingsDialog(NodeInfo info) {
        this.info = info;
        form = new OptionsForm(info.defaults());
        columns = info.analyses() ? new DataColumnSpecFilterPanel() : null;
        if (columns != null) {
            addTab("Columns", columns, true);
        }
        addTab("Options", form.component(), false);
    }

    @Override
    protected void loadSettingsFrom(NodeSettingsRO stored, PortObjectSpec[] in) {
        List<RawColumn> headings = List.of();
        if (columns != null) {
            DataTableSpec spec = (DataTableSpec) in[0];
            DataColumnSpecFilterConfiguration filter = AnalysisNode.newFilter();
            filter.loadConfigurationInDialog(stored, spec);
            columns.loadConfiguration(filter, spec);
            PlainText.apply(columns);
            headings = KnimeTables.header(spec).columns();
        }
        Map<String, String> texts = new HashMap<>(info.defaults().texts());
        texts.replaceAll((name, fallback) -> stored.getString(name, fallback));
        form.show(texts, headings);
    }

    @Override
    protected void saveSettingsTo(NodeSettingsWO stored) throws InvalidSettingsException {
        if (columns != null) {
            DataColumnSpecFilterConfiguration filter = AnalysisNode.newFilter();
            columns.saveConfiguration(filter);
            filter.saveConfiguration(stored);
        }
        BaseNode.write(BaseNode.refusing(form::settings), stored);
    }
}
