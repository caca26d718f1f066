package org.truefactor.internal.describe.mixture;

import java.util.List;
import java.util.Optional;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.mixture.GroupDensities;
import org.truefactor.internal.mixture.LatentClasses;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.Noise;
import org.truefactor.option.Settings;
import org.truefactor.result.Report;

/** Describes a classifier. */
public final class ClassifierReport {
    private ClassifierReport() {}

    /** Takes the confusion matrices of the training rows, and of cross-validation where that was possible. */
    public static Report of(
            MixtureModel model,
            GroupDensities densities,
            Settings settings,
            double[][] own,
            Optional<double[][]> crossed) {
        List<String> labels = model.groups().levels();
        Noise noise = settings.get(DensityClassifier.NOISE);
        double n = model.info().rows();
        double apparent = Vectors.sum(Matrices.diagonal(own)) / n;
        double accuracy = crossed.map(counts -> Vectors.sum(Matrices.diagonal(counts)) / n)
                .orElse(Double.NaN);
        String how = settings.find(DensityClassifier.COMPONENTS).isPresent()
                ? "set by the user"
                : "chosen by BIC in each class";
        String tested = crossed.isPresent()
                ? "In five-fold cross-validation it classified " + Words.percent(accuracy) + " of the rows correctly."
                : "The table is too small to cross-validate it.";
        int numeric = densities.numeric().size();
        int nominal = densities.nominal().size();
        String shape = "";
        String estimation = "";
        if (numeric > 0) {
            shape += " Each class has a " + GroupTables.family(noise) + " of the "
                    + Words.count(numeric, "numeric variable")
                    + (model.dimensions() == 0
                            ? ", with no component"
                            : ", with at most " + Words.count(model.dimensions(), "component"))
                    + "; the number was " + how + ".";
            boolean scaled = settings.get(DensityClassifier.STANDARDIZE) || noise != Noise.ISOTROPIC;
            estimation += " Numeric variables were "
                    + (scaled ? "scaled by their pooled spread within classes" : ComponentText.scaling(false))
                    + ", and each noise variance was drawn towards the pooled variance by one imagined row.";
        }
        if (nominal > 0) {
            int most = densities.categories().stream()
                    .mapToInt(LatentClasses::classes)
                    .max()
                    .orElseThrow();
            shape += " Each class has a latent class model of the " + Words.count(nominal, "nominal variable")
                    + (most == 1 ? ", with no subgroups" : ", with at most " + most + " subgroups") + " by BIC"
                    + (numeric > 0 ? ", and independent of the numeric ones." : ".");
            estimation += " One imagined answer was added at each nominal level.";
        }

        ComponentText text = new ComponentText(model, "");
        ReportDraft draft = text.draft();
        draft.finding("The classifier predicts " + model.groups().name() + "." + shape);
        draft.finding(tested + " Always naming the commonest class would get "
                + Words.percent(Vectors.maxAbs(model.shares())) + ".");
        draft.finding("On the rows that it was fitted to it gets " + Words.percent(apparent)
                + ", a figure that flatters it.");
        String title = crossed.isPresent()
                ? "Cross-validated predictions (columns)"
                : "Predictions (columns) for the training rows";
        draft.add("Accuracy", ComponentText.grid(title, "True class", labels, labels, crossed.orElse(own)));
        draft.json()
                .put("class", model.groups().name())
                .put("classes", labels)
                .put("shares", model.shares())
                .put("trainingAccuracy", apparent)
                .put("crossValidatedAccuracy", accuracy);
        crossed.ifPresent(counts -> draft.json().put("confusion", counts));
        GroupTables.sizes(draft, model, densities, "Class", "Classes");
        GroupTables.parts(text, model, densities, noise);
        text.convention("Estimation", "EM." + estimation);
        text.convention("Number of components", how);
        text.convention("Prior probabilities", "the classes' shares of the rows");
        return text.finish(
                DensityClassifier.METHOD,
                "A density classifier (Tipping and Bishop 1999) for "
                        + model.groups().name() + " was fitted by EM to " + text.data() + "." + shape + estimation
                        + " Bayes' rule used the classes' shares as priors. " + tested);
    }
}
