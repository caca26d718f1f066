package org.truefactor.internal.model;

import java.util.List;
import java.util.function.UnaryOperator;
import org.truefactor.internal.linalg.Vectors;

/** A weighted list of {@link LinearGaussian}s: a mixture's clusters, or a classifier's classes. Immutable. */
public final class GaussianMixture {
    private final double[] shares;
    private final double[] logShares;
    private final List<LinearGaussian> parts;

    /** Takes shares that sum to 1. One may be 0. */
    public GaussianMixture(double[] shares, List<LinearGaussian> parts) {
        this.shares = shares.clone();
        this.parts = List.copyOf(parts);
        logShares = Vectors.map(shares, Math::log);
    }

    public static GaussianMixture of(LinearGaussian only) {
        return new GaussianMixture(new double[] {1}, List.of(only));
    }

    public double[] shares() {
        return shares.clone();
    }

    public List<LinearGaussian> parts() {
        return parts;
    }

    public GaussianMixture map(UnaryOperator<LinearGaussian> change) {
        return new GaussianMixture(shares, parts.stream().map(change).toList());
    }

    /** A workspace that conditions on one row after another. Each thread needs its own. */
    public Membership membership() {
        return new Membership();
    }

    /** Replaces logarithms by probabilities that sum to 1, within a range, and returns the log of their old sum. */
    public static double normalise(double[] logs, int from, int to) {
        double top = Double.NEGATIVE_INFINITY;
        for (int g = from; g < to; g++) {
            top = Math.max(top, logs[g]);
        }
        double sum = 0;
        for (int g = from; g < to; g++) {
            double below = logs[g] - top;
            logs[g] = below == 0 ? 1 : Math.exp(below);
            sum += logs[g];
        }
        for (int g = from; g < to; g++) {
            logs[g] /= sum;
        }
        return sum == 1 ? top : top + Math.log(sum);
    }

    /** Bayes' rule over the parts, for one row's observed cells. */
    public final class Membership {
        private final RowPosterior[] posteriors =
                parts.stream().map(LinearGaussian::posterior).toArray(RowPosterior[]::new);
        private final double[] probabilities = new double[posteriors.length];
        private double logDensity;

        private Membership() {}

        public Membership given(double[] row) {
   for (RowPosterior posterior : posteriors) { posterior.given(row); }
   return weigh();
 }

 /** For a row of which most is missing. */
 public Membership given(int[] seen, double[] values) {
   for (RowPosterior posterior : posteriors) { posterior.given(seen, values); }
   return weigh();
 }

 private Membership weigh() {
   for (int g = 0; g < posteriors.length; g++) { probabilities[g] = logShares[g] + posteriors[g].logDensity(); }
   logDensity = normalise(probabilities, 0, probabilities.length);
   return this;
 }

        /** Each part's probability. The array is reused for the next row. */
        public double[] probabilities() {
            return probabilities;
        }

        public int likeliest() {
            return Vectors.indexOfLargest(probabilities);
        }

        public RowPosterior within(int part) {
            return posteriors[part];
        }

        public double logDensity() {
            return logDensity;
        }
    }
}
