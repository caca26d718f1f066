package org.truefactor.discrete;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.EStep;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.retain.HillClimb;
import org.truefactor.internal.run.Draws;
import org.truefactor.run.Job;

/** Hides a tenth of a table's cells, to see how well a model of the rest predicts them. */
final class CellHoldout {
    private static final double SHARE = 0.1;

    /** A small table hides more, up to a quarter, to have about this many cells to judge by. */
    private static final double WANTED = 1500;

    private final OneHotCoding layout;
    private final Rows rows;
    private final Rows visible;
    private final Map<Integer, Scores> scores = new HashMap<>();

    /**
     * Weighted totals over the hidden cells.
     *
     * @param answers the hidden cells of columns with levels, of which {@code right} were the most probable level
     */
    record Scores(double logLikelihood, double cells, double answers, double right) {}

    CellHoldout(OneHotCoding layout, Rows rows, long seed) {
        this.layout = layout;
        this.rows = rows;
        double share = Math.max(
                SHARE, Math.min(0.25, WANTED / rows.count() / rows.schema().size()));
        Draws draws = new Draws(seed, 0);
        visible = new Rows(
                rows.schema(),
                Matrices.mapRows(
                        rows.values(),
                        row -> Vectors.map(row, value -> draws.source().nextDouble() < share ? Double.NaN : value)),
                rows.weights());
    }

    /** Walks up from 1. Each component must earn a little, as one that has shrunk to nothing scores the same. */
    Dimension choose(int most) {
        HillClimb climb = HillClimb.from(
                1, Math.min(1, most), most, 2, k -> at(k).logLikelihood() - k * (1 + at(k).cells() / 1000));
        return new Dimension(climb.best(), Dimension.Rule.HELD_OUT_CELLS, climb.scores(1));
    }

    /** With k = 0, the scores of each column's own distribution. */
    synchronized Scores at(int k) {
        return scores.computeIfAbsent(
                k,
                count -> Job.quietly(() -> score(
                        DiscreteEm.of(layout, visible, count, DiscreteEm.SEARCH).gaussian())));
    }

    private Scores score(LinearGaussian model) {
        double[] noiseSd = model.noiseSd();
        double[] totals = new double[4];
        EStep.runs(rows.count(), 500.0 * layout.size(), 1, (from, to) -> {
                    SoftmaxRow softmax = new SoftmaxRow(layout, model, 0);
                    double[] sums = new double[totals.length];
                    for (int i = from; i < to; i++) {
                        Job.check();
                        add(i, model, noiseSd, softmax.given(visible.values()[i], 1e-3), sums);
                    }
                    return sums;
                })
                .forEach(sums -> Vectors.addScaled(totals, 1, sums));
        return new Scores(totals[0], totals[1], totals[2], totals[3]);
    }

    private void add(int i, LinearGaussian model, double[] noiseSd, RowPosterior z, double[] sums) {
        double[] expected = model.expected(z.mean());
        double weight = rows.weights()[i];
        for (int j : Vectors.gaps(visible.values()[i])) {
            double value = rows.values()[i][j];
            int from = layout.start(j);
            if (Double.isNaN(value)) {
                continue;
            }
            sums[1] += weight;
            if (layout.hasLevels(j)) {
                int answer = from + (int) value;
                double logit = expected[answer];
                sums[0] += weight * (logit - GaussianMixture.normalise(expected, from, layout.end(j)));
                sums[2] += weight;
                sums[3] += Vectors.indexOfLargest(expected, from, layout.end(j)) == answer ? weight : 0;
            } else {
                sums[0] += weight
                        * NormalDistribution.of(expected[from], noiseSd[from] * z.predictiveSd(from))
                                .logDensity(value);
            }
        }
    }
}
