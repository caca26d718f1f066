package org.truefactor.factor;

import java.util.List;
import java.util.Optional;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Vectors;

/** The Kaiser-Meyer-Olkin measure: squared correlations as a share of those plus squared partial correlations. */
record Adequacy(double overall, double[] items) {
    static Optional<Adequacy> of(SampleCorrelations sample) {
        return sample.root().map(root -> {
            double[][] correlations = sample.matrix().orElseThrow();
            double[][] inverse = root.inverse();
            double[] unpredicted = sample.oneMinusSmc().orElseThrow();
            int p = correlations.length;
            double[] plain = Vectors.of(p, j -> Math.max(0, Vectors.dot(correlations[j], correlations[j]) - 1));
            double[] partial = Vectors.of(
                    p,
                    j -> Math.max(
                            0, unpredicted[j] * Vectors.dot(inverse[j], Vectors.times(inverse[j], unpredicted)) - 1));
            return new Adequacy(
                    share(Vectors.sum(plain), Vectors.sum(partial)), Vectors.of(p, j -> share(plain[j], partial[j])));
        });
    }

    /** Kaiser's (1974) word for it. */
    String grade() {
        List<String> words = List.of("unacceptable", "miserable", "mediocre", "middling", "meritorious", "marvellous");
        return words.get(Math.max(0, Math.min(5, (int) (10 * overall) - 4)));
    }

    /** As correlations vanish, the partial ones equal them, and the share tends to a half. */
    private static double share(double plain, double partial) {
        return plain + partial > 1e-12 ? plain / (plain + partial) : 0.5;
    }
}
