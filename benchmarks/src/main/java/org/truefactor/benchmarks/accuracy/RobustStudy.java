package org.truefactor.benchmarks.accuracy;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.truefactor.components.Pca;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Applier;
import org.truefactor.model.Output;
import org.truefactor.robust.RobustModel;
import org.truefactor.robust.RobustPca;

/** Corrupts 5% of a planted table's cells, and prints how far PCA and robust PCA then are from the planted subspace. */
public final class RobustStudy {
    private static final int TABLES = 10;
    private static final int ROWS = 500;
    private static final int COLUMNS = 30;
    private static final int K = 3;

    private RobustStudy() {}

    public static void main(String[] arguments) {
        System.out.println("| Size of the corruption | PCA | Robust PCA | Corrupt cells marked | Clean cells marked |");
        System.out.println("|---|---|---|---|---|");
        for (int size : new int[] {0, 3, 10, 100}) {
            double[] angles = new double[2];
            double[][] counts = new double[2][2];
            for (int seed = 0; seed < TABLES; seed++) {
                trial(size, seed, angles, counts);
            }
            System.out.println("| " + (size == 0 ? "none" : size) + " | " + Words.fixed(angles[0] / TABLES, 2) + " | "
                    + Words.fixed(angles[1] / TABLES, 2) + " | "
                    + (size == 0 ? "" : Words.percent(counts[1][1] / Vectors.sum(counts[1]))) + " | "
                    + Words.fixed(100 * counts[0][1] / Vectors.sum(counts[0]), 2) + "% |");
        }
    }

    /** Adds the two angles, and counts the cells by whether they are corrupt and whether they are marked. */
    private static void trial(int size, int seed, double[] angles, double[][] counts) {
        LowRank planted = LowRank.draw(ROWS, COLUMNS, K, 0.3, seed);
        UniformRandomProvider uniform = new Draws(seed, 1).source();
        double[][] errors = Matrices.of(
                ROWS,
                COLUMNS,
                (i, j) -> uniform.nextDouble() < 0.05
                        ? size * uniform.nextDouble(0.5, 1.5) * (uniform.nextBoolean() ? 1 : -1)
                        : 0);
        Matrices.addTo(planted.values(), 1, errors);
        Table table = LowRank.table(planted.values());
        RobustModel robust = RobustPca.defaults().withComponents(K).fit(table);
        angles[0] += planted.degreesFrom(Pca.defaults()
                .withComponents(K)
                .with(Pca.STANDARDIZE, false)
                .fit(table)
                .loadings());
        angles[1] += planted.degreesFrom(robust.loadings());
        double[][] marks = Applier.of(robust, table.schema(), List.of(Output.OUTLYING_CELLS))
                .apply(planted.values());
        for (int i = 0; i < ROWS; i++) {
            for (int j = 0; j < COLUMNS; j++) {
                counts[errors[i][j] == 0 ? 0 : 1][(int) marks[i][j]]++;
            }
        }
    }
}
