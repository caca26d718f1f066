package org.truefactor.internal.screen;

import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
import org.truefactor.option.Settings;

/** The stage in front of every method: it leaves out what is no variable, and says so. */
public final class Screening {
    private Screening() {}

    /** Reads the input as the settings' {@link TableOptions} say. */
    public static Dataset of(Input input, Settings settings) {
        return Dataset.of(input, settings.get(TableOptions.KEEP_IDENTIFIERS));
    }

    /** Also leaves out the columns that have no unique variance: constants, copies and totals. */
    public static Dataset forCommonFactors(Input input, Settings settings, boolean listwise) {
        Dataset read = of(input, settings);
        Dataset data = listwise ? read.listwise() : read;
        while (true) {
            Dataset varying = data.withoutConstants();
            data = Redundancy.remove(varying);
            if (data.schema().size() == varying.schema().size()) {
                return varying;
            }
        }
    }
}
