package org.truefactor.result;

import java.util.List;
import org.truefactor.data.Table;
import org.truefactor.internal.describe.result.SavedModelReport;
import org.truefactor.model.Model;

/** Anything that can be shown: an analysis, a comparison or an audit. Both calls may take time, and can be cancelled. */
public interface Outcome {
    /** The findings, tables and unrounded numbers. */
    Report report();

    /** The data of the charts. This may read the table again, and keeps a bounded sample of its rows. */
    List<Chart> charts();

    /** What a saved model shows without its data: its loadings and settings, and no statistic of fit. */
    static Outcome of(Model model, String title) {
        Table noRows = Table.of(model.info().variables(), new double[0][]);
        return Analysis.of(model, noRows, () -> SavedModelReport.of(model, title), List::of);
    }
}
