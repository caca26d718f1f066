package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import org.jspecify.annotations.Nullable;
import weka.core.Instances;
import weka.gui.AbstractPerspective;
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

    public FactorAnalysisPanel() {
        m_log = new SysErrLog();
        tab = new AnalysisTab(this);
        setLayout(new BorderLayout());
        add(tab.panel(), BorderLayout.CENTER);
    }

    @Override
    public void setInstances(Instances data) {
        tab.setData(data);
    }

    Logger log() {
        return m_log;
    }

    /** Makes this the working data, in a way that Preprocess can undo, and shows it there. */
    void sendToPreprocess(Instances data) throws Exception {
        PreprocessPanel preprocess = explorer != null
                ? explorer.getPreprocessPanel()
                : (PreprocessPanel) getMainApplication().getMainPerspective();
        preprocess.addUndoPoint();
        preprocess.setInstances(data);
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
        return tab.hasData();
    }
}
