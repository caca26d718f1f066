package org.truefactor.factor;

import java.util.function.Supplier;
import org.truefactor.data.Dataset;
import org.truefactor.run.Lazy;

/** A dataset with the costly things that both its screening and its fit may need, each computed at most once. */
record Workings(Dataset data, Supplier<Sample> complete, Supplier<FullInformation> full) {
    static Workings of(Dataset data) {
        return new Workings(
                data, new Lazy<>(() -> new Sample(data.covariance())), new Lazy<>(() -> new FullInformation(data)));
    }
}
