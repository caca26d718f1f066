package org.truefactor.mixture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.retain.HillClimb;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/** Chooses the numbers of clusters and of components by BIC, where they are not given, and fits the mixture. */
final class MixtureSearch {
    /** The numbers of clusters past the best that are tried. */
    private static final int PATIENCE = 2;

    private final Settings settings;
    private final MultiStart restarts;
    private final Rows rows;
    private final int mostComponents;
    private final List<MixtureFit> tried = new ArrayList<>();

    /** The fit, and the best sound one of each number of clusters that was tried. */
    record Result(MixtureFit best, List<MixtureFit> tried) {}

    private MixtureSearch(Rows rows, Settings settings) {
        this.settings = settings;
        this.rows = rows;
        Noise noise = settings.get(Mixture.NOISE);
        restarts = new MultiStart(rows, noise, settings.get(Option.SEED));
        mostComponents = Math.max(0, Math.min(noise.identified(rows.schema().size()), rows.count() - 2));
    }

    static Result of(Rows scaled, Settings settings) {
        return new MixtureSearch(scaled, settings).run();
    }

    private Result run() {
        Optional<Integer> givenClusters = settings.find(Mixture.CLUSTERS);
        Optional<Integer> givenComponents = settings.find(Mixture.COMPONENTS);
        Dimension.requireAtMost(Math.min(rows.schema().size() - 1, rows.count() - 2), givenComponents.orElse(0));
        int k = givenComponents.orElseGet(() ->
                tuned(restarts.search(1, 0, 0, 1, MultiStart.Care.SCAN).get(0)).dimensions());
        int clusters = givenClusters.orElse(1);
        if (givenClusters.isEmpty() || givenComponents.isEmpty()) {
            scan(clusters, givenClusters.orElse(settings.get(Mixture.MAX_CLUSTERS)), k);
        }
        List<MixtureFit> peaks = new ArrayList<>();
        Optional<MixtureFit> leader = tried.stream().min(MixtureFit.BEST_FIRST);
        if (leader.isPresent()) {
            peaks.add(leader.get());
            clusters = leader.get().clusters();
            k = leader.get().dimensions();
        }
        Job.progress("Trying more starts", Double.NaN);
        int starts = settings.get(Mixture.STARTS);
        peaks.addAll(search(clusters, k, leader.isPresent() ? starts : 0, starts, MultiStart.Care.FULL));
        MixtureFit best = finish(peaks, clusters, k);
        tried.replaceAll(other -> other.clusters() == best.clusters() ? best : other);
        tried.removeIf(other -> other.clusters() != best.clusters() && !MultiStart.sound(other));
        return new Result(best, givenClusters.isPresent() ? List.of() : tried);
    }

    private void scan(int first, int last, int firstComponents) {
        int starts = Math.max(1, settings.get(Mixture.STARTS) / 3);
        boolean free = settings.find(Mixture.COMPONENTS).isEmpty();
        int k = firstComponents;
        for (int clusters = first, misses = 0; clusters <= last && misses < PATIENCE; clusters++) {
            Job.progress("Trying " + Words.count(clusters, "cluster"), (clusters - first) / (last - first + 1.0));
            Optional<MixtureFit> found = best(clusters, k, starts);
            while (free && k > 0 && found.filter(MultiStart::sound).isEmpty()) {
                k /= 2;
                found = best(clusters, k, starts);
            }
            if (free && found.isPresent()) {
                MixtureFit resized = tuned(found.get());
                found = Stream.concat(
                                Stream.of(resized),
                                resized.dimensions() == k
                                        ? Stream.empty()
                                        : best(clusters, resized.dimensions(), starts).stream())
                        .min(MixtureFit.BEST_FIRST);
                k = resized.dimensions();
            }
            found.filter(candidate -> tried.isEmpty() || MultiStart.sound(candidate))
                    .ifPresent(tried::add);
            boolean leads = found.isPresent()
                    && Collections.min(tried, MixtureFit.BEST_FIRST).clusters() == clusters;
            misses = leads ? 0 : misses + 1;
        }
    }

    private List<MixtureFit> search(int clusters, int k, int firstStart, int starts, MultiStart.Care care) {
        boolean room =
                clusters == 1 || (clusters <= rows.count() && clusters * (MixtureFit.leastRows(k) - 0.5) <= rows.n());
        return room ? restarts.search(clusters, k, firstStart, starts, care) : List.of();
    }

    private Optional<MixtureFit> best(int clusters, int k, int starts) {
        return search(clusters, k, 0, starts, MultiStart.Care.SCAN).stream().findFirst();
    }

    /** Keeps a fit's clusters, and walks to the number of components that suits them best. */
    private MixtureFit tuned(MixtureFit from) {
        if (from.health() == MixtureFit.Health.COLLAPSED) {
            return from;
        }
        Map<Integer, MixtureFit> fits = new HashMap<>(Map.of(from.dimensions(), from));
        HillClimb.from(from.dimensions(), 0, mostComponents, 1, k -> {
            Optional<MixtureFit> fit = k == from.dimensions() ? Optional.of(from) : restarts.resized(from, k);
            fit.ifPresent(found -> fits.put(k, found));
            return fit.filter(found -> found.health().compareTo(from.health()) <= 0)
                    .map(found -> -found.bic())
                    .orElse(Double.NEGATIVE_INFINITY);
        });
        return Collections.min(fits.values(), MixtureFit.BEST_FIRST);
    }

    /** Converges the best peak, or the next where a cluster collapses on the way. */
    private MixtureFit finish(List<MixtureFit> peaks, int clusters, int k) {
        peaks.sort(MixtureFit.BEST_FIRST);
        peaks.addAll(tried.stream().sorted(MixtureFit.BEST_FIRST).toList());
        List<MixtureFit> finished = new ArrayList<>();
        for (MixtureFit peak : peaks) {
            if (peak.health() != MixtureFit.Health.COLLAPSED) {
                MixtureFit end = restarts.finished(peak);
                finished.add(end);
                if (end.health().compareTo(peak.health()) <= 0) {
                    break;
                }
            }
        }
        return finished.stream()
                .filter(end -> end.health() != MixtureFit.Health.COLLAPSED)
                .min(MixtureFit.BEST_FIRST)
                .orElseThrow(() -> new Refusal(
                                Refusal.Code.NOT_ESTIMABLE,
                                "The table cannot carry " + Words.count(clusters, "cluster") + " with "
                                        + Words.count(k, "component")
                                        + " each: from every start, a cluster shrank onto a few rows. Each needs at least "
                                        + MixtureFit.leastRows(k) + ". Lower 'clusters' or 'components'.")
                        .withOption(Mixture.CLUSTERS.name()));
    }
}
