package org.truefactor.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CopiesTest {
    @Test
    void aCopyMustAgreeInEveryRowAndEveryGap() {
        double gap = Double.NaN;
        double[][] rows = {
            {1, 1, 2, 1, 1, 2, 1},
            {gap, gap, 0.0, 5, gap, -0.0, gap},
            {3, 3, 4, 3, 7, 4, 3}
        };
        assertThat(Copies.among(rows)).containsExactly(1, 5, 6);
    }
}
