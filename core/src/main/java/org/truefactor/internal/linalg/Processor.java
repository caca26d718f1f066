package org.truefactor.internal.linalg;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What the JVM says of the processor, asked on first use. */
final class Processor {
    /** Whether {@code Math.fma} is one instruction. */
    static final boolean FUSES = fuses();

    private Processor() {}

    private static boolean fuses() {
        try {
            HotSpotDiagnosticMXBean machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return machine != null
                    && Boolean.parseBoolean(machine.getVMOption("UseFMA").getValue());
        } catch (IllegalArgumentException | LinkageError unknown) {
            // Another JVM may lack the flag, and a host's class loader may hide the bean.
            return false;
        }
    }
}
