package org.truefactor.mixture;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.model.Noise;

/** One peak of a mixture's likelihood, on scaled rows. */
record MixtureFit(GaussianEm.Fit fit, Health health, Likelihood likelihood) {
    /** Sound fits first, and among them the least BIC. */
    static final Comparator<MixtureFit> BEST_FIRST =
            Comparator.comparing(MixtureFit::health).thenComparingDouble(MixtureFit::bic);

    /** The likelihood grows without bound as a cluster shrinks, so the highest peak need not be a real one. */
    enum Health {
        SOUND,
        /** A cluster of many rows has no spread in some direction, as tied values give. */
        FLAT,
        /** A cluster rests on too few rows. */
        COLLAPSED
    }

    static MixtureFit of(GaussianEm.Fit fit, NoiseRule rule, double[] variances, double n) {
        GaussianMixture mixture = fit.mixture();
        int clusters = mixture.parts().size();

        Health health = !Double.isFinite(fit.logLikelihood()) || (clusters > 1 && collapsed(mixture, n))
                ? Health.COLLAPSED
                : mixture.parts().stream().anyMatch(part -> flat(part, rule, variances)) ? Health.FLAT : Health.SOUND;
        return new MixtureFit(fit, health, Likelihood.of(mixture, rule.noise(), fit.logLikelihood(), n));
    }

    /** A plane of k dimensions passes through any k + 1 rows, and close to a chosen few more. */
    static int leastRows(int k) {
        return k + 4;
    }

    int clusters() {
        return likelihood.groups();
    }

    int dimensions() {
        return likelihood.dimensions();
    }

    double bic() {
        return likelihood.bic();
    }

    private static boolean collapsed(GaussianMixture mixture, double n) {
        double[] shares = mixture.shares();
        double[] logNoise = mixture.parts().stream()
                .mapToDouble(part -> Vectors.sum(Vectors.map(part.noiseSd(), Math::log)) / part.variables())
                .toArray();
        double thin = Vectors.dot(shares, logNoise) - Math.log(4);
        int least = leastRows(mixture.parts().get(0).dimensions());
        return IntStream.range(0, shares.length)
                .anyMatch(g -> shares[g] * n < (logNoise[g] < thin ? 3 * least : least) - 0.5);
    }

    /** A unique variance may reach its floor, as in factor analysis; a variable's whole variance may not. */
    private static boolean flat(LinearGaussian part, NoiseRule rule, double[] variances) {
        double[] spread =
                rule.noise() == Noise.ISOTROPIC ? Vectors.times(part.noiseSd(), part.noiseSd()) : part.variances();
        return IntStream.range(0, spread.length).anyMatch(j -> variances[j] > 0 && spread[j] < 2 * rule.floors()[j]);
    }
}
