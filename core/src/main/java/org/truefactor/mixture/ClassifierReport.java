package org.truefactor.mixture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.components.Components;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.retain.Folds;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.run.Job;
import org.truefactor.text.Fields;

/** Describes a classifier, and cross-validates it. */
final class ClassifierReport {
    private static final int FOLDS = 5;

    private ClassifierReport() {}

    static Report of(MixtureModel model, Labelled table, Settings settings) {
        List<String> labels = model.groups().levels();
        Noise noise = settings.get(DensityClassifier.NOISE);
        double n = table.rows().n();
        double[][] own = new double[labels.size()][labels.size()];
        tally(model.mixture(), table, own);
        double apparent = Vectors.sum(Matrices.diagonal(own)) / n;
        Optional<double[][]> crossed = crossValidate(table, settings);
        double accuracy = crossed.map(counts -> Vectors.sum(Matrices.diagonal(counts)) / n)
                .orElse(Double.NaN);
        String shape = "one " + GroupTables.family(noise) + " for each class in the column "
                + model.groups().name();
        String how = settings.find(DensityClassifier.COMPONENTS).isPresent()
                ? "set by the user"
                : "chosen by BIC in each class";
        String tested = crossed.isPresent()
                ? "In five-fold cross-validation it classified " + Words.percent(accuracy) + " of the rows correctly."
                : "The table is too small to cross-validate it.";
        List<String> findings = List.of(
                "The classifier has " + shape + ", with at most " + Words.count(model.dimensions(), "component")
                        + "; the number was " + how + ".",
                tested + " Always naming the commonest class would get " + Words.percent(Vectors.maxAbs(model.shares()))
                        + ".",
                "On the rows that it was fitted to it gets " + Words.percent(apparent)
                        + ", a figure that flatters it.");
        List<Section> sections = new ArrayList<>();
        sections.add(Section.of(
                "Accuracy",
                new Block.Grid(
                        crossed.isPresent()
                                ? "Cross-validated predictions (columns)"
                                : "Predictions (columns) for the training rows",
                        "True class",
                        labels,
                        labels,
                        crossed.orElse(own),
                        Block.Style.GENERAL)));
        sections.addAll(GroupTables.of(model, "Class", "Classes"));
        String scaling = settings.get(DensityClassifier.STANDARDIZE) || noise == Noise.DIAGONAL
                ? "scaled by their pooled spread within classes"
                : Components.scaling(false);
        sections.add(Components.conventions(
                new Block.Fact("Data", Components.size(model.info()) + ", " + scaling),
                GroupTables.noise(noise),
                new Block.Fact(
                        "Estimation", "EM, with the noise drawn towards the pooled variance by one imagined row"),
                new Block.Fact("Number of components", how),
                new Block.Fact("Prior probabilities", "the classes' shares of the rows")));
        String methods = "A density classifier with " + shape + " (Tipping and Bishop 1999) was fitted by EM to "
                + Components.size(model.info()) + ", " + scaling + ". The number of components was " + how
                + ", and Bayes' rule used the classes' shares as priors. " + tested;
        Fields.Builder result = Fields.builder()
                .put("class", model.groups().name())
                .put("classes", labels)
                .put("shares", model.shares())
                .put("trainingAccuracy", apparent)
                .put("crossValidatedAccuracy", accuracy);
        crossed.ifPresent(counts -> result.put("confusion", counts));
        result.put("parts", GroupTables.fields(model));
        return Report.on(model, DensityClassifier.METHOD.title(), findings, sections, methods, result.build());
    }

    /** Repeats the whole fit on each fold, the choice of components too. */
    private static Optional<double[][]> crossValidate(Labelled table, Settings settings) {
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
            tally(trained, table.where(i -> folds[i] == fold), counts);
        }
        return Optional.of(counts);
    }

    private static void tally(GaussianMixture mixture, Labelled table, double[][] counts) {
        double[][] predicted = new MixtureOutputs(table.rows().schema(), mixture)
                .membership(MixtureModel.membershipColumns("classifier", table.column()))
                .function()
                .apply(table.rows().values());
        for (int i = 0; i < predicted.length; i++) {
            counts[table.classes()[i]][(int) predicted[i][0]] += table.rows().weights()[i];
        }
    }
}
