package org.truefactor.weka.tab;

import weka.core.Instances;
import weka.gui.Logger;

/** What the tab needs of the Explorer or the Workbench. */
interface TabHost {
    Logger log();

    /** Makes this the working data, in a way that Preprocess can undo, and shows it there. */
    void sendToPreprocess(Instances data) throws Exception;
}
