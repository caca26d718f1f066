package org.truefactor.compare;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.truefactor.components.Ppca;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.RowSample;
import org.truefactor.internal.retain.Folds;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.result.Estimator;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/**
 * How well each model predicts rows that it was not fitted to, by five-fold cross-validation.
 *
 * @param fa the log-likelihood per row
 * @param error the standard error of the difference between the two
 * @param sampled the number of rows used, if they are only a sample of a large table
 */
record CrossValidation(double fa, double ppca, double error, OptionalInt sampled) {
    static final int FOLDS = 5;

    private static final int LEAST_ROWS = 3 * FOLDS;
    private static final int LEAST_SAMPLE = 1000;
    private static final int MOST_SAMPLE = 50_000;

    /** Refuses, with the reason, where this cannot be done. */
    static CrossValidation of(Rivals rivals) {
        if (!(rivals.data().input() instanceof Table table)) {
            throw new Refusal("a matrix has no rows to hold out");
        }
        RowSample sample = RowSample.of(table, LEAST_SAMPLE, MOST_SAMPLE);
        Rows rows = repeated(Rows.of(Table.of(table.schema(), sample.rows(), sample.weights())), rivals);
        if (rows.count() < LEAST_ROWS) {
            throw new Refusal("it needs at least " + LEAST_ROWS + " rows");
        }
        int[] folds = Folds.of(rows.count(), FOLDS, rivals.seed());
        double[][] densities = new double[2][rows.count()];
        FactorAnalysis factors =
                rivals.fitter().withFactors(rivals.dimensions()).withRotation(Rotation.NONE);
        Ppca components = Rivals.ppca(factors).withComponents(rivals.dimensions());
        for (int f = 0; f < FOLDS; f++) {
            int fold = f;
            Job.progress("Predicting held-out rows", (double) fold / FOLDS);
            Supplier<Input> training = new Lazy<>(() ->
                    Dataset.of(rows.where(i -> folds[i] != fold).table(), true).condensed());
            int[] held = IntStream.range(0, folds.length)
                    .filter(i -> folds[i] == fold)
                    .toArray();
            predict(factors, training, rows, held, densities[0]);
            predict(components, training, rows, held, densities[1]);
        }
        double n = rows.n();
        double[] gains = Vectors.minus(densities[0], densities[1]);
        double mean = Vectors.dot(gains, rows.weights()) / n;
        double variance =
                Vectors.dot(Vectors.map(gains, gain -> (gain - mean) * (gain - mean)), rows.weights()) / (n - 1);
        return new CrossValidation(
                Vectors.dot(densities[0], rows.weights()) / n,
                Vectors.dot(densities[1], rows.weights()) / n,
                Math.sqrt(variance / n),
                sample.rows().length < sample.of() ? OptionalInt.of(sample.rows().length) : OptionalInt.empty());
    }

    /** By how much factor analysis predicts better. */
    double gain() {
        return fa - ppca;
    }

    private static void predict(
            Estimator<?> estimator, Supplier<Input> training, Rows rows, int[] held, double[] into) {
        String reason = "the models cannot be fitted to four fifths of the rows";
        Model model;
        try {
            model = Job.quietly(() -> estimator.fit(training.get()));
        } catch (Refusal tooFew) {
            throw new Refusal(reason);
        }
        if (model.info().variables().size() < rows.schema().size()) {
            throw new Refusal(reason);
        }
        double[][] densities =
                Applier.of(model, rows.schema(), List.of(Output.LOG_DENSITY)).apply(Matrices.rows(rows.values(), held));
        for (int i = 0; i < held.length; i++) {
            into[held[i]] = densities[i][0];
        }
    }

    /** A frequency stands for several people, who may fall into different folds. Wide data must stay wide. */
    private static Rows repeated(Rows rows, Rivals rivals) {
        if (!rivals.data().weights().whole() || rows.n() > MOST_SAMPLE || Correlations.wide(rivals.data())) {
            return rows;
        }
        double[][] values = IntStream.range(0, rows.count())
                .boxed()
                .flatMap(i -> Collections.nCopies((int) rows.weights()[i], rows.values()[i]).stream())
                .toArray(double[][]::new);
        return new Rows(rows.schema(), values, Vectors.filled(values.length, 1));
    }
}
