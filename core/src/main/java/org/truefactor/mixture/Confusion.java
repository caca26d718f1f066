package org.truefactor.mixture;

import java.util.Optional;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.retain.Folds;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Job;

/** A classifier's confusion matrices: the weight of each true class (rows) that got each prediction (columns). */
final class Confusion {
    private static final int FOLDS = 5;

    private Confusion() {}

    static double[][] of(GaussianMixture mixture, Labelled table) {
        double[][] predicted = new MixtureOutputs(table.rows().schema(), mixture)
                .membership(MixtureModel.membershipColumns(table.column()))
                .function()
                .apply(table.rows().values());
        double[][] counts = new double[mixture.parts().size()][mixture.parts().size()];
        for (int i = 0; i < predicted.length; i++) {
            counts[table.classes()[i]][(int) predicted[i][0]] += table.rows().weights()[i];
        }
        return counts;
    }

    /** Repeats the whole fit on each fold, the choice of components too. */
    static Optional<double[][]> crossValidated(Labelled table, Settings settings) {
        if (table.rows().count() < 2 * FOLDS) {
            return Optional.empty();
        }
        int[] folds = Folds.of(table.rows().count(), FOLDS, settings.get(Option.SEED));
        int classes = table.column().levels().size();
        double[][] counts = new double[classes][classes];
        for (int f = 0; f < FOLDS; f++) {
            int fold = f;
            Job.progress("Cross-validating", (double) fold / FOLDS);
            Labelled training = table.where(i -> folds[i] != fold);
            if (Vectors.maxAbs(training.rows().variances()) == 0) {
                return Optional.empty();
            }
            ClassDensities densities = new ClassDensities(training, settings);
            GaussianMixture trained = Job.quietly(() -> densities.fit(settings.find(DensityClassifier.COMPONENTS)))
                    .mixture();
            Matrices.addTo(counts, 1, of(trained, table.where(i -> folds[i] == fold)));
        }
        return Optional.of(counts);
    }
}
