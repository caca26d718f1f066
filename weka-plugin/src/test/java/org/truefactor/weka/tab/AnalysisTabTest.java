package org.truefactor.weka.tab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.weka.Choices;
import weka.core.Attribute;
import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;

class AnalysisTabTest {
    private static Instances items() throws Exception {
        Instances data = DataSource.read("src/package/sample_data/holzinger.arff");
        data.deleteAttributeAt(9);
        return data;
    }

    /** The variables that Start analyses, which must be those that the ticks showed. */
    private static List<String> analysed(Instances data, int classIndex) {
        data.setClassIndex(classIndex);
        AnalysisRequest request = new AnalysisRequest(data, FactorAnalysis.METHOD, new Choices(), List.of(), Set.of());
        List<String> names =
                request.analyse().model().orElseThrow().info().variables().names();
        assertThat(request.preview().variables().names()).isEqualTo(names);
        return names;
    }

    @Test
    void theTabIsBuiltBeforeThereIsAnyData() {
        assertThat(new FactorAnalysisPanel().okToBeActive()).isFalse();
    }

    @Test
    void aLastItemIsAnalysedButAChosenClassIsNot() throws Exception {
        assertThat(analysed(items(), 8)).hasSize(9);
        assertThat(analysed(items(), 4)).hasSize(8).doesNotContain("x5");
    }

    @Test
    void aNumericOutcomeStaysOutOfTheScores() throws Exception {
        Instances data = items();
        Random random = new Random(1);
        data.insertAttributeAt(new Attribute("price"), 9);
        data.forEach(row -> row.setValue(9, 40 * (row.value(0) + row.value(4) + random.nextGaussian())));

        assertThat(analysed(data, 9)).hasSize(9).doesNotContain("price");
    }
}
