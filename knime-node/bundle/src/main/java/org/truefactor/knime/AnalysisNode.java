package org.truefactor.knime;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.util.filter.InputFilter;
import org.knime.core.node.util.filter.NameFilterConfiguration;
import org.knime.core.node.util.filter.column.DataColumnSpecFilterConfiguration;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.RawColumn;
import org.truefactor.internal.text.Words;
import org.truefactor.knime.adapter.ColumnSelection;
import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.NodeMessages;
import org.truefactor.knime.adapter.SavedView;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;

/** A node that analyses chosen columns of a table, and keeps its report for a view. */
abstract class AnalysisNode extends BaseNode {
    private final DataColumnSpecFilterConfiguration filter = newFilter();

    private volatile @Nullable SavedView shown;

    AnalysisNode(NodeInfo info) {
        super(info);
    }

    /** A filter that includes every column of numbers or labels. */
    static DataColumnSpecFilterConfiguration newFilter() {
        DataColumnSpecFilterConfiguration filter =
                new DataColumnSpecFilterConfiguration(NodeInfo.COLUMNS, new InputFilter<DataColumnSpec>() {
                    @Override
                    public boolean include(DataColumnSpec column) {
                        return KnimeTables.type(column) != RawColumn.Type.OTHER;
                    }
                });
        filter.loadDefaults(new DataTableSpec(), true);
        return filter;
    }

    /** The columns that the user picked. Refuses settings that do not suit the table. */
    final ColumnChoice choice(PortObjectSpec spec) {
        NameFilterConfiguration.FilterResult result = filter.applyTo((DataTableSpec) spec);
        List<String> lost = List.of(result.getRemovedFromIncludes());
        if (filter.isEnforceInclusion() && !lost.isEmpty()) {
            throw new Refusal(
                            Refusal.Code.UNKNOWN_COLUMN,
                            "The column filter includes " + Words.list(lost)
                                    + ", which the table no longer has as numbers or labels. Restore them, or remove them from the filter.")
                    .withColumns(lost);
        }
        return new ColumnSelection(List.of(result.getIncludes()), filter.isEnforceInclusion())
                .choice(KnimeTables.header(spec), settings());
    }

    /** Keeps an outcome for the view, and warns of what is doubtful in it. */
    final Report show(Outcome outcome) {
        SavedView result = SavedView.of(outcome);
        shown = result;
        warn(NodeMessages.warnings(result.report().diagnostics()));
        return result.report();
    }

    @Override
    final Optional<SavedView> shown() {
        return Optional.ofNullable(shown);
    }

    @Override
    protected final void reset() {
        shown = null;
    }

    @Override
    protected final void saveSettingsTo(NodeSettingsWO stored) {
        filter.saveConfiguration(stored);
        super.saveSettingsTo(stored);
    }

    @Override
    protected final void validateSettings(NodeSettingsRO stored) throws InvalidSettingsException {
        newFilter().loadConfigurationInModel(stored);
        super.validateSettings(stored);
    }

    @Override
    protected final void loadValidatedSettingsFrom(NodeSettingsRO stored) throws InvalidSettingsException {
        filter.loadConfigurationInModel(stored);
        super.loadValidatedSettingsFrom(stored);
    }

    @Override
    protected final void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
        SavedView current = shown;
        if (current != null) {
            current.save(folder.toPath());
        }
    }

    @Override
    protected final void loadInternals(File folder, ExecutionMonitor monitor) {
        shown = SavedView.load(folder.toPath()).orElse(null);
    }
}
