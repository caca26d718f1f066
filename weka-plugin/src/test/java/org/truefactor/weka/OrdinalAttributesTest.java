package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.weka.WekaFixtures.ANSWERS;
import static org.truefactor.weka.WekaFixtures.answers;
import static org.truefactor.weka.WekaFixtures.arff;
import static org.truefactor.weka.WekaFixtures.assertClose;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.values;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import weka.core.Instances;
import weka.filters.unsupervised.attribute.FactorAnalysis;
import weka.filters.unsupervised.attribute.PrincipalComponentAnalysis;

/** Labelled answers give the result of their codes, however Weka declared them. */
class OrdinalAttributesTest {
    private static double[][] scores(String options, Instances data) throws Exception {
        return values(filter(new PrincipalComponentAnalysis(), "-components 2 " + options, data));
    }

    /** As Weka declares the labels of a CSV file. */
    private static IntFunction<List<String>> shuffled(List<String> labels) {
        return item -> {
            List<String> order = new ArrayList<>(labels);
            Collections.rotate(order, item);
            return order;
        };
    }

    @Test
    void labelsKeepTheirDeclaredOrder() throws Exception {
        assertClose(scores("-ordinal", answers(ANSWERS, item -> ANSWERS)), scores("", answers(ANSWERS, null)), 1e-12);
    }

    @Test
    void numbersRiseWhateverTheirDeclaredOrder() throws Exception {
        List<String> numbers = List.of("8", "9", "10", "11");
        assertClose(scores("-ordinal", answers(numbers, shuffled(numbers))), scores("", answers(ANSWERS, null)), 1e-12);
    }

    @Test
    void anAnswerThatOneItemLacksKeepsItsPlace() throws Exception {
        String rows = "@data\n1,1\n2,3\n4,4\n4,2\n1,2\n";
        assertClose(
                scores("-ordinal", arff("@relation r\n@attribute a {4,1,2}\n@attribute b {1,3,4,2}\n" + rows)),
                scores("", arff("@relation r\n@attribute a numeric\n@attribute b numeric\n" + rows)),
                1e-12);
    }

    @Test
    void ordersThatDisagreeAreRefusedUntilOneIsGiven() throws Exception {
        Instances data = answers(ANSWERS, shuffled(ANSWERS));
        assertThatThrownBy(() -> scores("-ordinal -no-screen", data)).hasMessageContainingAll("q0 and q1", "'levels'");
        assertThatThrownBy(() -> scores("-levels never,rarely,often", data)).hasMessageContaining("sometimes");
        assertThatThrownBy(() -> scores("-levels low,high -no-screen", data)).hasMessageContaining("low and high");
        assertClose(scores("-levels never,rarely,sometimes,often", data), scores("", answers(ANSWERS, null)), 1e-12);
        assertClose(scores("", data), scores("", answers(ANSWERS, null)), 1e-12);
    }

    @Test
    void aStrayCommaInTheLevelsIsRefusedRatherThanCountedAsAnAnswer() throws Exception {
        Instances data = answers(ANSWERS, item -> ANSWERS);
        assertThatThrownBy(() -> scores("-levels never,,rarely,sometimes,often", data))
                .hasMessageContainingAll("'levels'", "never,,rarely");
    }

    @Test
    void anAttributeThatGainsALabelKeepsItsWeight() throws Exception {
        Instances data = answers(ANSWERS, item -> ANSWERS);
        data.setAttributeWeight(0, 0.5);
        Instances filled = filter(
                new PrincipalComponentAnalysis(),
                "-components 2 -output imputation -levels never,rarely,sometimes,often,always",
                data);
        assertThat(Attributes.labels(filled.attribute(0))).endsWith("always");
        assertThat(filled.attribute(0).weight()).isEqualTo(0.5);
    }

    @Test
    void polychoricFactorsDoNotDependOnTheDeclaration() throws Exception {
        String options = "-factors 3 -correlation polychoric ";
        assertClose(
                values(filter(
                        new FactorAnalysis(),
                        options + "-levels never,rarely,sometimes,often",
                        answers(ANSWERS, shuffled(ANSWERS)))),
                values(filter(new FactorAnalysis(), options + "-ordinal", answers(ANSWERS, item -> ANSWERS))),
                1e-12);
    }

    @Test
    void labelsAloneAreRefusedWithTheRemedy() {
        assertThatThrownBy(() -> scores("-no-screen", answers(ANSWERS, item -> ANSWERS)))
                .hasMessageContaining("'ordinal'");
    }

    @Test
    void aLastAnswerThatWekaTookForTheClassIsWarnedOf() throws Exception {
        Instances data = answers(ANSWERS, item -> ANSWERS);
        data.setClassIndex(8);
        FactorAnalysis filter = new FactorAnalysis();
        filter(filter, "-ordinal -factors 2", data);
        assertThat(filter.diagnostics())
                .anyMatch(found -> found.warning() && found.message().contains("being the class: q8"));
    }
}
