package org.truefactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.components.Ppca;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.result.Estimator;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;

class FilledValuesTest {
    /** A skewed level that is never negative, a count, a flag, three normal columns and a class. */
    private static double[][] rows() {
        double[][] latent = Examples.planted(300, 6, 1, 0.9, 0, 1);
        return Examples.withGaps(
                Matrices.of(300, 7, (i, j) -> switch (j) {
                    case 0 -> Math.max(0.01, latent[i][0] + 0.5);
                    case 1 -> Math.floor(3 * Math.exp(latent[i][1] / 2));
                    case 2 -> latent[i][2] > 0 ? 1 : 0;
                    case 6 -> i % 2;
                    default -> latent[i][j];
                }),
                0.15,
                1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fa", "pca", "ppca", "mixture", "classifier", "robust", "discrete"})
    void filledValuesArePossibleOnes(String method) {
        double[][] rows = rows();
        Schema schema = Schema.of(Stream.concat(
                        Column.numbered("v", 6).stream(), Stream.of(Column.nominal("kind", List.of("a", "b"))))
                .toList());
        Estimator<?> estimator = Methods.named(method).defaults();
        Settings settings = estimator.settings().with(method.equals("fa") ? "factors" : "components", "1");
        Model fitted = estimator
                .with(method.equals("mixture") ? settings.with("clusters", "1") : settings)
                .fit(Table.of(schema, rows));
        Model model = Methods.fromFields(Methods.toFields(fitted));
        double[][] rebuilt =
                Applier.of(model, schema, List.of(Output.RECONSTRUCTION)).apply(rows);
        double[][] filled =
                Applier.of(model, schema, List.of(Output.IMPUTATION)).apply(rows);
        assertThat(IntStream.range(0, 300).filter(i -> Double.isNaN(rows[i][0]) && rebuilt[i][0] < 0))
                .isNotEmpty();
        for (double[] row : filled) {
            assertThat(row[0]).isPositive();
            assertThat(row[1]).isNotNegative().isEqualTo(Math.rint(row[1]));
            assertThat(row[2]).isIn(0.0, 1.0);
        }
    }

    @Test
    void anExtremeRowIsFilledBeyondTheRangeThatWasSeen() {
        Planted planted = Planted.of(100, 6, 1, 0.01, 1);
        Model model = Ppca.defaults().withComponents(1).fit(planted.table());
        double[] row = Vectors.of(6, j -> j == 0 ? Double.NaN : j + 20 * planted.loadings()[j][0]);
        assertThat(model.apply(Output.IMPUTATION, row)[0]).isCloseTo(20 * planted.loadings()[0][0], within(0.1));
    }
}
