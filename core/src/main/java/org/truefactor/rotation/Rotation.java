package org.truefactor.rotation;

/** The ways to turn factors or components so that each is easy to name. */
public enum Rotation {
    NONE(false),
    VARIMAX(false),
    QUARTIMAX(false),
    EQUAMAX(false),
    PROMAX(true),
    OBLIMIN(true),
    GEOMIN(true),
    /** Orthogonal bi-quartimin (Jennrich and Bentler 2011): the first factor is the general one. */
    BIFACTOR(false),
    /** Least squares towards the specified cells of {@link RotationOptions#TARGET} (Browne 1972). */
    TARGET(true);

    private final boolean oblique;

    Rotation(boolean oblique) {
        this.oblique = oblique;
    }

    /** Whether the rotated factors may correlate. */
    public boolean oblique() {
        return oblique;
    }
}
