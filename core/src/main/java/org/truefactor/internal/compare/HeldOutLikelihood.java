package org.truefactor.internal.compare;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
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
import org.truefactor.option.Option;
import org.truefactor.result.Estimator;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * How well each model predicts rows that it was not fitted to, by five-fold cross-validation.
 *
 * @param fa the log-likelihood per row
 * @param error the standard error of the difference between the two
 * @param sampled the number of rows used, if they are only a sample of a large table
 */
public record HeldOutLikelihood(double fa, double ppca, double error, OptionalInt sampled) {
    public static final int FOLDS = 5;

    private static final int LEAST_ROWS = 3 * FOLDS;
    private static final int LEAST_SAMPLE = 1000;
    private static final int MOST_SAMPLE = 50_000;

    /** Empty, with a note of the reason, where this cannot be done. */
    static Optional<HeldOutLikelihood> of(NestedModels models, List<Diagnostic> notes) {
        if (!(models.data().input() instanceof Table table)) {
            return leftOut("a matrix has no rows to hold out", notes);
        }
        RowSample sample = RowSample.of(table, LEAST_SAMPLE, MOST_SAMPLE);
        Rows rows = repeated(Rows.of(Table.of(table.schema(), sample.rows(), sample.weights())), models);
        if (rows.count() < LEAST_ROWS) {
            return leftOut("it needs at least " + LEAST_ROWS + " rows", notes);
        }
        int[] folds =
                Folds.of(rows.count(), FOLDS, models.estimator().settings().get(Option.SEED));
        double[][] densities = new double[2][rows.count()];
        FactorAnalysis factors =
                models.estimator().withFactors(models.dimensions()).withRotation(Rotation.NONE);
        Ppca components = NestedModels.ppcaLike(factors).withComponents(models.dimensions());
        for (int f = 0; f < FOLDS; f++) {
            int fold = f;
            Job.progress("Predicting held-out rows", (double) fold / FOLDS);
            Supplier<Input> training = new Lazy<>(() ->
                    Dataset.of(rows.where(i -> folds[i] != fold).table()).condensed());
            int[] held = IntStream.range(0, folds.length)
                    .filter(i -> folds[i] == fold)
                    .toArray();
            if (!predict(factors, training, rows, held, densities[0])
                    || !predict(components, training, rows, held, densities[1])) {
                return leftOut("the models cannot be fitted to four fifths of the rows", notes);
            }
        }
        double n = rows.n();
        double[] gains = Vectors.minus(densities[0], densities[1]);
        double mean = Vectors.dot(gains, rows.weights()) / n;
        double variance =
                Vectors.dot(Vectors.map(gains, gain -> (gain - mean) * (gain - mean)), rows.weights()) / (n - 1);
        return Optional.of(new HeldOutLikelihood(
                Vectors.dot(densities[0], rows.weights()) / n,
                Vectors.dot(densities[1], rows.weights()) / n,
                Math.sqrt(variance / n),
                sample.rows().length < sample.of() ? OptionalInt.of(sample.rows().length) : OptionalInt.empty()));
    }

    /** By how much factor analysis predicts better. */
    public double gain() {
        return fa - ppca;
    }

    private static Optional<HeldOutLikelihood> leftOut(String reason, List<Diagnostic> notes) {
        notes.add(Diagnostic.note("no-held-out", "The held-out likelihood is left out: " + reason + "."));
        return Optional.empty();
    }

    private static boolean predict(
            Estimator<?> estimator, Supplier<Input> training, Rows rows, int[] held, double[] into) {
        Model model;
        try {
            model = Job.quietly(() -> estimator.fit(training.get()));
        } catch (Refusal tooFew) {
            return false;
        }
        if (model.info().variables().size() < rows.schema().size()) {
            return false;
        }
        double[][] densities =
                Applier.of(model, rows.schema(), List.of(Output.LOG_DENSITY)).apply(Matrices.rows(rows.values(), held));
        for (int i = 0; i < held.length; i++) {
            into[held[i]] = densities[i][0];
        }
        return true;
    }

    /** A frequency stands for several people, who may fall into different folds. Wide data must stay wide. */
    private static Rows repeated(Rows rows, NestedModels models) {
        if (!models.data().weights().whole() || rows.n() > MOST_SAMPLE || ObservedCorrelations.wide(models.data())) {
            return rows;
        }
        double[][] values = IntStream.range(0, rows.count())
                .boxed()
                .flatMap(i -> Collections.nCopies((int) rows.weights()[i], rows.values()[i]).stream())
                .toArray(double[][]::new);
        return new Rows(rows.schema(), values, Vectors.filled(values.length, 1));
    }
}
