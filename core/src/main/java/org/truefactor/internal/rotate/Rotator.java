package org.truefactor.internal.rotate;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.rotation.Normalization;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;

/** Rotates loadings as the settings say, from many starts. */
public final class Rotator {
    /** R and SPSS both normalise these by default. */
    private static final Set<Rotation> ORTHOMAX = Set.of(Rotation.VARIMAX, Rotation.QUARTIMAX, Rotation.EQUAMAX);

    private final Settings settings;
    private final Rotation rotation;
    private final boolean normalized;
    private final boolean spss;
    private final double[][] target;

    /** Takes settings that hold the {@link RotationOptions} but for a target, and the seed. */
    public Rotator(Settings settings, boolean spss) {
        this(settings, spss, Schema.of(List.of()));
    }

    /** Also takes the variables, by whose names a target is matched. */
    public Rotator(Settings settings, boolean spss, Schema variables) {
        this.settings = settings;
        this.spss = spss;
        target = RotationTarget.of(settings)
                .map(given -> given.columns(variables))
                .orElse(new double[0][]);
        rotation = settings.get(RotationOptions.ROTATION);
        Normalization asked = settings.get(RotationOptions.NORMALIZATION);
        normalized =
                asked == Normalization.KAISER || (asked == Normalization.AUTO && (spss || ORTHOMAX.contains(rotation)));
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
                settings.get(RotationOptions.STARTS) + 1,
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
        String name = RotationOptions.ROTATION.format(rotation);
        String normalization = (normalized ? "with" : "without") + " Kaiser normalisation";
        return switch (rotation) {
            case NONE -> name;
            case OBLIMIN ->
                name + " (gamma " + Words.number(settings.get(RotationOptions.GAMMA)) + ") " + normalization;
            case GEOMIN ->
                "oblique geomin (epsilon " + Words.number(settings.get(RotationOptions.EPSILON)) + ") " + normalization;
            case PROMAX ->
                name + " (power " + Words.number(settings.get(RotationOptions.POWER)) + ") with Kaiser normalisation"
                        + (normalized ? "" : " in its varimax step only");
            case BIFACTOR -> "orthogonal bifactor " + normalization;
            case TARGET -> "oblique target " + normalization;
            default -> name + " " + normalization;
        };
    }

    /** The convention for order and sign, for a sentence. */
    public String order() {
        String order = rotation == Rotation.TARGET
                ? "as in the target"
                : spss && rotation == Rotation.PROMAX ? "as after the varimax step" : "largest variance first";
        return order + "; each column of loadings has a positive sum"
                + (rotation == Rotation.TARGET ? " unless the target gives it a sign" : "")
                + (flips().isEmpty() ? "" : ", before any was reversed");
    }

    /** A sentence, after a space, on the signs that the user reversed; empty if there are none. */
    public String flips() {
        String flipped = settings.get(RotationOptions.FLIP).strip();
        return flipped.isEmpty() ? "" : " Signs were reversed for: " + flipped + ".";
    }

    /** What the engine minimises; for promax, in its varimax step. */
    private RotationCriterion criterion(int factors) {
        return switch (rotation) {
            case NONE -> (loadings, gradient) -> 0;
            case VARIMAX, PROMAX -> RotationCriterion.orthomax(1);
            case QUARTIMAX -> RotationCriterion.orthomax(0);
            case EQUAMAX -> RotationCriterion.orthomax(factors / 2.0);
            case OBLIMIN -> RotationCriterion.oblimin(settings.get(RotationOptions.GAMMA), 0);
            case GEOMIN -> RotationCriterion.geomin(settings.get(RotationOptions.EPSILON));
            case BIFACTOR -> RotationCriterion.oblimin(0, 1);
            case TARGET -> RotationCriterion.target(target);
        };
    }

