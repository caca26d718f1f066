package org.truefactor.result;

import java.util.List;

/** Anything that can be shown: an analysis, a comparison or an audit. Both calls may take time, and can be cancelled. */
public interface Outcome {
    /** The findings, tables and unrounded numbers. */
    Report report();

    /** The data of the charts. This may read the table again, for a bounded sample of its rows. */
    List<Chart> charts();
}
