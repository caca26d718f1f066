package org.truefactor.benchmarks.accuracy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;

/**
 * One cell of the simulation of the number of factors.
 *
 * @param loading the mean main loading; each is drawn within 0.1 of it
 * @param correlation between any two factors
 */
record SimulatedSurvey(Items items, int factors, int itemsPerFactor, double loading, double correlation, int rows) {
    /** How the items depart from the model. */
    enum Items {
        NORMAL,
        /** Five levels, skewed left and right in turn. */
        SKEWED,
        /** Thirty small factors take a tenth of each item's variance (Tucker, Koopman and Linn 1969). */
        MINOR_FACTORS
    }

    private static final int MINOR = 30;
    private static final double[] SKEWED_THRESHOLDS = {0, 0.6, 1.1, 1.6};

    static List<SimulatedSurvey> design() {
        List<SimulatedSurvey> design = new ArrayList<>();
        for (Items items : Items.values()) {
            for (int factors : new int[] {1, 3, 5}) {
                for (double correlation : factors == 1 ? new double[] {0} : new double[] {0, 0.3, 0.6}) {
                    for (int cell = 0; cell < 12; cell++) {
                        design.add(new SimulatedSurvey(
                                items,
                                factors,
                                cell % 2 == 0 ? 4 : 8,
                                cell / 2 % 2 == 0 ? 0.55 : 0.75,
                                correlation,
                                new int[] {150, 400, 1500}[cell / 4]));
                    }
                }
            }
        }
        return design;
    }

    Table draw(Draws draws) {
        int p = factors * itemsPerFactor;
        double[] main = Vectors.of(p, j -> loading + 0.2 * (draws.source().nextDouble() - 0.5));
        double minorShare = items == Items.MINOR_FACTORS ? 0.1 : 0;
        double[][] minor = Matrices.mapRows(
                Matrices.of(p, MINOR, (j, f) -> draws.normal() * Math.pow(0.9, f)),
                row -> Vectors.scaled(row, Math.sqrt(minorShare / Vectors.dot(row, row))));
        double[][] common = draws.normals(rows, factors + 1);
        double[][] small = Products.timesTransposed(draws.normals(rows, MINOR), minor);
        return Table.of(Schema.of(Column.numbered("v", p)), Matrices.of(rows, p, (i, j) -> {
            double factor = Math.sqrt(correlation) * common[i][factors]
                    + Math.sqrt(1 - correlation) * common[i][j / itemsPerFactor];
            double value =
                    main[j] * factor + small[i][j] + Math.sqrt(1 - main[j] * main[j] - minorShare) * draws.normal();
            int side = j % 2 == 0 ? 1 : -1;
            return items == Items.SKEWED
                    ? side
                            * (double) Arrays.stream(SKEWED_THRESHOLDS)
                                    .filter(t -> side * value > t)
                                    .count()
                    : value;
        }));
    }
}
