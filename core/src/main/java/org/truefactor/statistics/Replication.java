package org.truefactor.statistics;

import java.util.List;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/**
 * The same analysis of separate sets of rows. Each is rotated on its own, from the orientation of the whole sample's
 * solution, and its factors are put in that solution's order and signs.
 *
 * @param congruences one for each pair of groups
 */
public record Replication(List<Group> groups, List<Congruence> congruences) {
    /** From here up two factors may be taken for equal (Lorenzo-Seva and ten Berge 2006). */
    public static final double EQUAL = 0.95;

    /** From here up they are fairly similar. */
    public static final double SIMILAR = 0.85;

    /**
     * One set of rows.
     *
     * @param loadings variables by factors
     */
    public record Group(String name, double rows, double[][] loadings) {
        @Override
        public double[][] loadings() {
            return Matrices.copy(loadings);
        }
    }

    /**
     * Tucker's coefficient between two groups: the cosine of their columns of loadings.
     *
     * @param values one for each factor
     */
    public record Congruence(String first, String second, double[] values) {
        @Override
        public double[] values() {
            return values.clone();
        }
    }

    public Replication {
        groups = List.copyOf(groups);
        congruences = List.copyOf(congruences);
    }

    /** Each factor's least congruence between any two groups. */
    public double[] least() {
        return Vectors.of(
                congruences.get(0).values.length,
                f -> congruences.stream()
                        .mapToDouble(pair -> pair.values[f])
                        .min()
                        .orElseThrow());
    }
}
