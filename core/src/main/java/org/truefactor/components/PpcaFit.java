package org.truefactor.components;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.latent.FitNotes;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.Scaling;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.retain.Eigenvalues;
import org.truefactor.internal.text.Words;
import org.truefactor.model.ModelInfo;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Fits PPCA to a dataset, and keeps what the report needs besides the model. */
record PpcaFit(PpcaModel model, Dimension dimension, double logLikelihood, boolean byEm) {
    static PpcaFit of(Dataset data, Settings settings) {
        boolean standardize = settings.get(Ppca.STANDARDIZE);
        long seed = settings.get(Option.SEED);
        Scaling scaling = Scaling.of(data, standardize);
        Optional<DimensionSearch> search = settings.find(Ppca.COMPONENTS).isPresent()
                ? Optional.empty()
                : Optional.of(new DimensionSearch(data, standardize, seed));
        Dimension dimension = search.map(found -> found.by(settings.get(Ppca.CRITERION)))
                .orElseGet(() -> Dimension.given(settings.get(Ppca.COMPONENTS)));
        Fits fits = search.flatMap(found -> found.fitsOf(data)).orElseGet(() -> Fits.of(data, scaling, seed));
        int k = dimension.count();
        if (k >= Math.min(fits.variables(), data.hasGaps() ? data.rows().count() - 1 : fits.most() + 1) && k > 0) {
            throw noNoise(fits, k, standardize);
        }
        GaussianEm.Fit fit = fits.fit(k);
        if (!leavesNoise(fit.gaussian()) || !Double.isFinite(fit.logLikelihood())) {
            throw noNoise(fits, k, standardize);
        }
        boolean em = settings.get(Pca.SOLVER) == Solver.EM;
        if (em && !data.hasGaps()) {
            fit = new GappyFits(scaling.apply(data.rows()), seed).fitFromRandom(k);
        }
        List<Diagnostic> notes = FitNotes.of(data);
        notes.addAll(dimension.notes());
        notes.addAll(FitNotes.convergence(fit.converged()));
        notes.addAll(littleNoise(fit.gaussian()));
        ModelInfo info = new ModelInfo("ppca", data.schema(), settings.texts(), data.n(), fit.converged(), notes);
        return new PpcaFit(
                new PpcaModel(info, scaling.restore(fit.gaussian()), scaling.analysed(), data.hasMeans()),
                dimension,
                fit.logLikelihood() + scaling.logJacobian(fits.observed()),
                em || data.hasGaps());
    }

    /** Whether a fit to scaled rows has more noise than rounding would leave. */
    static boolean leavesNoise(LinearGaussian gaussian) {
        double noise = Math.pow(gaussian.noiseSd()[0], 2);
        double left = noise * (gaussian.variables() - gaussian.dimensions());
        return noise > 2 * GappyFits.LEAST_NOISE && left > 2 * Eigenvalues.ROUNDING * Vectors.sum(gaussian.variances());
    }

    private static Refusal noNoise(Fits fits, int k, boolean standardize) {
        int works = 0;
        for (int fails = Math.min(k, fits.most() + 1); fails - works > 1; ) {
            int middle = (works + fails) / 2;
            if (fits.roughly(middle).isPresent()) {
                works = middle;
            } else {
                fails = middle;
            }
        }
        return new Refusal(
                (fits instanceof GappyFits ? "The observed cells fit a table of rank " : "The table has rank ")
                        + (works + 1) + ", to within rounding: with " + Words.count(works + 1, "component")
                        + " no noise is left, and PPCA needs some. Use PCA, which needs none, or set 'components' to "
                        + works + ", the largest number that works, or fewer."
                        + (standardize ? "" : " If the columns differ greatly in size, 'standardize' may help."));
    }

    private static List<Diagnostic> littleNoise(LinearGaussian gaussian) {
        double noise = Math.pow(gaussian.noiseSd()[0], 2);
        double weakest = Arrays.stream(Matrices.transpose(gaussian.loadings()))
                .mapToDouble(column -> Vectors.dot(column, column))
                .min()
                .orElse(0);
        return noise >= Eigenvalues.CLIFF * weakest
                ? List.of()
                : List.of(
                        Diagnostic.warning(
                                "no-noise",
                                "The table has rank " + gaussian.dimensions()
                                        + " but for rounding, as when one column is the sum or mean of others. With no noise left the likelihood means little: use PCA, or leave out such a column."));
    }
}
