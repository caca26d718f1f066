package org.truefactor.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.truefactor.run.Job;

/**
 * Weighs the best match of PCA against the best of the common-factor methods. They are compared under the least free
 * kind of rotation that explains the table, since a freer one fits no better and lets the wrong method imitate it.
 *
 * @param best the closest match under that kind of rotation
 * @param rival the other family's closest under the same kind, if it could be fitted
 */
record Judgement(Published table, List<Match> matches, Match best, Optional<Match> rival) {
    /** A misfit up to this multiple of another, or of the rounding error, is as good. */
    private static final double AS_GOOD = 1.5;

    /** The rival must miss by this multiple of the best misfit. */
    private static final double CLEARLY_WORSE = 2;

    /** The least log of the likelihood ratio: with few printed values, the rival must miss by more. */
    private static final double LEAST_EVIDENCE = 4;

    /** Beyond this misfit, the table is not from this data. */
    private static final double MOST_MISFIT = 0.025;

    static Judgement of(Published table, List<Candidate> candidates) {
        List<Imitation> imitations = new ArrayList<>();
        List<Match> matches = new ArrayList<>();
        List<Match> closest = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Job.progress("Rotating towards the table", (double) imitations.size() / candidates.size());
            Imitation imitation = new Imitation(table, candidate);
            List<Match> free = imitation.free();
            imitations.add(imitation);
            matches.addAll(free);
            closest.add(closest(free.stream()).orElseThrow());
        }
        // A usual rotation cannot fit where no free one does, so only each family's leaders are tried.
        for (int c = 0; c < candidates.size(); c++) {
            boolean common = candidates.get(c).common();
            Match leader = closest(
                            closest.stream().filter(match -> match.candidate().common() == common))
                    .orElseThrow();
            if (closest.get(c).misfit() <= CLEARLY_WORSE * floored(table, leader)) {
                matches.addAll(imitations.get(c).usual());
            }
        }
        double bar = AS_GOOD
                * floored(
                        table,
                        closest(matches.stream().filter(match -> match.spare() > 0))
                                .orElseThrow());
        Match best = matches.stream()
                .filter(match -> match.misfit() <= bar)
                .min(Comparator.comparing(Match::freedom).thenComparingDouble(Match::misfit))
                .orElseThrow();
        return new Judgement(
                table, matches, best, closest(matches, !best.candidate().common(), best.freedom()));
    }

    /** One family's closest match under one kind of rotation. */
    static Optional<Match> closest(List<Match> matches, boolean common, Match.Freedom freedom) {
        return closest(
                matches.stream().filter(match -> match.candidate().common() == common && match.freedom() == freedom));
    }

    /** Whether the table is reproduced as closely as its rounding allows. */
    boolean exact() {
        return best.misfit() <= AS_GOOD * table.rounding();
    }

    boolean reproduced() {
        return exact() || (best.misfit() <= MOST_MISFIT * table.scale() && rival.isPresent());
    }

    boolean decided() {
        double ratio = rival.map(match -> match.misfit() / floored(table, best)).orElse(Double.POSITIVE_INFINITY);
        return reproduced() && ratio >= CLEARLY_WORSE && (double) best.spare() * Math.log(ratio) >= LEAST_EVIDENCE;
    }

    String verdict() {
        return !decided() ? "unclear" : best.candidate().common() ? "common-factor" : "pca";
    }

    boolean fitsFarWorseThan(Judgement other) {
        return other.reproduced() && best.misfit() > CLEARLY_WORSE * other.best.misfit();
    }

    private static double floored(Published table, Match match) {
        return Math.max(table.rounding(), match.misfit());
    }

    private static Optional<Match> closest(Stream<Match> matches) {
        return matches.min(Comparator.comparingDouble(Match::misfit));
    }
}
