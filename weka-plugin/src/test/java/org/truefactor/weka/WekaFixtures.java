package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weka.attributeSelection.LatentDimensions;
import weka.classifiers.bayes.ClassDensity;
import weka.clusterers.LatentMixture;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instances;
import weka.core.OptionHandler;
import weka.core.Utils;
import weka.core.converters.ConverterUtils.DataSource;
import weka.datagenerators.clusterers.SampleSavedModel;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.ApplySavedModel;
import weka.filters.unsupervised.attribute.ConfirmatoryFactorAnalysis;
import weka.filters.unsupervised.attribute.FactorAnalysis;
import weka.filters.unsupervised.attribute.LatentDiscreteAnalysis;
import weka.filters.unsupervised.attribute.PrincipalComponentAnalysis;
import weka.filters.unsupervised.attribute.ProbabilisticPCA;
import weka.filters.unsupervised.attribute.ReplaceMissingWithModel;
import weka.filters.unsupervised.attribute.RobustPCA;

/** Data and schemes for the tests. */
final class WekaFixtures {
    static final Path HOLZINGER =
            Path.of("src/package/sample_data/holzinger.arff").toAbsolutePath();
    static final List<String> ANSWERS = List.of("never", "rarely", "sometimes", "often");

    private WekaFixtures() {}

    static Stream<MethodFilter> methodFilters() {
        return Stream.of(
                new FactorAnalysis(),
                new PrincipalComponentAnalysis(),
                new ProbabilisticPCA(),
                new RobustPCA(),
                new LatentDiscreteAnalysis());
    }

    static Stream<OptionHandler> schemes() {
        return Stream.concat(firstRelease(), Stream.of(new ConfirmatoryFactorAnalysis()));
    }

    /** The schemes of release 0.1.0. */
    static Stream<OptionHandler> firstRelease() {
        return Stream.concat(
                methodFilters(),
                Stream.of(
                        new ReplaceMissingWithModel(),
                        new ApplySavedModel(),
                        new LatentDimensions(),
                        new LatentMixture(),
                        new ClassDensity(),
                        new SampleSavedModel()));
    }

    /** x1 to x9, and school as the class. */
    static Instances holzinger() throws Exception {
        Instances data = DataSource.read(HOLZINGER.toString());
        data.setClassIndex(9);
        return data;
    }

    /** x1 to x9 alone, with no class. */
    static Instances items() throws Exception {
        return withoutClass(holzinger());
    }

    static Instances withoutClass(Instances data) {
        Instances copy = new Instances(data);
        copy.setClassIndex(-1);
        copy.deleteAttributeAt(data.classIndex());
        return copy;
    }

    /** Blanks one cell in every seventh row. */
    static Instances withGaps(Instances data) {
        Instances copy = new Instances(data);
        for (int i = 0; i < copy.size(); i += 7) {
            copy.get(i).setMissing(i % 9);
        }
        return copy;
    }

    /** The items cut into four answers; {@code labels} gives each item's declaration, and null makes it codes 0 to 3. */
    static Instances answers(List<String> meaning, IntFunction<List<String>> labels) throws Exception {
        Instances items = items();
        ArrayList<Attribute> attributes = new ArrayList<>();
        for (int j = 0; j < 9; j++) {
            attributes.add(labels == null ? new Attribute("q" + j) : new Attribute("q" + j, labels.apply(j)));
        }
        double[] means = IntStream.range(0, 9).mapToDouble(items::meanOrMode).toArray();
        Instances answers = new Instances("answers", attributes, 0);
        items.forEach(row -> answers.add(new DenseInstance(
                1,
                IntStream.range(0, 9)
                        .mapToDouble(j -> {
                            int code = (int) Math.max(0, Math.min(3, Math.floor(row.value(j) - means[j] + 2)));
                            return labels == null ? code : labels.apply(j).indexOf(meaning.get(code));
                        })
                        .toArray())));
        return answers;
    }

    static Instances arff(String text) throws IOException {
        return new Instances(new StringReader(text));
    }

    static <T extends OptionHandler> T with(T scheme, String options) throws Exception {
        scheme.setOptions(Utils.splitOptions(options));
        return scheme;
    }

    static Instances filter(Filter filter, String options, Instances data) throws Exception {
        with(filter, options).setInputFormat(data);
        return Filter.useFilter(data, filter);
    }

    static List<String> names(Instances data) {
        return Attributes.all(data).stream().map(Attribute::name).toList();
    }

    static double[][] values(Instances data) {
        return data.stream().map(weka.core.Instance::toDoubleArray).toArray(double[][]::new);
    }

    static void assertClose(double[][] actual, double[][] expected, double tolerance) {
        assertThat(actual).hasNumberOfRows(expected.length);
        for (int i = 0; i < expected.length; i++) {
            assertThat(actual[i]).as("row %d", i).containsExactly(expected[i], within(tolerance));
        }
    }
}
