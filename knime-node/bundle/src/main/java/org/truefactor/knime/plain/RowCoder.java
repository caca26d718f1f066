package org.truefactor.knime.plain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;

/** Turns KNIME's rows into the numbers of a schema, whose columns it finds by name. */
final class RowCoder {
    private final Schema schema;
    private final int[] positions;
    private final List<Heading> headings;
    private final List<Map<String, Integer>> codes = new ArrayList<>();

    RowCoder(List<Heading> headings, Schema schema) {
        this.schema = schema;
        this.headings = headings;
        Schema all = Schema.numeric(Heading.names(headings));
        positions = schema.names().stream().mapToInt(all::indexOf).toArray();
        for (Column column : schema.columns()) {
            Map<String, Integer> code = new HashMap<>();
            column.levels().forEach(level -> code.put(level, code.size()));
            codes.add(code);
        }
    }

    /** The cell of the schema's column j as a label, without the spaces around it. An empty label is a gap. */
    String label(Cells cells, int j) {
        int position = positions[j];
        boolean gap = headings.get(position).numeric() && Double.isNaN(cells.number(position));
        return gap ? "" : cells.text(position).strip();
    }

    int[] positions() {
        return positions.clone();
    }

    double[] code(Cells cells) {
        return code(cells, new double[positions.length]);
    }

    /** Fills the given row, and gives it back. */
    double[] code(Cells cells, double[] row) {
        for (int j = 0; j < row.length; j++) {
            row[j] = schema.column(j).hasLevels() ? level(cells, j) : cells.number(positions[j]);
            if (Double.isInfinite(row[j])) {
                throw new Refusal("The column " + schema.column(j).name() + " has an infinite value in the row "
                        + cells.key() + ". Correct it, or mark it as missing.");
            }
        }
        return row;
    }

    private double level(Cells cells, int j) {
        String label = label(cells, j);
        if (label.isEmpty()) {
            return Double.NaN;
        }
        Integer level = codes.get(j).get(label);
        if (level == null) {
            Column column = schema.column(j);
            throw new Refusal("The column " + column.name() + " has the value '" + label + "' in the row " + cells.key()
                    + ", but the model knows only " + Words.list(column.levels()) + ".");
        }
        return level;
    }
}
