package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.weka.WekaFixtures.ANSWERS;
import static org.truefactor.weka.WekaFixtures.answers;
import static org.truefactor.weka.WekaFixtures.assertClose;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.holzinger;
import static org.truefactor.weka.WekaFixtures.items;
import static org.truefactor.weka.WekaFixtures.names;
import static org.truefactor.weka.WekaFixtures.values;
import static org.truefactor.weka.WekaFixtures.withGaps;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weka.core.Instances;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.Remove;
import weka.filters.unsupervised.attribute.ReplaceMissingValues;
import weka.filters.unsupervised.attribute.ReplaceMissingWithModel;

class ImputationTest {
    private static double squaredError(Instances filled, Instances truth) {
        return IntStream.range(0, truth.size())
                .mapToDouble(
                        i -> Math.pow(filled.get(i).value(i % 9) - truth.get(i).value(i % 9), 2))
                .sum();
    }

    private static void assertOnlyGapsChanged(Instances filled, Instances gappy) {
        assertThat(filled.equalHeadersMsg(gappy)).isNull();
        for (int i = 0; i < gappy.size(); i++) {
            for (int j = 0; j < gappy.numAttributes(); j++) {
                assertThat(filled.get(i).isMissing(j)).isFalse();
                if (!gappy.get(i).isMissing(j)) {
                    assertThat(filled.get(i).value(j)).isEqualTo(gappy.get(i).value(j));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-method \".FactorAnalysis -factors 3\"", "-method \".RobustPCA -components 3\""})
    void gapsAreFilledInPlaceAndBetterThanByMeans(String options) throws Exception {
        Instances gappy = withGaps(holzinger());
        Instances filled = filter(
                new ReplaceMissingWithModel(), options.replace("\".", "\"weka.filters.unsupervised.attribute."), gappy);
        assertOnlyGapsChanged(filled, gappy);
        assertThat(squaredError(filled, holzinger()))
                .isLessThan(squaredError(filter(new ReplaceMissingValues(), "", gappy), holzinger()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-levels never,rarely,sometimes,often",
                "-method \"weka.filters.unsupervised.attribute.LatentDiscreteAnalysis -components 2\""
            })
    void labelsAreFilledWithLabels(String options) throws Exception {
        List<String> declared = List.of("often", "never", "sometimes", "rarely");
        Instances gappy = withGaps(answers(ANSWERS, item -> declared));
        assertOnlyGapsChanged(filter(new ReplaceMissingWithModel(), options, gappy), gappy);
    }

    @Test
    void theClassKeepsItsGaps() throws Exception {
        Instances gappy = withGaps(items());
        gappy.setClassIndex(0);
        assertThat(filter(new ReplaceMissingWithModel(), "", gappy).get(0).classIsMissing())
                .isTrue();
    }

    /** The school is planted in the first three tests. Every fifth row's is hidden. */
    @Test
    void aNominalAttributeIsFilledFromTheRestOfItsRowInEveryBatch() throws Exception {
        Instances truth = holzinger();
        truth.forEach(row -> IntStream.range(0, 3).forEach(j -> row.setValue(j, row.value(j) + 8 * row.classValue())));
        truth.setClassIndex(-1);
        Instances gappy = withGaps(truth);
        IntStream.range(0, 60).forEach(i -> gappy.get(5 * i).setMissing(9));
        ReplaceMissingWithModel filter = new ReplaceMissingWithModel();

        Instances filled = filter(filter, "", gappy);

        assertOnlyGapsChanged(filled, gappy);
        assertThat(filled.attributeToDoubleArray(9)).isEqualTo(truth.attributeToDoubleArray(9));
        assertClose(values(Filter.useFilter(gappy, Filter.makeCopy(filter))), values(filled), 1e-9);
        assertThat(names(filter(filter, "-append", gappy)))
                .endsWith("x9_imputation", "school_imputation")
                .hasSize(20);
    }

    @Test
    void labelsOfUnknownOrderAreFilledAloneOrBesideANumber() throws Exception {
        Instances gappy =
                withGaps(answers(List.of("ja", "oft", "nie", "kaum"), item -> List.of("nie", "ja", "kaum", "oft")));
        Instances mixed = Instances.mergeInstances(gappy, filter(new Remove(), "-R 2-last", items()));

        assertOnlyGapsChanged(filter(new ReplaceMissingWithModel(), "", gappy), gappy);
        assertOnlyGapsChanged(filter(new ReplaceMissingWithModel(), "", mixed), mixed);
    }

    @Test
    void gapsThatNoModelFillsAreNamed() throws Exception {
        Instances gappy = withGaps(items());
        ReplaceMissingWithModel filter = new ReplaceMissingWithModel();

        filter(filter, "-R 2-9", gappy);

        assertThat(filter.diagnostics())
                .anyMatch(found -> found.warning() && found.message().contains("Gaps remain in x1"));
    }

    @Test
    void aRangeOnTheInnerFilterIsRefusedRatherThanIgnored() {
        assertThatThrownBy(() -> filter(
                        new ReplaceMissingWithModel(),
                        "-method \"weka.filters.unsupervised.attribute.FactorAnalysis -R 1-3\"",
                        items()))
                .hasMessageContaining("-R 1-3");
    }
}
