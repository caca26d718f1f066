package org.truefactor.internal.describe;

import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.text.Words;

/** The data of a factor model, in the words of a methods paragraph. */
public final class DataText {
    private DataText() {}

    /** Gives "9 variables in 301 rows". */
    public static String size(Dataset data) {
        double count = (double) data.weights().count();
        String rows = !data.weights().whole()
                ? Words.count(count, "row") + " with sampling weights (Kish's effective n " + Words.number(data.n())
                        + ")"
                : Words.count(count, "row")
                        + (data.n() == count ? "" : " with frequency weights (n = " + Words.number(data.n()) + ")");
        return Words.count(data.schema().size(), "variable") + " in " + rows;
    }

    /** What was done about gaps, given the treatment of rows that are kept with theirs. */
    public static String gaps(Dataset data, String treatment) {
        return data.incompleteRows() == 0
                ? "none"
                : (data.hasGaps() ? treatment : "listwise deletion") + " ("
                        + Words.count((double) data.incompleteRows(), "row") + " with gaps)";
    }
}
