package org.truefactor.formats.csv;

import java.util.TreeMap;

/** Where parts of a table start. A line end may lie inside quotes, so each start follows from an earlier one. */
final class RowStarts {
    private final Delimited file;
    private final long end;
    private final TreeMap<Long, Long> known = new TreeMap<>();

    RowStarts(Delimited file, long start, long end) {
        this.file = file;
        this.end = end;
        known.put(start, start);
    }

    /** The first start of a row at or after an offset, or the end of the rows. Any thread may ask. */
    synchronized long from(long offset) {
        if (offset < end) {
            known.put(offset, file.rowStart(known.floorEntry(offset).getValue(), offset));
        }
        return Math.min(end, known.getOrDefault(offset, end));
    }
}
