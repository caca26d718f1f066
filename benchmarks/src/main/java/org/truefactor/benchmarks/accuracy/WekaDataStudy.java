package org.truefactor.benchmarks.accuracy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.discrete.DiscreteAnalysis;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.Folds;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Noise;
import org.truefactor.model.Output;
import weka.classifiers.bayes.NaiveBayes;
import weka.core.Attribute;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;

/**
 * Cross-validates the classifier beside NaiveBayes, and the discrete model beside the mode. The argument is the folder
 * of Weka's example data.
 */
public final class WekaDataStudy {
    private static final int FOLDS = 10;

    private WekaDataStudy() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments.length > 0 ? arguments[0] : "/usr/share/doc/weka/examples");
        System.out.println(
                "| Data | NaiveBayes | Classifier | With isotropic noise | With no components |\n|---|---|---|---|---|");
        for (String name : List.of(
                "iris", "ionosphere", "segment-challenge", "glass", "credit-g", "vote", "soybean", "diabetes")) {
            System.out.println("| " + name + " | " + classify(load(folder, name)) + " |");
        }
        System.out.println(
                "| diabetes, impossible zeros as gaps | " + classify(zerosAsGaps(load(folder, "diabetes"))) + " |");
        System.out.println("\n| Data | Mode | Latent discrete analysis |\n|---|---|---|");
        for (String name : List.of("vote", "soybean")) {
            Instances data = load(folder, name);
            data.setClassIndex(-1);
            data.deleteAttributeAt(data.numAttributes() - 1);
            System.out.println("| " + name + " | " + fill(data) + " |");
        }
    }

    private static Instances load(Path folder, String name) throws Exception {
        Instances data = DataSource.read(folder.resolve(name + ".arff").toString());
        data.setClassIndex(data.numAttributes() - 1);
        return data;
    }

    /** Glucose, blood pressure, skin fold, insulin and body mass, the second to sixth columns, cannot be 0. */
    private static Instances zerosAsGaps(Instances diabetes) {
        for (Instance row : diabetes) {
            IntStream.rangeClosed(1, 5).filter(j -> row.value(j) == 0).forEach(row::setMissing);
        }
        return diabetes;
    }

    /** Five repeats of stratified ten-fold cross-validation, on the same folds for all. */
    private static String classify(Instances given) throws Exception {
        double[] right = new double[4];
        int repeats = 5;
        for (int repeat = 0; repeat < repeats; repeat++) {
            Instances data = new Instances(given);
            data.randomize(new Random(repeat + 1));
            data.stratify(FOLDS);
            for (int fold = 0; fold < FOLDS; fold++) {
                Instances training = data.trainCV(FOLDS, fold);
                NaiveBayes bayes = new NaiveBayes();
                bayes.buildClassifier(training);
                Table table = Table.of(schema(data), values(training));
                DensityClassifier usual = DensityClassifier.defaults();
                List<Applier> ours = Stream.of(
                                usual, usual.with(DensityClassifier.NOISE, Noise.ISOTROPIC), usual.withComponents(0))
                        .map(classifier -> classifier.fit(table))
                        .map(model -> Applier.of(model, table.schema(), List.of(Output.MEMBERSHIP)))
                        .toList();
                for (Instance row : data.testCV(FOLDS, fold)) {
                    right[0] += bayes.classifyInstance(row) == row.classValue() ? 1 : 0;
                    for (int a = 0; a < ours.size(); a++) {
                        right[a + 1] += ours.get(a).apply(row.toDoubleArray())[0] == row.classValue() ? 1 : 0;
                    }
                }
            }
        }
        return percents(right, repeats * given.size());
    }

    /** Hides each observed cell once, a tenth at a time. Each fit makes its own choice of components. */
    private static String fill(Instances data) {
        Schema schema = schema(data);
        double[][] truth = values(data);
        int p = schema.size();
        int[] folds = Folds.of(truth.length * p, FOLDS, 2);
        double[] right = new double[2];
        int hidden = 0;
        for (int f = 0; f < FOLDS; f++) {
            int fold = f;
            double[][] visible =
                    Matrices.of(truth.length, p, (i, j) -> folds[i * p + j] == fold ? Double.NaN : truth[i][j]);
            Model model = DiscreteAnalysis.defaults().fit(Table.of(schema, visible));
            double[][] filled =
                    Applier.of(model, schema, List.of(Output.IMPUTATION)).apply(visible);
            for (int j = 0; j < p; j++) {
                double[] counts = new double[schema.column(j).levels().size()];
                Arrays.stream(Matrices.column(visible, j))
                        .filter(level -> level >= 0)
                        .forEach(level -> counts[(int) level]++);
                int mode = Vectors.descending(counts)[0];
                for (int i = 0; i < truth.length; i++) {
                    if (folds[i * p + j] == fold && !Double.isNaN(truth[i][j])) {
                        hidden++;
                        right[0] += truth[i][j] == mode ? 1 : 0;
                        right[1] += truth[i][j] == filled[i][j] ? 1 : 0;
                    }
                }
            }
        }
        return percents(right, hidden);
    }

    private static String percents(double[] right, int total) {
        return Arrays.stream(right)
                .mapToObj(count -> Words.percent(count / total))
                .collect(Collectors.joining(" | "));
    }

    private static Schema schema(Instances data) {
        return Schema.of(IntStream.range(0, data.numAttributes())
                .mapToObj(data::attribute)
                .map(attribute -> attribute.isNominal()
                        ? Column.nominal(attribute.name(), levels(attribute))
                        : Column.numeric(attribute.name()))
                .toList());
    }

    private static List<String> levels(Attribute attribute) {
        return IntStream.range(0, attribute.numValues())
                .mapToObj(attribute::value)
                .toList();
    }

    private static double[][] values(Instances data) {
        return data.stream().map(Instance::toDoubleArray).toArray(double[][]::new);
    }
}
