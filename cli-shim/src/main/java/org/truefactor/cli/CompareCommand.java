package org.truefactor.cli;

import org.truefactor.compare.Comparison;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.Moments;
import org.truefactor.data.RawTable;
import org.truefactor.option.Settings;
import org.truefactor.result.Outcome;

/** Says which of PCA, PPCA and factor analysis suits a table. */
final class CompareCommand extends TableCommand {
    CompareCommand(Console console) {
        super(
                console,
                Comparison.TITLE,
                Comparison.SUMMARY,
                Comparison.defaults().settings());
    }

    @Override
    Outcome analyse(Settings settings, RawTable table, ColumnChoice choice) {
        return Comparison.defaults().with(settings).compare(table, choice);
    }

    @Override
    Outcome analyse(Settings settings, Moments moments) {
        return Comparison.defaults().with(settings).compare(moments);
    }
}
