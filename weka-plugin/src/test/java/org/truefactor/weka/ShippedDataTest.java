package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.schemes;
import static org.truefactor.weka.WekaFixtures.values;
import static org.truefactor.weka.WekaFixtures.with;
import static org.truefactor.weka.WekaFixtures.withoutClass;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.truefactor.report.ModelFile;
import org.truefactor.run.Refusal;
import weka.attributeSelection.AttributeSelection;
import weka.attributeSelection.LatentDimensions;
import weka.attributeSelection.Ranker;
import weka.classifiers.Classifier;
import weka.clusterers.Clusterer;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.OptionHandler;
import weka.core.Utils;
import weka.core.WekaException;
import weka.core.converters.ConverterUtils.DataSource;
import weka.datagenerators.clusterers.SampleSavedModel;
import weka.filters.unsupervised.attribute.ApplySavedModel;
import weka.filters.unsupervised.attribute.ProbabilisticPCA;

/** Every scheme gives a sound result or a refusal on each ARFF file in the folder that -Dweka.data names. */
@EnabledIfSystemProperty(named = "weka.data", matches = ".+")
class ShippedDataTest {
    @TestFactory
    Stream<DynamicTest> everySchemeOnEveryFile() throws IOException {
        try (Stream<Path> folder = Files.list(Path.of(System.getProperty("weka.data")))) {
            List<Path> files = folder.filter(file -> file.toString().endsWith(".arff"))
                    .sorted()
                    .toList();
            assertThat(files).isNotEmpty();
            return files.stream()
                    .flatMap(file -> schemes().map(scheme -> {
                        String name =
                                file.getFileName() + " " + scheme.getClass().getSimpleName();
                        return DynamicTest.dynamicTest(
                                name, () -> System.out.println(name + ": " + outcome(scheme, file)));
                    }));
        }
    }

    private static String outcome(OptionHandler scheme, Path file) throws Exception {
        Instances data = DataSource.read(file.toString());
        data.setClassIndex(data.numAttributes() - 1);
        try {
            run(scheme, data);
            return "result";
        } catch (WekaException | Refusal refusal) {
            return "refused: " + refusal.getMessage().replace("\n", "");
        }
    }

    private static void run(OptionHandler scheme, Instances data) throws Exception {
        if (scheme instanceof ApplySavedModel || scheme instanceof SampleSavedModel) {
            ModelFile.save(new ProbabilisticPCA().analyse(data).model(), Path.of("target/shipped-model.json"));
            with(scheme, "-model target/shipped-model.json");
        }
        if (scheme instanceof ModelFilter filter) {
            Instances result = filter(filter, Utils.joinOptions(filter.getOptions()), data);
            assertThat(result.attributeToDoubleArray(result.classIndex()))
                    .isEqualTo(data.attributeToDoubleArray(data.classIndex()));
            assertThat(Arrays.stream(values(result)).flatMapToDouble(Arrays::stream))
                    .noneMatch(value -> value.isInfinite());
        } else if (scheme instanceof Classifier classifier) {
            classifier.buildClassifier(data);
            for (Instance row : data) {
                assertThat(Utils.sum(classifier.distributionForInstance(row))).isCloseTo(1, within(1e-9));
            }
        } else if (scheme instanceof Clusterer clusterer) {
            clusterer.buildClusterer(withoutClass(data));
            for (Instance row : withoutClass(data)) {
                assertThat(Utils.sum(clusterer.distributionForInstance(row))).isCloseTo(1, within(1e-9));
            }
        } else if (scheme instanceof LatentDimensions transformer) {
            AttributeSelection selection = new AttributeSelection();
            selection.setEvaluator(transformer);
            selection.setSearch(new Ranker());
            selection.SelectAttributes(data);
            assertThat(selection.reduceDimensionality(data)).hasSameSizeAs(data);
        } else {
            assertThat(((SampleSavedModel) scheme).generateExamples()).hasSize(100);
        }
        assertThat(scheme.toString()).doesNotContain("NaN");
    }
}
