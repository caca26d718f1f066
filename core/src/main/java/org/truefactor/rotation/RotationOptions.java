package org.truefactor.rotation;

import org.truefactor.option.Option;

/** The options of a rotation, shared by every method that rotates. */
public final class RotationOptions {
    public static final Option<Rotation> ROTATION = Option.choice(
            "rotation",
            Rotation.OBLIMIN,
            "How to turn the factors so that each is easy to name. Oblimin, geomin and promax let factors correlate; the others do not.");
    public static final Option<Normalization> NORMALIZATION = Option.choice(
            "normalization",
            Normalization.AUTO,
            "Kaiser normalisation gives every variable the same say in the rotation. By default it is on for varimax, quartimax and equamax, and always under the spss preset.");
    public static final Option<Double> GAMMA = Option.number(
            "gamma",
            0.0,
            -100,
            0.8,
            "Oblimin's gamma, which SPSS calls delta. Higher values let the factors correlate more.");
    public static final Option<Double> EPSILON = Option.number("epsilon", 0.01, 1e-6, 1, "Geomin's epsilon.");
    public static final Option<Double> POWER =
            Option.number("power", 4.0, 1.01, 20, "Promax's power, which SPSS calls kappa.");
    public static final Option<Integer> STARTS = Option.integer(
            "starts",
            30,
            0,
            100_000,
            "Random starts of the rotation, beside the unrotated solution. The best is kept.");

    private RotationOptions() {}
}
