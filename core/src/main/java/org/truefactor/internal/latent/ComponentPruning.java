package org.truefactor.internal.latent;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/** A variational bound charges for each component, so one that the data do not need shrinks towards nothing. */
public final class ComponentPruning {
    /** In units of the noise: a shorter column of loadings could not move a score. */
    private static final double LEAST_LENGTH = 0.05;

    private ComponentPruning() {}

    /** Turns a fit to scaled rows onto its principal axes. Idle components are dropped, or kept as exact zeros. */
    public static LinearGaussian settled(LinearGaussian fitted, boolean keep) {
        int p = fitted.variables();
        LinearGaussian aligned = fitted.aligned(Vectors.filled(p, 1));
        double[] whitening = Vectors.reciprocals(aligned.noiseSd());
        double[][] active = Arrays.stream(Matrices.transpose(aligned.loadings()))
                .filter(column -> {
                    double[] whitened = Vectors.times(column, whitening);
                    return Math.sqrt(Vectors.dot(whitened, whitened)) >= LEAST_LENGTH;
                })
                .toArray(double[][]::new);
        double[][] loadings = Matrices.of(
                p, keep ? fitted.dimensions() : active.length, (j, f) -> f < active.length ? active[f][j] : 0);
        return new LinearGaussian(aligned.mean(), loadings, aligned.noiseSd());
    }

    /** A warning, if a settled fit has idle components. */
    public static List<Diagnostic> notes(LinearGaussian settled) {
        long idle = Arrays.stream(Matrices.transpose(settled.loadings()))
                .filter(column -> Vectors.maxAbs(column) == 0)
                .count();
        return idle == 0
                ? List.of()
                : List.of(Diagnostic.warning(
                                "idle-components",
                                "The loadings of the last " + Words.count((double) idle, "component")
                                        + " shrank to 0: the table shows no more structure that this model can hold.")
                        .withOption("components"));
    }
}
