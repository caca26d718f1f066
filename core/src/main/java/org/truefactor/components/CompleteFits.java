package org.truefactor.components;

import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Covariance;
import org.truefactor.dimension.Eigenvalues;
import org.truefactor.dimension.ParallelAnalysis;
import org.truefactor.latent.GaussianEm;
import org.truefactor.linalg.Eigen;
import org.truefactor.linalg.TopEigen;
import org.truefactor.linalg.Vectors;
import org.truefactor.model.GaussianMixture;
import org.truefactor.model.LatentGaussian;
import org.truefactor.optimize.Em;
import org.truefactor.run.Lazy;

/** The closed form of PPCA (Tipping and Bishop 1999), from a covariance. */
final class CompleteFits implements Fits {
    private static final double LOG_TWO_PI = Math.log(2 * Math.PI);
    private static final double LEAST_UNIQUENESS = 1e-6;

    private final Covariance covariance;
    private final double[] scale;
    private final double[] mean;
    private final double total;
    private final Supplier<Covariance.Spectrum> spectrum;
    private final Supplier<Eigenvalues> eigenvalues;
    private boolean decomposed;

    CompleteFits(Covariance covariance, double[] scale, double[] mean) {
        this.covariance = covariance;
        this.scale = scale;
        this.mean = mean;
        total = Vectors.dot(Vectors.times(covariance.variances(), scale), scale);
        spectrum = new Lazy<>(() -> covariance.spectrum(scale));
        eigenvalues = new Lazy<>(() -> new Eigenvalues(spectrum().values(covariance.mostRank()), scale.length, n()));
    }

    @Override
    public int variables() {
        return scale.length;
    }

    @Override
    public double n() {
        return covariance.n();
    }

    @Override
    public double[] observed() {
        return Vectors.filled(scale.length, n());
    }

    @Override
    public int most() {
        return covariance.mostRank() - 1;
    }

    @Override
    public GaussianEm.Fit fit(int k) {
        int p = scale.length;
        Eigen eigen = decomposed && k > 0
                ? spectrum().leading(k)
                : k > 0 ? covariance.leading(k).of(scale, TopEigen.EXACT) : Eigen.NONE;
        double noise = Math.max(total - Vectors.sum(eigen.values()), Eigenvalues.ROUNDING * total) / (p - k);
        double logDeterminant = Vectors.sum(Vectors.map(eigen.values(), value -> Math.log(Math.max(value, noise))))
                + (p - k) * Math.log(noise);
        LatentGaussian gaussian = new LatentGaussian(
                mean, eigen.loadings(p, value -> value - noise), Vectors.filled(p, Math.sqrt(noise)));
        double logLikelihood = -n() / 2 * (p * LOG_TWO_PI + logDeterminant + p);
        return new GaussianEm.Fit(GaussianMixture.of(gaussian), logLikelihood, true, new double[0]);
    }

    @Override
    public Optional<GaussianEm.Fit> roughly(int k) {
        spectrum();
        return Optional.of(fit(k)).filter(fit -> PpcaFit.leavesNoise(fit.gaussian()));
    }

    /** Alternates the best loadings for the noise with an EM step for the noise, in the standardised metric. */
    @Override
    public double withUnequalNoise(int k) {
        int p = scale.length;
        double[] standardizing = covariance.standardizing();
        Covariance.Leading leading = covariance.leading(k);
        Em.Algorithm algorithm = logNoise -> {
            double[] noise = Vectors.map(logNoise, log -> Math.max(LEAST_UNIQUENESS, Math.min(1, Math.exp(log))));
            Eigen eigen =
                    k > 0 ? leading.of(Vectors.of(p, j -> standardizing[j] / Math.sqrt(noise[j])), 1e-5) : Eigen.NONE;
            double[][] whitened = eigen.loadings(p, value -> value - 1);
            double deviance = Vectors.sum(Vectors.map(noise, value -> Math.log(value) + 1 / value))
                    + Vectors.sum(Vectors.map(eigen.values(), value -> value > 1 ? Math.log(value) + 1 - value : 0));
            return new Em.Step(
                    -deviance / 2,
                    Vectors.of(
                            p,
                            j -> Math.log(
                                    Math.max(LEAST_UNIQUENESS, 1 - noise[j] * Vectors.dot(whitened[j], whitened[j])))));
        };
        Em.Result result =
                Em.run("Comparing the columns' noise", algorithm, new double[p], new Em.Limits(1e-2, 1e-3, 30));
        double logUnits = Vectors.sum(Vectors.of(p, j -> Math.log(scale[j]) - Math.log(standardizing[j])));
        return n() * (result.objective() - p * LOG_TWO_PI / 2 - logUnits);
    }

    @Override
    public Eigenvalues eigenvalues(int k) {
        return eigenvalues.get();
    }

    @Override
    public ParallelAnalysis parallelAnalysis(int draws, long seed) {
        return ParallelAnalysis.of(covariance, draws, seed);
    }

    private Covariance.Spectrum spectrum() {
        decomposed = true;
        return spectrum.get();
    }
}
