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
import org.knime.core.node.port.PortObject;
import org.knime.core.node.util.filter.InputFilter;
import org.knime.core.node.util.filter.NameFilterConfiguration;
import org.knime.core.node.util.filter.column.DataColumnSpecFilterConfiguration;
import org.truefactor.data.Table;
import org.truefactor.internal.text.Words;
import org.truefactor.knime.plain.Heading;
import org.truefactor.knime.plain.Messages;
import org.truefactor.knime.plain.NodeInfo;
import org.truefactor.knime.plain.NodeOptions;
import org.truefactor.knime.plain.Selection;
import org.truefactor.knime.plain.Shown;
import org.truefactor.option.Settings;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;

/** A node that analyses chosen columns of a table, and keeps its report for a view. */
abstract class AnalysisNode extends BaseNode {
    private final DataColumnSpecFilterConfiguration filter = newFilter();
    private final boolean nominal;
    private volatile @Nullable Shown shown;

    /** Takes whether the method can use labels that have no order. */
    AnalysisNode(NodeInfo info, boolean nominal) {
        super(info);
        this.nominal = nominal;
    }

    /** A filter that includes every column of numbers or labels. */
    static DataColumnSpecFilterConfiguration newFilter() {
        DataColumnSpecFilterConfiguration filter =
                new DataColumnSpecFilterConfiguration(NodeInfo.COLUMNS, new InputFilter<DataColumnSpec>() {
                    @Override
                    public boolean include(DataColumnSpec column) {
                        return Tables.heading(column).type() != Heading.Type.OTHER;
                    }
                });
        filter.loadDefaults(new DataTableSpec(), true);
        return filter;
    }

    /** Refuses settings that do not suit the table. */
    final void check(DataTableSpec spec) {
        selection(spec).check(Tables.headings(spec));
    }

    final Table selected(PortObject table) {
        return selection((DataTableSpec) table.getSpec()).table(new KnimeTable(table));
    }

    /** The method's own share of the node's settings. */
    final Settings own(Settings defaults) {
        return NodeOptions.own(defaults, settings(), filter.isEnforceInclusion());
    }

    /** Keeps an outcome for the view, and warns of what is doubtful in it. */
    final Report show(Outcome outcome) {
        Shown result = Shown.of(outcome);
        shown = result;
        warn(Messages.warnings(result.report().diagnostics()));
        return result.report();
    }

    @Override
    final Optional<Shown> shown() {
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
        Shown current = shown;
        if (current != null) {
            current.save(folder.toPath());
        }
    }

    @Override
    protected final void loadInternals(File folder, ExecutionMonitor monitor) {
        shown = Shown.load(folder.toPath()).orElse(null);
    }

    private Selection selection(DataTableSpec spec) {
        NameFilterConfiguration.FilterResult result = filter.applyTo(spec);
        List<String> lost = List.of(result.getRemovedFromIncludes());
        if (filter.isEnforceInclusion() && !lost.isEmpty()) {
            throw new Refusal(
                    "The column filter includes " + Words.list(lost)
                            + ", which the table no longer has as numbers or labels. Restore them, or remove them from the filter.");
        }
        return new Selection(List.of(result.getIncludes()), filter.isEnforceInclusion(), nominal, settings());
    }
}
