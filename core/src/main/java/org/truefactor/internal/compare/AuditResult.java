package org.truefactor.internal.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.run.Job;

/**
 * Weighs the best match of PCA against the best of the common-factor methods. They are compared under the least free
 * kind of rotation that explains the table, since a freer one fits no better and lets the wrong method imitate it.
 *
 * @param best the closest match under that kind of rotation
 * @param rival the other family's closest under the same kind, if it could be fitted
 */
public record AuditResult(PrintedLoadings table, List<TargetFit> matches, TargetFit best, Optional<TargetFit> rival) {
    /** A misfit up to this multiple of another, or of the rounding error, is as good. */
    private static final double AS_GOOD = 1.5;

    /** The rival must miss by this multiple of the best misfit. */
    private static final double CLEARLY_WORSE = 2;

    /** The least log of the likelihood ratio: with few printed values, the rival must miss by more. */
    private static final double LEAST_EVIDENCE = 4;

    /** Beyond this misfit, the table is not from this data. */
    private static final double MOST_MISFIT = 0.025;

    /** Tries the table as it is printed and, if that is not reproduced, with some items reversed. */
    public static AuditResult of(Dataset data, PrintedLoadings table, int seed) {
        List<CandidateSolution> candidates = CandidateSolutions.of(data, table, seed);
        AuditResult asPrinted = of(table, candidates);
        return asPrinted.exact()
                ? asPrinted
                : table.withRowsReversedLike(candidates.get(0))
                        .map(reversed -> of(reversed, candidates))
                        .filter(other ->
                                other.reproduced() && asPrinted.best.misfit() > CLEARLY_WORSE * other.best.misfit())
                        .orElse(asPrinted);
    }

    private static AuditResult of(PrintedLoadings table, List<CandidateSolution> candidates) {
        List<ProcrustesSearch> searches = new ArrayList<>();
        List<TargetFit> matches = new ArrayList<>();
        for (CandidateSolution candidate : candidates) {
            Job.progress("Rotating towards the table", (double) searches.size() / candidates.size());
            ProcrustesSearch search = ProcrustesSearch.of(table, candidate);
            searches.add(search);
            matches.addAll(search.free());
        }
        // A usual rotation cannot fit where no free one does, so only each family's leaders are tried.
        List<TargetFit> free = List.copyOf(matches);
        for (ProcrustesSearch search : searches) {
            boolean common = search.candidate().common();
            double leader = least(table, free, fit -> fit.candidate().common() == common);
            if (least(table, free, fit -> fit.candidate().equals(search.candidate())) <= CLEARLY_WORSE * leader) {
                matches.addAll(search.usual());
            }
        }
        double bar = AS_GOOD * least(table, matches, fit -> fit.spare() > 0);
        TargetFit best = matches.stream()
                .filter(match -> match.misfit() <= bar)
                .min(Comparator.comparing(TargetFit::kind).thenComparingDouble(TargetFit::misfit))
                .orElseThrow();
        return new AuditResult(
                table, matches, best, closest(matches, !best.candidate().common(), best.kind()));
    }

    /** One family's closest match under one kind of rotation. */
    public static Optional<TargetFit> closest(List<TargetFit> matches, boolean common, TargetFit.RotationKind kind) {
        return matches.stream()
                .filter(match -> match.candidate().common() == common && match.kind() == kind)
                .min(Comparator.comparingDouble(TargetFit::misfit));
    }

    /** Whether the table is reproduced as closely as its rounding allows. */
    public boolean exact() {
        return best.misfit() <= AS_GOOD * table.rounding();
    }

    public boolean reproduced() {
        return exact() || (best.misfit() <= MOST_MISFIT * table.scale() && rival.isPresent());
    }

    public boolean decided() {
        double ratio = rival.map(match -> match.misfit() / Math.max(table.rounding(), best.misfit()))
                .orElse(Double.POSITIVE_INFINITY);
        return reproduced() && ratio >= CLEARLY_WORSE && (double) best.spare() * Math.log(ratio) >= LEAST_EVIDENCE;
    }

    /** The least misfit of some matches, but no less than rounding gives. */
    private static double least(PrintedLoadings table, List<TargetFit> matches, Predicate<TargetFit> among) {
        return Math.max(
                table.rounding(),
                matches.stream()
                        .filter(among)
                        .mapToDouble(TargetFit::misfit)
                        .min()
                        .orElseThrow());
    }
}
