package org.truefactor.knime.adapter;

import java.util.List;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.RawTable;
import org.truefactor.internal.screen.ColumnNames;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;

/**
 * What KNIME's column filter gives.
 *
 * @param enforced whether the user listed the included columns, and did not merely leave them in
 */
public record ColumnSelection(List<String> included, boolean enforced) {
    /** The filter and the node's settings in core's terms. Refuses an option that names a column which is not there. */
    public ColumnChoice choice(RawTable table, Settings node) {
        ColumnNames names = new ColumnNames(table.names());
        for (Option<String> option : NodeOptions.COLUMN_NAMES) {
            node.option(option.name())
                    .map(node::text)
                    .filter(name -> !name.isEmpty())
                    .ifPresent(name -> names.require(name, option.name()));
        }
        List<Integer> offered = included.stream().map(names::find).toList();
        return ColumnChoice.all(table)
                .withOffered(offered)
                .withNamed(enforced ? offered : List.of())
                .withWeight(names.find(node.get(NodeOptions.WEIGHT)));
    }
}
