package org.truefactor.rotation;

import org.truefactor.option.Option;

/** The options of a rotation, shared by every method that rotates. */
public final class RotationOptions {
    public static final Option<Rotation> ROTATION = Option.choice(
            "rotation",
            Rotation.OBLIMIN,
            "How to turn the factors so that each is easy to name. Oblimin, geomin, promax and target let factors correlate; the others do not.");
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

    /** Rows end in a line end or a semicolon, and cells in a comma or a tab, so that a spreadsheet's cells can be pasted. */
    public static final Option<String> TARGET = Option.text(
            "target",
            "The loadings that the rotation 'target' aims at: a row for each variable, its name first, then a cell for each factor. A blank cell is free. A first row may name the factors.");

    /** The names are those of the scores, in every report and in the model file. */
    public static final Option<String> NAMES = Option.text(
            "names",
            "Names for the factors or components, in order, with commas between them. A blank keeps the usual name.");

    /** Loadings, correlations and scores all change sign together. */
    public static final Option<String> FLIP = Option.text(
            "flip", "The factors or components whose sign to reverse, by number or name, with commas between them.");

    private RotationOptions() {}
}
