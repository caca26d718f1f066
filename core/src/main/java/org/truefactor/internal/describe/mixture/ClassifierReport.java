package org.truefactor.internal.describe.mixture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.Noise;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a classifier. */
public final class ClassifierReport {

    private ClassifierReport() {}

    /** Takes the confusion matrices of the training rows, and of cross-validation where that was possible. */
    public static Report of(MixtureModel model, Settings settings, double[][] own, Optional<double[][]> crossed) {
        List<String> labels = model.groups().levels();
        Noise noise = settings.get(DensityClassifier.NOISE);
        double n = model.info().rows();
        double apparent = Vectors.sum(Matrices.diagonal(own)) / n;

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
                : ComponentText.scaling(false);
        sections.add(ComponentText.conventions(
                new Block.Fact("Data", ComponentText.size(model.info()) + ", " + scaling),
                GroupTables.noise(noise),
                new Block.Fact(
                        "Estimation", "EM, with the noise drawn towards the pooled variance by one imagined row"),
                new Block.Fact("Number of components", how),
                new Block.Fact("Prior probabilities", "the classes' shares of the rows")));
        String methods = "A density classifier with " + shape + " (Tipping and Bishop 1999) was fitted by EM to "
                + ComponentText.size(model.info()) + ", " + scaling + ". The number of components was " + how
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
}
