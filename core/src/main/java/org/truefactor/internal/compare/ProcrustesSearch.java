package org.truefactor.internal.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.optimize.QuasiNewton;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.option.Settings;
import org.truefactor.rotation.Normalization;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/**
 * Rotates one candidate to imitate a published table as well as it can. No rotation changes a variable's communality,
 * even with the factor correlations unknown, because every factor keeps variance 1; so PCA's larger loadings cannot
 * in general be reached from a factor solution, nor the other way round.
 */
record ProcrustesSearch(PrintedLoadings table, CandidateSolution candidate, double[][] listed, double[][] axes) {
    private static final int MOST_STEPS = 200;
    private static final QuasiNewton SEARCH = new QuasiNewton(-10, 10, 0.3, 1e-8, 300);

    private static final List<Rotator> USUAL = List.of(
            rotator(Rotation.NONE, Normalization.AUTO),
            rotator(Rotation.VARIMAX, Normalization.KAISER),
            rotator(Rotation.VARIMAX, Normalization.NONE),
            rotator(Rotation.QUARTIMAX, Normalization.KAISER),
            rotator(Rotation.QUARTIMAX, Normalization.NONE),
            rotator(Rotation.EQUAMAX, Normalization.KAISER),
            rotator(Rotation.OBLIMIN, Normalization.NONE),
            rotator(Rotation.OBLIMIN, Normalization.KAISER),
            rotator(Rotation.PROMAX, Normalization.NONE),
            rotator(Rotation.PROMAX, Normalization.KAISER),
            rotator(Rotation.GEOMIN, Normalization.NONE));

    static ProcrustesSearch of(PrintedLoadings table, CandidateSolution candidate) {
        return new ProcrustesSearch(table, candidate, candidate.listed(), orthogonalAxes(table, candidate.listed()));
    }

    /** The best orthogonal rotation, and the best oblique ones with the table as pattern and as structure. */
    List<TargetFit> free() {
        TargetFit orthogonal = match(
                TargetFit.RotationKind.ORTHOGONAL, "rotated orthogonally", Products.timesTransposed(listed, axes));
        return List.of(
                orthogonal,
                match(TargetFit.RotationKind.OBLIQUE, "rotated obliquely (the pattern)", oblique(true)),
                match(TargetFit.RotationKind.OBLIQUE, "rotated obliquely (the structure)", oblique(false)));
    }

    /** The rotations that programs offer, each at its optimum next to the table. */
    List<TargetFit> usual() {
        Rotated near = Rotated.of(candidate.unrotated(), axes, false);
        List<TargetFit> matches = new ArrayList<>();
        for (Rotator rotator : table.dimensions() > 1 ? USUAL : USUAL.subList(0, 1)) {
            try {
                Rotated rotated = Job.quietly(() -> rotator.rotateLike(candidate.unrotated(), near));
                String name = rotator.rotation() == Rotation.NONE ? "unrotated" : "rotated by " + rotator.description();
                matches.add(usual(rotated.oblique() ? name + " (the pattern)" : name, rotated.pattern()));
                if (rotated.oblique()) {
                    matches.add(usual(name + " (the structure)", rotated.structure()));
                }
            } catch (Refusal factorsCoincide) {
                // Then no program printed this rotation.
            }
        }
        return matches;
    }

    private TargetFit usual(String rotation, double[][] loadings) {
        double[][] shown = Matrices.rows(loadings, candidate.rows());
        return match(
                TargetFit.RotationKind.USUAL,
                rotation,
                Alignment.matching(shown, table.blanksAsZeros()).apply(shown));
    }

    private TargetFit match(TargetFit.RotationKind kind, String rotation, double[][] loadings) {
        int k = table.dimensions();
        long spare = table.printed()
                - switch (kind) {
                    case USUAL -> 0;
                    case ORTHOGONAL -> k * (k - 1) / 2;
                    case OBLIQUE -> k * (k - 1);
                };
        double misfit = Math.sqrt(squares(table.errors(loadings)) / Math.max(1, spare));
        return new TargetFit(candidate, kind, rotation, loadings, spare, misfit);
    }

    private static double squares(double[][] matrix) {
        return Arrays.stream(matrix).mapToDouble(row -> Vectors.dot(row, row)).sum();
    }

    /** Procrustes rotation, repeated with each blank at the nearest value that it may hide. */
    private static double[][] orthogonalAxes(PrintedLoadings table, double[][] listed) {
        double[][] turn = Alignment.procrustes(listed, table.blanksAsZeros());
        double before = Double.POSITIVE_INFINITY;
        for (int step = 0; step < MOST_STEPS; step++) {
            Job.check();
            double[][] target = Products.times(listed, turn);
            double[][] errors = table.errors(target);
            double loss = squares(errors);
            if (!(loss < before * (1 - 1e-5))) {
                break;
            }
            before = loss;
            Matrices.addTo(target, -1, errors);
            turn = Alignment.procrustes(listed, target);
        }
        return Matrices.transpose(turn);
    }

    private double[][] oblique(boolean pattern) {
        double[] start = Arrays.stream(axes).flatMapToDouble(Arrays::stream).toArray();
        return SEARCH.minimise(point -> evaluate(point, pattern), start).detail();
    }

    /** The point's rows, scaled to length 1, are the axes T. The pattern is A T^-1, and the structure A T'. */
    private QuasiNewton.Evaluation<double[][]> evaluate(double[] point, boolean pattern) {
        int k = axes.length;
        double[] lengths = Vectors.of(k, f -> Math.sqrt(Vectors.dot(point, point, f * k, f * k + k)));
        double[][] unit = Matrices.of(k, k, (f, g) -> point[f * k + g] / lengths[f]);
        Optional<double[][]> turn = pattern ? Matrices.inverse(unit) : Optional.of(Matrices.transpose(unit));
        double[] flat = Vectors.filled(point.length, 1);
        if (turn.isEmpty()) {
            return new QuasiNewton.Evaluation<>(Double.POSITIVE_INFINITY, flat, flat, listed);
        }
        double[][] loadings = Products.times(listed, turn.get());
        double[][] errors = table.errors(loadings);
        double[][] slope = pattern
                ? Products.timesTransposed(Products.transposedTimes(loadings, errors), turn.get())
                : Products.transposedTimes(errors, listed);
        double weight = 1 / (listed.length * table.scale() * table.scale());
        double[] gradient = new double[point.length];
        for (int f = 0; f < k; f++) {
            Vectors.addScaled(slope[f], -Vectors.dot(slope[f], unit[f]), unit[f]);
            System.arraycopy(
                    Vectors.scaled(slope[f], (pattern ? -weight : weight) / lengths[f]), 0, gradient, f * k, k);
        }
        return new QuasiNewton.Evaluation<>(weight * squares(errors) / 2, gradient, flat, loadings);
    }

    private static Rotator rotator(Rotation rotation, Normalization normalization) {
        Settings settings = FactorAnalysis.defaults().settings();
        return new Rotator(
                settings.with(RotationOptions.ROTATION, rotation).with(RotationOptions.NORMALIZATION, normalization),
                false);
    }
}
