package org.truefactor.cli.input;

import org.truefactor.run.Refusal;

/** The stated limits on input. The limit on columns is core's. */
final class Limits {
    /** Characters in one cell. */
    static final int CELL = 1_000_000;

    /** Different labels in a nominal column. */
    static final int LABELS = 1000;

    private static final long GIBIBYTE = 1L << 30;
    private static final int RATIO = 500;

    private Limits() {}

    /** Refuses a compressed file that has grown past 64 GiB, or past both 1 GiB and 500 times its size. */
    static void checkUnpacked(long unpacked, Content packed) {
        long limit = Math.min(64 * GIBIBYTE, Math.max(GIBIBYTE, RATIO * packed.size()));
        if (unpacked > limit) {
            throw new Refusal(packed.title() + " unpacks to more than " + (limit >> 20)
                    + " MiB, the limit for a compressed file of its size. Give the table as a plain CSV file instead.");
        }
    }
}
