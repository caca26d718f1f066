package org.truefactor.rotation;

import org.truefactor.option.Settings;

/** The rotations. A new one is a constant here and a line in {@link #criterion}. */
public enum Rotation {
    NONE(false, false),
    VARIMAX(false, true),
    QUARTIMAX(false, true),
    EQUAMAX(false, true),
    PROMAX(true, false),
    OBLIMIN(true, false),
    GEOMIN(true, false),
    /** Orthogonal bi-quartimin (Jennrich and Bentler 2011): the first factor is the general one. */
    BIFACTOR(false, false);

    private final boolean oblique;
    private final boolean normalizedByDefault;

    Rotation(boolean oblique, boolean normalizedByDefault) {
        this.oblique = oblique;
        this.normalizedByDefault = normalizedByDefault;
    }

    public boolean oblique() {
        return oblique;
    }

    boolean normalizedByDefault() {
        return normalizedByDefault;
    }

    /** What the engine minimises; for promax, in its varimax step. */
    Criterion criterion(int factors, Settings settings) {
        return switch (this) {
            case NONE -> (loadings, gradient) -> 0;
            case VARIMAX, PROMAX -> Criterion.orthomax(1);
            case QUARTIMAX -> Criterion.orthomax(0);
            case EQUAMAX -> Criterion.orthomax(factors / 2.0);
            case OBLIMIN -> Criterion.oblimin(settings.get(Rotator.GAMMA), 0);
            case GEOMIN -> Criterion.geomin(settings.get(Rotator.EPSILON));
            case BIFACTOR -> Criterion.oblimin(0, 1);
        };
    }
}
