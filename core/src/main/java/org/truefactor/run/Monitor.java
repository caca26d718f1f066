package org.truefactor.run;

/** Watches a {@link Job}. Worker threads call it too, so it must be thread safe and quick. */
public interface Monitor {
    Monitor NONE = (stage, share) -> {};

    /** Reports the current stage, and the share of it that is done: 0 to 1, or NaN where that is unknown. */
    void progress(String stage, double share);

    default boolean cancelled() {
        return false;
    }
}
