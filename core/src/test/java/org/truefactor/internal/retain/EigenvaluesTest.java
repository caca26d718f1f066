package org.truefactor.internal.retain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.truefactor.testing.Close.assertClose;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.truefactor.internal.linalg.Vectors;

class EigenvaluesTest {
    /** From _assess_dimension in scikit-learn 1.9.0, each less that of k = 1. */
    @Test
    void theEvidenceIsMinkas() {
        Eigenvalues eigenvalues = new Eigenvalues(new double[] {9, 5, 2.5, 1.3, 1.1, 0.9, 0.8, 0.6}, 8, 60);
        double[] evidence = eigenvalues.evidence();
        assertClose(
                Vectors.of(6, k -> evidence[k + 2] - evidence[1]),
                new double[] {
                    21.06545034375918,
                    24.982082004547152,
                    21.909852509694957,
                    19.168602633974047,
                    16.84948868499012,
                    14.746402608034344
                },
                1e-9);
        assertThat(eigenvalues.byEvidence()).isEqualTo(3);
    }

    @Test
    void tiedEigenvaluesGiveNoNanAndNoReward() {
        Eigenvalues tied = new Eigenvalues(Vectors.of(40, i -> i < 2 ? 6 : 1), 40, 500);
        assertThat(Vectors.finite(tied.evidence())).isTrue();
        assertThat(List.of(tied.byEvidence(), tied.byBic(), tied.byRelevance())).containsOnly(2);
        assertThat(new Eigenvalues(Vectors.filled(40, 1), 40, 500).byEvidence()).isZero();
    }
}
