package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import weka.core.Attribute;
import weka.core.Instances;
import weka.gui.AbstractPerspective;
import weka.gui.AttributeVisualizationPanel;
import weka.gui.Logger;
import weka.gui.PerspectiveInfo;
import weka.gui.SysErrLog;
import weka.gui.explorer.Explorer;
import weka.gui.explorer.PreprocessPanel;

/** Plugs the tab into the Explorer and the Workbench. */
@PerspectiveInfo(
        ID = "org.truefactor.weka.tab",
        title = "Factor analysis",
        toolTipText = "Factor analysis, PCA and their kin, with tables and charts",
        iconPath = "org/truefactor/weka/tab/icon.png")
public final class FactorAnalysisPanel extends AbstractPerspective
        implements Explorer.ExplorerPanel, Explorer.LogHandler {
    private static final long serialVersionUID = 1L;

    private final transient AnalysisTab tab;
    private @Nullable Explorer explorer;
    private @Nullable Instances data;

    public FactorAnalysisPanel() {
        m_log = new SysErrLog();
        tab = new AnalysisTab(this);
        setLayout(new BorderLayout());
        add(tab.panel(), BorderLayout.CENTER);
    }

    @Override
    public void setInstances(Instances given) {
        data = given;
        tab.show(given);
    }

    /**
     * A copy of the data that later edits cannot reach, with the class that Preprocess shows. It shares the rows' values,
     * which Weka copies before it changes them.
     */
    Instances snapshot() {
        Instances copy = new Instances(Objects.requireNonNull(data));
        // The Workbench can be told to keep Preprocess's data from the other perspectives.
        Instances theirs = preprocess().getInstances();
        int position = classChooser(preprocess())
                .map(AttributeVisualizationPanel::getColoringIndex)
                .orElse(-1);
        Attribute chosen = position < 0 || position >= theirs.numAttributes()
                ? null
                : copy.attribute(theirs.attribute(position).name());
        copy.setClassIndex(chosen == null ? -1 : chosen.index());
        return copy;
    }

    /** Preprocess keeps its class in this panel alone. */
    private static Optional<AttributeVisualizationPanel> classChooser(Component within) {
        if (within instanceof AttributeVisualizationPanel chooser) {
            return Optional.of(chooser);
        }
        Component[] parts = within instanceof Container container ? container.getComponents() : new Component[0];
        return Arrays.stream(parts).flatMap(part -> classChooser(part).stream()).findFirst();
    }

    private PreprocessPanel preprocess() {
        return explorer != null
                ? explorer.getPreprocessPanel()
                : (PreprocessPanel) getMainApplication().getMainPerspective();
    }

    Logger log() {
        return m_log;
    }

    /** Makes this the working data, in a way that Preprocess can undo, and shows it there. */
    void sendToPreprocess(Instances changed) throws Exception {
        PreprocessPanel preprocess = preprocess();
        preprocess.addUndoPoint();
        preprocess.setInstances(changed);
        if (explorer != null) {
            explorer.getTabbedPane().setSelectedComponent(preprocess);
        } else {
            getMainApplication().getPerspectiveManager().setActivePerspective(preprocess.getPerspectiveID());
        }
    }

    @Override
    public void setExplorer(Explorer parent) {
        explorer = parent;
    }

    @Override
    public @Nullable Explorer getExplorer() {
        return explorer;
    }

    @Override
    public String getTabTitle() {
        return getPerspectiveTitle();
    }

    @Override
    public String getTabTitleToolTip() {
        return getPerspectiveTipText();
    }

    @Override
    public boolean acceptsInstances() {
        return true;
    }

    @Override
    public boolean requiresLog() {
        return true;
    }

    @Override
    public boolean okToBeActive() {
        return data != null;
    }
}
