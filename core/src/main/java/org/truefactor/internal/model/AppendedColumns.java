package org.truefactor.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;

/** Names the columns that a model's outputs add to a table, the same in every host. */
public final class AppendedColumns {
    private AppendedColumns() {}

    /**
     * The columns of each output in turn, under names that are not taken. An output that bears the variables' own names
     * gets its kind after them, as in x1_imputation.
     */
    public static List<Column> of(Model model, List<Output> outputs, Collection<String> taken) {
        List<Column> columns = new ArrayList<>();
        for (Output output : outputs) {
            List<Column> own = model.transform(output).columns();
            String suffix = own.equals(model.info().variables().columns()) ? "_" + output.key() : "";
            own.forEach(column -> columns.add(new Column(column.name() + suffix, column.kind(), column.levels())));
        }
        return Applier.avoiding(taken, columns);
    }
}
