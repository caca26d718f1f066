package org.truefactor.rotation;

import java.util.function.IntFunction;
import org.truefactor.linalg.Eigen;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Orthogonal;
import org.truefactor.linalg.Products;
import org.truefactor.linalg.Vectors;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Draws;
import org.truefactor.run.Refusal;
import org.truefactor.text.Words;

/** Rotates loadings as the settings say, from many starts. */
public final class Rotator {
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

    private final Settings settings;
    private final Rotation rotation;
    private final boolean normalized;

    /** Takes settings that hold this class's options and the seed. */
    public Rotator(Settings settings, boolean normalizeByDefault) {
        this.settings = settings;
        rotation = settings.get(ROTATION);
        Normalization asked = settings.get(NORMALIZATION);
        normalized = asked == Normalization.KAISER
                || (asked == Normalization.AUTO && (normalizeByDefault || rotation.normalizedByDefault()));
    }

    public Rotation rotation() {
        return rotation;
    }

    /** Rotates p by k loadings from the identity and the random starts. */
    public Rotated rotate(double[][] unrotated) {
        int k = Matrices.columns(unrotated);
        long seed = settings.get(Option.SEED);
        return rotate(
                unrotated,
                settings.get(STARTS) + 1,
                start -> start == 0 ? Matrices.identity(k) : Orthogonal.random(k, new Draws(seed, start)));
    }

    /** Rotates to the optimum next to another sample's solution, with the factors in that solution's order and signs. */
    public Rotated rotateLike(double[][] unrotated, Rotated model) {
        Rotated rotated = rotate(
                unrotated,
                1,
                start -> Products.times(model.searched(), Alignment.procrustes(model.unrotated(), unrotated)));
        return rotated.arranged(Alignment.matching(rotated.pattern(), model.pattern()));
    }

    /** The rotation with its parameter and normalisation, for a sentence. */
    public String description() {
        String name = ROTATION.format(rotation);
        String normalization = (normalized ? "with" : "without") + " Kaiser normalisation";
        return switch (rotation) {
            case NONE -> name;
            case OBLIMIN -> name + " (gamma " + Words.number(settings.get(GAMMA)) + ") " + normalization;
            case GEOMIN -> "oblique geomin (epsilon " + Words.number(settings.get(EPSILON)) + ") " + normalization;
            case PROMAX ->
                name + " (power " + Words.number(settings.get(POWER)) + ") with Kaiser normalisation"
                        + (normalized ? "" : " in its varimax step only");
            case BIFACTOR -> "orthogonal bifactor " + normalization;
            default -> name + " " + normalization;
        };
    }

    private Rotated rotate(double[][] unrotated, int starts, IntFunction<double[][]> start) {
        int k = Matrices.columns(unrotated);
        if (k < 2 || rotation == Rotation.NONE) {
            return Rotated.none(unrotated);
        }
        boolean promax = rotation == Rotation.PROMAX;
        RotationSearch search = new RotationSearch(
                normalized || promax ? unitRows(unrotated) : unrotated,
                rotation.criterion(k, settings),
                rotation.oblique() && !promax);
        ManyStarts best = ManyStarts.of(search, starts, start);
        double[][] axes = promax ? promaxAxes(unrotated, best.axes()) : best.axes();
        if (!(Eigen.of(Products.gram(axes)).values()[k - 1] > 1e-6)) {
            throw collapse();
        }
        Rotated rotated = new Rotated(unrotated, axes, best.axes(), rotation.oblique(), best.summary());
        return rotated.arranged(rotated.conventional(rotation == Rotation.BIFACTOR));
    }

    /** Regresses a power of the varimax loadings on those loadings (Hendrickson and White 1964). */
    private double[][] promaxAxes(double[][] unrotated, double[][] varimaxAxes) {
        double[][] varimax = Products.timesTransposed(unrotated, varimaxAxes);
        double power = settings.get(POWER);
        double[][] target = Matrices.mapRows(
                normalized ? unitRows(varimax) : varimax,
                row -> Vectors.map(row, l -> l * Math.pow(Math.abs(l), power - 1)));
        double[][] inverseWeights = Products.times(
                Matrices.inverse(Products.transposedTimes(varimax, target)).orElseThrow(this::collapse),
                Products.gram(varimax));
        return unitRows(Products.times(inverseWeights, varimaxAxes));
    }

    private Refusal collapse() {
        return new Refusal("The rotation, " + description() + ", made some factors coincide. Ask for fewer factors"
                + (rotation == Rotation.OBLIMIN && settings.get(GAMMA) > 0 ? ", a lower 'gamma'" : "")
                + " or another 'rotation'.");
    }

    private static double[][] unitRows(double[][] matrix) {
        return Matrices.mapRows(
                matrix, row -> Vectors.scaled(row, 1 / Math.max(1e-8, Math.sqrt(Vectors.dot(row, row)))));
    }
}
