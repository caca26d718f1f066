package org.truefactor.components;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Schema;
import org.truefactor.factor.Preset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.DimensionNames;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.option.Settings;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/**
 * The names of some principal components, and how they are turned.
 *
 * @param rotated empty unless they are rotated, flipped or standardised
 * @param unitScores whether the scores have variance 1, as rotated ones and SPSS's do
 */
record ComponentRotation(List<String> names, Optional<Rotated> rotated, boolean unitScores) {
    static final String PREFIX = "Component";

    /** Turns the p by k loadings of variables that have these variances, as the settings say. */
    static ComponentRotation of(
            Settings settings,
            Schema variables,
            Supplier<double[][]> unrotated,
            double[] eigenvalues,
            double[] variances) {
        boolean spss = settings.get(Pca.PRESET) == Preset.SPSS;
        Rotator rotator = new Rotator(settings, spss, variables);
        List<String> names = DimensionNames.of(settings, PREFIX, eigenvalues.length);
        boolean unitScores = spss || rotator.rotation() != Rotation.NONE;
        if (!unitScores && settings.get(RotationOptions.FLIP).isBlank()) {
            return new ComponentRotation(names, Optional.empty(), false);
        } else if (unitScores && !(eigenvalues[eigenvalues.length - 1] > 0)) {
            throw Refusal.ofOption(
                    Pca.COMPONENTS.name(),
                    "A component with no variance cannot be rotated or standardised. Lower 'components'.");
        }
        double[][] loadings = unrotated.get();
        // The search's tolerances, geomin's epsilon and a target all suppose variances near 1.
        double scale = Math.sqrt(variances.length / Vectors.sum(variances));
        Rotated found = rotator.rotate(Matrices.mapRows(loadings, row -> Vectors.scaled(row, scale)));
        Rotated rotated = new Rotated(loadings, found.axes(), found.searched(), found.oblique(), found.search());
        return new ComponentRotation(
                names, Optional.of(rotated.flipped(DimensionNames.signs(settings, names))), unitScores);
    }

    static ComponentRotation read(Fields fields, Supplier<double[][]> unrotated, double[] eigenvalues) {
        int k = eigenvalues.length;
        boolean unitScores = fields.has("axes") && fields.flag("unitScores");
        Fields.require(
                !unitScores || Arrays.stream(eigenvalues).allMatch(value -> value > 0), "eigenvalues", "positive");
        return new ComponentRotation(
                DimensionNames.read(fields, PREFIX, k),
                fields.has("axes") ? Optional.of(Rotated.fromFields(fields, unrotated.get(), k)) : Optional.empty(),
                unitScores);
    }

    /** The k by k matrix that turns the projections on the eigenvectors into the scores; empty if they are the scores. */
    Optional<double[][]> mix(double[] eigenvalues) {
        return rotated.map(turned -> Matrices.scaleRows(
                Matrices.transpose(turned.axes()),
                Vectors.map(eigenvalues, value -> unitScores ? 1 / Math.sqrt(value) : 1)));
    }

    Fields toFields() {
        Fields.Builder fields = Fields.builder().put("names", names);
        rotated.ifPresent(turned -> fields.putAll(turned.toFields()).put("unitScores", unitScores));
        return fields.build();
    }
}
