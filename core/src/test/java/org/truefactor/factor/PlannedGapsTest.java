package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.said;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.testing.Examples;

/** Split questionnaires and skip logic, against the planted model: three factors, with loadings of 0.7. */
class PlannedGapsTest {
    @ParameterizedTest
    @CsvSource({"6, 0", "6, 10", "3, 0"})
    void formsAreLinkedByTheirAnchors(int anchors, int shared) {
        FactorResult result = fa().analyse(forms(anchors, shared));
        assertThat(result.model().dimensions()).isEqualTo(3);
        assertClose(result.model().uniquenesses(), Vectors.filled(12 + anchors, 0.51), 0.1);
        assertThat(result.residuals().srmr()).isLessThan(shared == 0 ? 0.03 : 0.2);
        assertThat(said(result.model(), "weak-link")).isEmpty();
    }

    @Test
    void formsOfAnswerScalesGetAWholeReport() {
        double[][] answers = Matrices.mapRows(
                Rows.of(forms(6, 0)).values(),
                row -> Vectors.map(row, x -> Math.rint(3 + Math.max(-2, Math.min(2, x)))));
        assertClose(
                Reference.numbers(fa().analyse(Examples.table(answers)).report(), "dimensions"), new double[] {3}, 0);
    }

    @Test
    void formsThatLackAnAnchorForSomeFactorAreRefusedOrDoubted() {
        assertThatThrownBy(() -> fa("factors", "3").fit(forms(2, 0)))
                .hasMessageContaining("do not measure all 3 factors");
        assertThatThrownBy(() -> fa().fit(forms(1, 0))).hasMessageContaining("Analyse each form apart");
        assertThat(said(fa("factors", "3").fit(forms(0, 12)), "weak-link")).isNotEmpty();
    }

    @Test
    void skipLogicLeavesThePolychoricSolutionAsItWas() {
        double[][] answers = Matrices.mapRows(
                responses(12_000, 9), row -> Vectors.map(row, x -> Math.rint(Math.max(-2, Math.min(2, x)))));
        FactorAnalysis polychoric = fa("factors", "3", "correlation", "polychoric");
        FactorModel whole = polychoric.fit(Examples.table(answers));
        double[] respondent = answers[0].clone();
        Arrays.stream(answers).filter(row -> row[0] < 0).forEach(row -> {
            row[3] = Double.NaN;
            row[6] = Double.NaN;
        });
        FactorModel skipped = polychoric.fit(Examples.table(answers));
        assertClose(skipped.uniquenesses(), whole.uniquenesses(), 0.04);
        assertThat(Vectors.sum(skipped.scores(respondent)))
                .isCloseTo(Vectors.sum(whole.scores(respondent)), Offset.offset(0.06));
        assertThat(said(skipped, "skip-logic")).contains("v4 and v7", "depends on v1", "corrected");
        assertThat(said(
                        polychoric
                                .with(FactorAnalysis.MISSING, Missing.PAIRWISE)
                                .fit(Examples.table(answers)),
                        "skip-logic"))
                .contains("biased");
    }

    /** Two forms of six items each, around the anchors. The first rows answer both. */
    private static Table forms(int anchors, int shared) {
        double[][] values = responses(3000, 12 + anchors);
        for (int i = shared; i < values.length; i++) {
            int from = i % 2 == 0 ? 0 : 6 + anchors;
            Arrays.fill(values[i], from, from + 6, Double.NaN);
        }
        return Examples.table(values);
    }

    /** Item j measures factor j mod 3, and the factors correlate 0.3. */
    private static double[][] responses(int n, int p) {
        Draws draws = new Draws(7, 0);
        double[][] common = draws.normals(n, 4);
        return Matrices.of(
                n,
                p,
                (i, j) -> 0.7 * (Math.sqrt(0.3) * common[i][3] + Math.sqrt(0.7) * common[i][j % 3])
                        + Math.sqrt(0.51) * draws.normal());
    }
}
