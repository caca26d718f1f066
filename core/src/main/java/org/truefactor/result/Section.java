package org.truefactor.result;

import java.util.List;

/** A titled part of a report. */
public record Section(String title, List<Block> blocks) {
    public Section {
        blocks = List.copyOf(blocks);
    }

    /** A section of these blocks, in order. */
    public static Section of(String title, Block... blocks) {
        return new Section(title, List.of(blocks));
    }

    /** Whether a block's title says more than the section's. */
    public boolean hasSubheading(String blockTitle) {
        return !blockTitle.isEmpty() && !blockTitle.equals(title);
    }
}
