package org.truefactor.internal.run;

import java.util.Locale;
import org.truefactor.run.Refusal;

/** Refuses a job that cannot fit the heap before it starts, instead of failing after a long wait. */
public final class Memory {
    private static final double MEGABYTE = 1 << 20;

    private Memory() {}

    /** Refuses unless the heap can hold this many doubles. {@code what} starts the message. */
    public static void require(double doubles, String what) {
        // A collector needs some room beyond what is live.
        double needed = 1.2 * doubles * Double.BYTES / MEGABYTE;
        double heap = Runtime.getRuntime().maxMemory() / MEGABYTE;
        if (needed > heap) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "%s needs at least %.0f MB of memory, but Java may use only %.0f MB in all. Give Java more (its"
                                    + " -Xmx option), or analyse fewer columns or rows.",
                            what,
                            needed,
                            heap));
        }
    }
}