    private Rotated rotate(double[][] unrotated, int starts, IntFunction<double[][]> start) {
        int k = Matrices.columns(unrotated);
        if (rotation == Rotation.TARGET && k != target.length) {
            throw RotationTarget.refusal(
                    "The target has " + target.length + " columns of loadings, but the solution has " + k + ".");
        }
        if (k < 2 || rotation == Rotation.NONE) {
            return Rotated.none(unrotated);
        }
        if (k == 2 && rotation == Rotation.BIFACTOR) {
            throw new Refusal(
                            Refusal.Code.NOT_IDENTIFIED,
                            "A bifactor rotation needs at least 3 dimensions: a general one and two groups. With 2, every rotation meets its criterion. Ask for 3 or more, or another 'rotation'.")
                    .withOption("rotation");
        }
        ManyStarts best = ManyStarts.of(search(unrotated), starts, start);
        double[][] axes = axes(unrotated, best.axes());
        if (!(Eigen.of(Products.gram(axes)).values()[k - 1] > 1e-6)) {
            throw collapse();
        }
        Rotated rotated = new Rotated(unrotated, axes, best.axes(), rotation.oblique(), best.summary());
        return rotated.arranged(arrangement(rotated));
    }

    /** Most variance first, and positive sums. A target sets the order, and the sign of a column that is not all 0. */
    private Alignment arrangement(Rotated rotated) {
        if (rotation == Rotation.TARGET) {
            double[][] pattern = Matrices.transpose(rotated.pattern());
            return Alignment.ofSigns(Vectors.of(
                    target.length,
                    f -> Arrays.stream(target[f]).anyMatch(cell -> Math.abs(cell) > 0)
                            ? 1
                            : Vectors.conventionalSign(pattern[f])));
        }
        // SPSS keeps promax's factors in the order of the varimax ones.
        Rotated ranked = spss && rotation == Rotation.PROMAX
                ? Rotated.of(rotated.unrotated(), rotated.searched(), false)
                : rotated;
        return rotated.positive(ranked.byVariance(rotation == Rotation.BIFACTOR));
    }

    RotationSearch search(double[][] unrotated) {
        boolean promax = rotation == Rotation.PROMAX;
        return new RotationSearch(
                normalized || promax ? unitRows(unrotated) : unrotated,
                criterion(Matrices.columns(unrotated)),
                rotation.oblique() && !promax);
    }

    /** The axes that follow from the search's. */
    double[][] axes(double[][] unrotated, double[][] searched) {
        return rotation == Rotation.PROMAX ? promaxAxes(unrotated, searched) : searched;
    }

    /** Regresses a power of the varimax loadings on those loadings (Hendrickson and White 1964). */
    private double[][] promaxAxes(double[][] unrotated, double[][] varimaxAxes) {
        double[][] varimax = Products.timesTransposed(unrotated, varimaxAxes);
        double power = settings.get(RotationOptions.POWER);
        double[][] powers = Matrices.mapRows(
                normalized ? unitRows(varimax) : varimax,
                row -> Vectors.map(row, l -> l * Math.pow(Math.abs(l), power - 1)));
        double[][] inverseWeights = Products.times(
                Matrices.inverse(Products.transposedTimes(varimax, powers)).orElseThrow(this::collapse),
                Products.gram(varimax));
        return unitRows(Products.times(inverseWeights, varimaxAxes));
    }

    private Refusal collapse() {
        return Refusal.ofOption(
                "rotation",
                "The rotation, " + description() + ", made some factors coincide. Ask for fewer factors"
                        + (rotation == Rotation.OBLIMIN && settings.get(RotationOptions.GAMMA) > 0
                                ? ", a lower 'gamma'"
                                : "")
                        + " or another 'rotation'.");
    }

    private static double[][] unitRows(double[][] matrix) {
        return Matrices.mapRows(
                matrix, row -> Vectors.scaled(row, 1 / Math.max(1e-8, Math.sqrt(Vectors.dot(row, row)))));
    }
}
