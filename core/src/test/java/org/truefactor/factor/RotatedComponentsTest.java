package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.truefactor.Methods;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaModel;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Model;
import org.truefactor.result.Analysis;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.testing.Examples;

class RotatedComponentsTest {
    private static final Rows HOLZINGER = Examples.holzinger();

    @Test
    void spssPresetGivesKaisersComponentsOfTheCompleteRows() {
        Analysis<PcaModel> analysis = Pca.defaults()
                .with(Pca.PRESET, Preset.SPSS)
                .with(Pca.ROTATION, Rotation.VARIMAX)
                .analyse(Examples.bfi().table());
        assertClose(analysis.model().loadings(), matrix("components.varimax"), 1e-5);
        assertThat(analysis.report().methods())
                .contains("Principal component", "varimax with Kaiser normalisation", "listwise")
                .doesNotContain("factor");
    }

    @Test
    void obliqueComponentsAndTheirScoresAgreeWithPsychAfterSaving() {
        Model model = Methods.fromFields(Methods.toFields(Pca.defaults()
                .withComponents(3)
                .with(Pca.ROTATION, Rotation.OBLIMIN)
                .fit(HOLZINGER.table())));
        assertClose(model.loadingTable().orElseThrow().pattern(), matrix("components.oblimin.loadings"), 1e-5);
        assertClose(model.loadingTable().orElseThrow().correlations(), matrix("components.oblimin.phi"), 1e-5);
        assertClose(
                Matrices.mapRows(Arrays.copyOf(HOLZINGER.values(), 4), model::scores),
                matrix("components.oblimin.scores"),
                1e-5);
    }

    @Test
    void rotationOfCovariancesDoesNotDependOnACommonUnit() {
        Pca pca = Pca.defaults().withComponents(3).with(Pca.STANDARDIZE, false).with(Pca.ROTATION, Rotation.GEOMIN);
        double[][] tiny = pca.fit(
                        Examples.table(Matrices.mapRows(HOLZINGER.values(), row -> Vectors.scaled(row, 1e-6))))
                .loadings();
        assertClose(
                Matrices.mapRows(tiny, row -> Vectors.scaled(row, 1e6)),
                pca.fit(HOLZINGER.table()).loadings(),
                1e-6);
    }

    @Test
    void flippingUnrotatedComponentsKeepsTheirScale() {
        Pca pca = Pca.defaults().withComponents(2);
        double[] row = HOLZINGER.values()[0];
        assertClose(
                pca.with(RotationOptions.FLIP, "2").fit(HOLZINGER.table()).scores(row),
                Vectors.times(pca.fit(HOLZINGER.table()).scores(row), new double[] {1, -1}),
                1e-12);
    }
}
