package org.truefactor.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.latent.StartingValues;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.retain.Folds;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Parallel;
import org.truefactor.model.Noise;
import org.truefactor.run.Job;

/** Fits mixtures of a given size to scaled rows: many short runs of EM, of which the most promising go on. */
final class MultiStart {
    private static final int MOST_SCREENED_ROWS = 2000;

    /** The least noise, as a share of a column's variance. */
    private static final double FLOOR = 1e-6;

    private final Rows rows;
    private final Rows screened;
    private final InitialPartitions partitions;
    private final NoiseRule rule;
    private final double[] variances;
    private final long seed;

    /** How hard to look. */
    enum Care {
        /** Enough to compare mixtures of different sizes. */
        SCAN(2, 20, 60),
        /** For the size that is reported. */
        FULL(4, 200, 200);

        /** The starts that go on after the short runs; half as many go on to all rows, where those are many. */
        private final int finalists;

        /** A gain of less than what BIC charges for a cluster, over this, is not worth waiting for. */
        private final int patience;

        private final int steps;

        Care(int finalists, int patience, int steps) {
            this.finalists = finalists;
            this.patience = patience;
            this.steps = steps;
        }
    }

    MultiStart(Rows rows, Noise noise, long seed) {
        this.rows = rows;
        this.seed = seed;
        int[] folds = Folds.of(rows.count(), (rows.count() - 1) / MOST_SCREENED_ROWS + 1, seed);
        screened = rows.where(i -> folds[i] == 0);
        partitions = new InitialPartitions(screened);
        variances = rows.variances();
        double least =
                Arrays.stream(variances).filter(variance -> variance > 0).min().orElse(1);
        rule = NoiseRule.above(
                noise,
                noise == Noise.ISOTROPIC
                        ? Vectors.filled(variances.length, Math.max(1e-12, FLOOR * least))
                        : Vectors.map(variances, variance -> Math.max(1e-200, FLOOR * (variance > 0 ? variance : 1))));
    }

    /** The peaks that the best of these numbered starts lead to, best first; none if no start has rows enough. */
    List<MixtureFit> search(int clusters, int k, int firstStart, int starts, Care care) {
        if (clusters == 1) {
            return List.of(judge(GaussianEm.roughly(rows, k, rule), rows));
        }
        List<MixtureFit> sorted = Job.quietly(() -> Parallel.map(starts, s -> {
                    int[] split = partitions.draw(clusters, firstStart + s, new Draws(seed, firstStart + s));
                    return from(screened, split, clusters, k, Em.Limits.SCREEN);
                }))
                .stream()
                .flatMap(Optional::stream)
                .sorted(MixtureFit.BEST_FIRST)
                .toList();
        List<MixtureFit> distinct = distinct(sorted);
        List<MixtureFit> peaks = new ArrayList<>();
        for (int next = 0;
                next < distinct.size() && peaks.stream().noneMatch(MultiStart::sound);
                next += care.finalists) {
            List<MixtureFit> finalists = distinct.subList(next, Math.min(distinct.size(), next + care.finalists));
            peaks.addAll(Job.quietly(() -> Parallel.map(
                    finalists.size(),
                    f -> refine(screened, finalists.get(f).fit().mixture(), comparing(screened, k, care)))));
        }
        peaks.sort(MixtureFit.BEST_FIRST);
        return screened.count() == rows.count()
                ? peaks
                : distinct(peaks).stream()
                        .limit(care.finalists / 2)
                        .map(peak -> Job.quietly(() -> refine(rows, peak.fit().mixture(), comparing(rows, k, care))))
                        .sorted(MixtureFit.BEST_FIRST)
                        .toList();
    }

    /** Starts from a fit's own clusters, with another number of components. */
    Optional<MixtureFit> resized(MixtureFit from, int k) {
        GaussianMixture.Membership member = from.fit().mixture().membership();
        int[] split = Arrays.stream(rows.values())
                .mapToInt(row -> member.given(row).likeliest())
                .toArray();
        return Job.quietly(() -> from(rows, split, from.clusters(), k, comparing(rows, k, Care.SCAN)));
    }

    MixtureFit finished(MixtureFit candidate) {
        return refine(rows, candidate.fit().mixture(), Em.Limits.FINAL);
    }

    static boolean sound(MixtureFit candidate) {
        return candidate.health() == MixtureFit.Health.SOUND;
    }

    private Em.Limits comparing(Rows used, int k, Care care) {
        double charge = rule.noise().parameters(variances.length, k) * Math.log(used.n()) / 2;
        return new Em.Limits(1e-4, Math.min(0.02, charge / care.patience / used.n()), care.steps);
    }

    private Optional<MixtureFit> from(Rows used, int[] split, int clusters, int k, Em.Limits limits) {
        List<Rows> members = IntStream.range(0, clusters)
                .mapToObj(g -> used.where(i -> split[i] == g))
                .toList();
        if (members.stream().anyMatch(own -> own.count() == 0 || (clusters > 1 && own.n() < k + 2))) {
            return Optional.empty();
        }
        GaussianMixture start = new GaussianMixture(
                Vectors.of(clusters, g -> members.get(g).n() / used.n()),
                members.stream()
                        .map(own -> StartingValues.principal(own, k, rule))
                        .toList());
        return Optional.of(refine(used, start, limits));
    }

    private MixtureFit refine(Rows used, GaussianMixture start, Em.Limits limits) {
        return judge(GaussianEm.refine(used, start, rule, limits), used);
    }

    private MixtureFit judge(GaussianEm.Fit fit, Rows used) {
        return MixtureFit.of(fit, rule, variances, used.n());
    }

    /** Drops each of some sorted candidates that is on the same peak as the one before. */
    private static List<MixtureFit> distinct(List<MixtureFit> sorted) {
        return IntStream.range(0, sorted.size())
                .filter(c -> c == 0
                        || Math.abs(sorted.get(c).bic() - sorted.get(c - 1).bic()) > 0.2)
                .mapToObj(sorted::get)
                .toList();
    }
}
