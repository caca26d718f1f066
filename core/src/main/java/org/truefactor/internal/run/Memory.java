package org.truefactor.internal.run;

import java.util.Locale;
import org.truefactor.run.Refusal;

/** Refuses a job that cannot fit the heap before it starts, instead of failing after a long wait. */
public final class Memory {
    private static final double MEGABYTE = 1 << 20;
    private static final double HEAP = Runtime.getRuntime().maxMemory() / MEGABYTE;

    private Memory() {}

    /** Whether the heap can hold this many doubles. */
    public static boolean fits(double doubles) {
        return megabytes(doubles) <= HEAP;
    }

    /** Refuses unless they fit. {@code what} starts the message. */
    public static void require(double doubles, String what) {
        if (!fits(doubles)) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "%s needs at least %.0f MB of memory, but Java may use only %.0f MB in all. Give Java more (its"
                                    + " -Xmx option), or analyse fewer columns or rows.",
                            what,
                            megabytes(doubles),
                            HEAP));
        }
    }

    /** A collector needs some room beyond what is live. */
    private static double megabytes(double doubles) {
        return 1.2 * doubles * Double.BYTES / MEGABYTE;
    }
}
