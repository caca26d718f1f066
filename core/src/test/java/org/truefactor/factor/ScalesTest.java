package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.factor.Reference.said;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.Methods;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.statistics.Hierarchy;
import org.truefactor.statistics.ItemSummary;
import org.truefactor.statistics.Scale;
import org.truefactor.testing.Examples;

class ScalesTest {
    private static final Rows COMPLETE = Reference.completeBfi();
    private static final FactorResult FIVE = fa("factors", "5").analyse(COMPLETE.table());

    private static Scale agreeableness(FactorResult result) {
        return result.scales().stream()
                .filter(scale -> scale.items().get(0).name().equals("A1"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void itemAnalysisAgreesWithPsych() {
        Scale scale = agreeableness(FIVE);
        assertThat(scale.items()).extracting(Scale.Item::reversed).containsExactly(true, false, false, false, false);
        assertClose(
                new double[] {scale.alpha(), scale.ordinalAlpha()},
                Vectors.concat(vector("scale.alpha"), vector("scale.ordinalAlpha")),
                1e-5);
        assertClose(scale.items().stream().mapToDouble(Scale.Item::itemRest).toArray(), vector("scale.itemRest"), 1e-7);
        assertClose(
                scale.items().stream().mapToDouble(Scale.Item::alphaWithout).toArray(),
                vector("scale.alphaWithout"),
                1e-7);
    }

    @Test
    void itemsWithGapsAgreeWithR() {
        FactorResult result = fa("factors", "5").analyse(Examples.bfi().table());
        ItemSummary item = result.items().get(0);
        double[] counts =
                item.counts().values().stream().mapToDouble(count -> count).toArray();
        assertClose(
                Vectors.concat(new double[] {item.mean(), item.sd(), item.gaps()}, counts), vector("item.A1"), 1e-7);
        // R takes each pair's own standard deviations, and we each item's.
        assertThat(agreeableness(result).alpha()).isCloseTo(vector("scale.alpha.pairwise")[0], within(1e-3));
    }

    @Test
    void scaleMeansReverseItemsAndNeedHalfOfTheAnswers() {
        Model model = Methods.fromFields(Methods.toFields(FIVE.model()));
        int f = FIVE.scales().indexOf(agreeableness(FIVE));
        assertClose(
                Vectors.of(4, i -> model.apply(Output.SCALE_MEANS, COMPLETE.values()[i])[f]),
                vector("scale.means"),
                1e-12);
        double[] row = Vectors.filled(25, Double.NaN);
        row[0] = 1;
        row[1] = 5;
        assertThat(model.apply(Output.SCALE_MEANS, row)[f]).isNaN();
        row[2] = 4;
        assertThat(model.apply(Output.SCALE_MEANS, row)[f]).isEqualTo((6 + 5 + 4) / 3.0);
    }

    @Test
    void weakAndCrossLoadingItemsAreNamed() {
        double[][] rows = Examples.planted(2000, 10, 2, 0.7, 0, 1);
        double[][] noise = new Draws(2, 0).normals(rows.length, 1);
        for (int i = 0; i < rows.length; i++) {
            rows[i][8] += rows[i][9];
            rows[i][9] = noise[i][0];
        }
        FactorResult result = fa("factors", "2").analyse(Examples.table(rows));
        assertThat(result.weakItems()).containsExactly("v10");
        assertThat(result.crossLoadingItems()).containsExactly("v9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ml", "minres"})
    void omegaAgreesWithPsych(String extraction) {
        Hierarchy found = fa("factors", "5", "extraction", extraction, "hierarchy", "true")
                .analyse(COMPLETE.table())
                .hierarchy()
                .orElseThrow();
        assertClose(
                new double[] {found.omegaHierarchical(), found.omegaTotal(), found.ecv()},
                vector("omega." + extraction),
                1e-4);
    }

    @Test
    void schmidLeimanAgreesWithPsychAndKeepsTheCommunalities() {
        FactorResult result =
                fa("factors", "3", "hierarchy", "true").analyse(Reference.moments(matrix("thurstone"), 213));
        Hierarchy found = result.hierarchy().orElseThrow();
        assertClose(Matrices.column(found.loadings(), 0), vector("omega.thurstone.general"), 1e-4);
        assertClose(Arrays.stream(found.groupOmegas()).sorted().toArray(), vector("omega.thurstone.groups"), 1e-4);
        assertClose(
                Arrays.stream(found.loadings())
                        .mapToDouble(row -> Vectors.dot(row, row))
                        .toArray(),
                result.model().loadingTable().orElseThrow().communalities(),
                1e-5);
    }

    @Test
    void hierarchyNeedsCorrelatedFactors() {
        assertThatThrownBy(() -> fa("rotation", "varimax", "hierarchy", "true").fit(COMPLETE.table()))
                .hasMessageContaining("allows none");
        assertThatThrownBy(() -> fa("factors", "1", "hierarchy", "true").fit(COMPLETE.table()))
                .hasMessageContaining("at least 2 factors");
        assertThat(said(fa("factors", "2", "hierarchy", "true").fit(COMPLETE.table()), "second-order"))
                .contains("set equal");
    }
}
