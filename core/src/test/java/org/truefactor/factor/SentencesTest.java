package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.said;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.truefactor.data.Table;
import org.truefactor.internal.describe.FitText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.result.Report;
import org.truefactor.statistics.FitIndices;
import org.truefactor.testing.Examples;
import org.truefactor.text.Diagnostic;

class SentencesTest {
    @Test
    void fairRmseaDoesNotHideAPoorTli() {
        FitIndices test = new FitIndices(400, 200, 925, 230, 1, 300, 301);
        assertThat(FitText.verdict(test))
                .isEqualTo("The indices differ on the fit: RMSEA 0.058 is fair, but TLI 0.669 is poor.");
    }

    @Test
    void binaryItemsAreToldOfTetrachorics() {
        Table binary = Examples.table(Matrices.mapRows(
                Examples.planted(400, 6, 1, 0.7, 0, 1), row -> Vectors.map(row, x -> x > 0.3 ? 1 : 0)));
        assertThat(said(fa().fit(binary), "binary-items")).contains("tetrachoric");
        Report report = fa("correlation", "polychoric").analyse(binary).report();
        assertThat(report.methods()).contains("tetrachoric");
        assertThat(report.diagnostics()).extracting(Diagnostic::code).doesNotContain("binary-items");
    }

    @Test
    void methodsStateWeightsHeywoodCasesBootstrapAndRegressionScores() {
        double[][] rows = Examples.planted(300, 8, 2, 0.8, 0, 2);
        IntStream.range(0, 3).forEach(i -> Arrays.fill(rows[i], 1, 8, Double.NaN));
        Table table = Table.of(Examples.table(rows).schema(), rows, Vectors.of(300, i -> 1 + i % 2));
        String methods = fa("factors", "2", "scoring", "bartlett", "bootstrap", "40", "min-uniqueness", "0.45")
                .analyse(table)
                .report()
                .methods();
        assertThat(methods)
                .contains(
                        "300 rows with frequency weights (n = 450)",
                        "Heywood",
                        "40 bootstrap resamples",
                        "Regression scores replace Bartlett scores in 3 rows");
    }
}
