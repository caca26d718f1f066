package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.truefactor.weka.WekaFixtures.assertClose;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.holzinger;
import static org.truefactor.weka.WekaFixtures.values;
import static org.truefactor.weka.WekaFixtures.withGaps;
import static org.truefactor.weka.WekaFixtures.withoutClass;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weka.attributeSelection.LatentDimensions;
import weka.classifiers.Classifier;
import weka.clusterers.Clusterer;
import weka.core.Instances;
import weka.core.OptionHandler;
import weka.core.SerializationHelper;
import weka.core.Utils;
import weka.datagenerators.DataGenerator;
import weka.filters.Filter;

/**
 * Schemes that release 0.1.0 saved must open in every later release. Each file holds a built scheme, then its options
 * and its result for the first rows of the Holzinger data with gaps, as they were when it was saved. Never rewrite one.
 */
class SavedSchemesTest {
    static double[][] result(Object scheme) throws Exception {
        Instances rows = new Instances(withGaps(holzinger()), 0, 8);
        if (scheme instanceof Filter filter) {
            return values(Filter.useFilter(rows, filter));
        } else if (scheme instanceof LatentDimensions transformer) {
            return values(transformer.transformedData(rows));
        } else if (scheme instanceof Classifier classifier) {
            return new double[][] {classifier.distributionForInstance(rows.get(0))};
        } else if (scheme instanceof Clusterer clusterer) {
            return new double[][] {
                clusterer.distributionForInstance(withoutClass(rows).get(0))
            };
        }
        return values(((DataGenerator) scheme).generateExamples());
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("org.truefactor.weka.WekaFixtures#firstRelease")
    void aSavedSchemeOpensAndGivesItsOldResult(OptionHandler kind) throws Exception {
        Object[] saved = SerializationHelper.readAll(
                "src/test/resources/saved/0.1.0/" + kind.getClass().getSimpleName() + ".model");
        assertThat(Utils.joinOptions(((OptionHandler) saved[0]).getOptions())).isEqualTo(saved[1]);
        assertClose(result(saved[0]), (double[][]) saved[2], 1e-6);

        ByteArrayOutputStream again = new ByteArrayOutputStream();
        SerializationHelper.write(again, saved[0]);
        assertThat(again.toString(StandardCharsets.ISO_8859_1))
                .as("no class of core or of a library is stored")
                .doesNotContainPattern("org[./](ejml|apache|jfree|truefactor[./](?!weka))");
    }
}
