package org.truefactor.knime.plain;

import java.util.List;
import java.util.function.Consumer;

/** A KNIME table, which any thread may read any number of times. */
public interface Source {
    List<Heading> headings();

    /** Reads the rows in order. Only the cells of these columns may be asked for. */
    void read(int[] columns, Consumer<Cells> sink);
}
