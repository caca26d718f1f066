package org.truefactor.weka;

import java.util.function.Supplier;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Refusal;
import weka.core.Capabilities;
import weka.core.CapabilitiesHandler;
import weka.core.WekaException;

/** Runs core's work inside a scheme. */
public final class WekaExceptions {
    private WekaExceptions() {}

    /** Turns a refusal and a cancellation into the exceptions that Weka's panels expect. */
    public static <T> T call(Supplier<T> work) throws WekaException, InterruptedException {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw new WekaException(SchemeHelp.wrapped(refusal.getMessage(), 100), refusal);
        } catch (Cancelled cancelled) {
            throw new InterruptedException(cancelled.getMessage());
        }
    }

    /** Capabilities without a class. Every type of attribute is taken, as those that are not analysed do no harm. */
    public static Capabilities anyAttributes(CapabilitiesHandler owner) {
        Capabilities capabilities = new Capabilities(owner);
        capabilities.disableAll();
        capabilities.enableAllAttributes();
        capabilities.enable(Capabilities.Capability.MISSING_VALUES);
        return capabilities;
    }
}
