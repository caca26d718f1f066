package org.truefactor.internal.correlate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.truefactor.correlation.Correlation;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.testing.Examples;

class MomentInfluenceTest {
    /** The derivatives are estimated by products of scores, which in so many rows are off by a few percent. */
    @Test
    void isWhatLeavingARowOutDoesToEveryKindOfStatistic() {
        double[][] normal = Examples.withGaps(Examples.planted(6000, 4, 1, 0.8, 0, 1), 0.1, 1);
        Rows rows = Rows.of(Examples.table(Matrices.of(
                6000, 4, (i, j) -> j < 2 ? Math.max(-1, Math.min(2, Math.rint(normal[i][j]))) : 3 + j * normal[i][j])));
        MomentInfluence all = influence(rows);
        for (int row = 0; row < 6; row++) {
            int left = row;
            List<MomentInfluence.Statistic> without =
                    influence(rows.where(i -> i != left)).statistics();
            for (int s = 0; s < without.size(); s++) {
                double[] predicted = new double[1];
                all.write(s, new int[] {row}, 1, predicted);
                double typical = Math.sqrt(without.get(s).variance() / rows.count());
                assertThat(Math.abs(
                                all.statistics().get(s).value() - without.get(s).value() - predicted[0]))
                        .as("%s", without.get(s))
                        .isLessThan(0.1 * Math.max(typical, Math.abs(predicted[0])));
            }
        }
    }

    private static MomentInfluence influence(Rows rows) {
        return new MomentInfluence(Correlator.of(Dataset.of(rows.table()), Correlation.POLYCHORIC, true), false);
    }
}
