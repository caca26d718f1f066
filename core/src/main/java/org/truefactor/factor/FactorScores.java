package org.truefactor.factor;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.assess.OrdinalScores;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.linalg.AffineMap;
import org.truefactor.internal.linalg.Cholesky;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/**
 * Estimates a row's factor scores. A complete row is multiplied by fixed weights, which come from the sample's own
 * correlations where those can be inverted, as in R and SPSS. A row with gaps is scored by the same rule from the
 * model's correlations among what it answered.
 *
 * @param weights p by k, for standardised values
 * @param margins empty for Pearson correlations
 */
record FactorScores(Scoring scoring, double[][] weights, double[] determinacy, List<Margin> margins) {
    /** Answers that hold less than this share of a complete row's information about some factor cannot determine it. */
    private static final double LEAST_INFORMATION = 0.02;

    static FactorScores of(FactorFit fit, Extraction extraction, Scoring scoring, boolean spss) {
        Solution solution = fit.solution();
        Rotated rotated = fit.rotated();
        List<Margin> margins = fit.correlations().margins();
        if (solution.factors() == 0) {
            return new FactorScores(scoring, rotated.unrotated(), new double[0], margins);
        }
        double[][] loadings = Matrices.transpose(rotated.unrotated());
        double[][] byNoise = Matrices.scaleColumns(loadings, Vectors.reciprocals(solution.uniquenesses()));
        double[][] information = Products.timesTransposed(byNoise, loadings);
        // At the likelihood's maximum, the sample and the model give the same sums.
        boolean byModel =
                extraction == Extraction.ML || fit.correlations().kind() == CorrelationEstimate.Kind.POLYCHORIC;
        Optional<Sums> bySample =
                byModel ? Optional.empty() : sampleSums(solution.sample(), scoring, loadings, byNoise);
        Sums sums = bySample.orElseGet(() -> {
            double[][] covariance = Eigen.apply(information, value -> 1 / (1 + value));
            return new Sums(
                    scoring.weighsByNoise() ? byNoise : Products.times(covariance, byNoise),
                    slopes(scoring, information),
                    spread(scoring, information));
        });
        double[][] mix = scoring.mix(rotated, sums.slopes(), sums.spread())
                .orElseThrow(() -> new Refusal(
                                Refusal.Code.NOT_ESTIMABLE,
                                "A factor is too weak for " + scoring.title()
                                        + " scores. Ask for fewer factors, or set 'scoring' to regression.")
                        .withOption("scoring"));
        double[][] withFactors = Products.transposedTimes(mix, Products.timesTransposed(sums.slopes(), rotated.axes()));
        double[][] amongScores = Products.transposedTimes(mix, Products.times(sums.spread(), mix));
        // SPSS standardises with n - 1.
        double divisor = spss ? Math.sqrt(1 - 1 / fit.data().n()) : 1;
        double[][] weights = Matrices.transpose(
                Matrices.mapRows(Products.transposedTimes(mix, sums.weights()), row -> Vectors.scaled(row, divisor)));
        return new FactorScores(
                scoring,
                weights,
                Vectors.of(mix.length, f -> Math.min(1, withFactors[f][f] / Math.sqrt(amongScores[f][f]))),
                margins);
    }

    /** The k sums of {@link Scoring}: their weights as rows, their regression on the factors, and their covariance. */
    private record Sums(double[][] weights, double[][] slopes, double[][] spread) {}

    /** Empty where the sample cannot serve: it has no inverse, or would let the scores explain more than all of a factor. */
    private static Optional<Sums> sampleSums(
            SampleCorrelations sample, Scoring scoring, double[][] loadings, double[][] byNoise) {
        return sample.root().flatMap(root -> {
            double[][] bySample = Matrices.mapRows(loadings, root::solve);
            double[][] explained = Products.timesTransposed(bySample, loadings);
            if (Eigen.of(explained).values()[0] >= 1) {
                return Optional.empty();
            }
            return Optional.of(
                    scoring.weighsByNoise()
                            ? new Sums(
                                    byNoise,
                                    Products.timesTransposed(byNoise, loadings),
                                    Products.timesTransposed(
                                            sample.operator().times().apply(byNoise), byNoise))
                            : new Sums(bySample, explained, explained));
        });
    }

    private static double[][] slopes(Scoring scoring, double[][] information) {
        return scoring.weighsByNoise() ? information : Eigen.apply(information, value -> value / (1 + value));
    }

    private static double[][] spread(Scoring scoring, double[][] information) {
        return Eigen.apply(information, value -> scoring.weighsByNoise() ? value * (1 + value) : value / (1 + value));
    }

    /** The function from raw rows to scores, under the model of the standardised variables. */
    UnaryOperator<double[][]> function(double[] means, double[] units, LinearGaussian standardized, Rotated rotated) {
        double[] scales = Vectors.reciprocals(units);
        boolean modal = scoring == Scoring.REGRESSION && margins.stream().anyMatch(Margin::isOrdinal);
        OrdinalScores ordinal = modal ? new OrdinalScores(standardized, margins) : null;
        double[][] axes = rotated.axes();
        double[][] fullRoot = inverseRoot(standardized);
        AffineMap complete = new AffineMap(means, Matrices.scaleRows(weights, scales));
        return rows -> {
            double[][] scaled = margins.isEmpty() ? rows : Matrices.mapRows(rows, this::onScale);
            double[][] scores = complete.apply(scaled);
            RowPosterior posterior = standardized.posterior();
            for (int i = 0; i < rows.length; i++) {
                if (ordinal == null && Vectors.finite(scores[i])) {
                    continue;
                }
                double[] values = Vectors.standardized(scaled[i], means, scales);
                if (posterior.given(values).observed() == 0) {
                    Arrays.fill(scores[i], Double.NaN);
                } else if (ordinal != null) {
                    scores[i] = Products.times(axes, ordinal.mode(rows[i], values, posterior.mean()));
                } else {
                    scores[i] = byRule(posterior, rotated, fullRoot)
                            .orElseGet(() -> Products.times(axes, posterior.mean()));
                }
            }
            return scores;
        };
    }

    /** Empty for regression scores, which are the posterior mean, and for answers that leave a factor undetermined. */
    private Optional<double[]> byRule(RowPosterior posterior, Rotated rotated, double[][] fullRoot) {
        if (scoring == Scoring.REGRESSION) {
            return Optional.empty();
        }
        double[][] precision = Matrices.inverse(posterior.covariance()).orElseThrow();
        double[][] information = information(precision);
        if (!determines(information, fullRoot)) {
            return Optional.empty();
        }
        double[] sums = scoring.weighsByNoise() ? Products.times(precision, posterior.mean()) : posterior.mean();
        return scoring.mix(rotated, slopes(scoring, information), spread(scoring, information))
                .map(mix -> Products.times(Matrices.transpose(mix), sums));
    }

    /** Counts the fitted rows that get regression scores in place of those that were asked for. */
    List<Diagnostic> notes(FactorFit fit) {
        if (scoring == Scoring.REGRESSION || !fit.data().hasGaps() || determinacy.length == 0) {
            return List.of();
        }
        LinearGaussian standardized = fit.solution().standardized();
        double[][] fullRoot = inverseRoot(standardized);
        long rows = fit.data()
                .incomplete()
                .aggregate(
                        block -> {
                            RowPosterior posterior = standardized.posterior();
                            return Arrays.stream(block.values())
                                    .map(row -> Matrices.inverse(
                                                    posterior.given(row).covariance())
                                            .orElseThrow())
                                    .filter(precision -> !determines(information(precision), fullRoot))
                                    .count();
                        },
                        Long::sum);
        String message = "Regression scores replace " + scoring.title() + " scores in "
                + Words.count((double) rows, "row") + " whose few answers leave some factor undetermined.";
        return rows == 0
                ? List.of()
                : List.of(Diagnostic.note("regression-scores", message).withOption("scoring"));
    }

    /** The inverse root of a complete row's information. */
    private static double[][] inverseRoot(LinearGaussian standardized) {
        double[][] whitened = Matrices.scaleRows(standardized.loadings(), Vectors.reciprocals(standardized.noiseSd()));
        return Eigen.apply(Products.gram(whitened), value -> 1 / Math.sqrt(Math.max(1e-12, value)));
    }

    private static double[][] information(double[][] precision) {
        return Matrices.plusDiagonal(precision, Vectors.filled(precision.length, -1));
    }

    private static boolean determines(double[][] information, double[][] fullRoot) {
        return Cholesky.of(Products.times(fullRoot, Products.times(information, fullRoot)), -LEAST_INFORMATION)
                .isPresent();
    }

    private double[] onScale(double[] row) {
        return Vectors.of(row.length, j -> margins.get(j).score(row[j]));
    }

    /** The method, for a sentence. */
    String description() {
        if (margins.stream().anyMatch(Margin::isOrdinal)) {
            return scoring == Scoring.REGRESSION
                    ? "the posterior mode of the factors given the ordered answers (empirical Bayes)"
                    : "the " + scoring.title() + " method, on the mean normal response behind each answer";
        }
        return "the " + scoring.title() + " method" + (margins.isEmpty() ? "" : ", on ranks");
    }

    Fields toFields() {
        return Fields.builder()
                .put("method", FactorAnalysis.SCORING.format(scoring))
                .put("weights", weights)
                .put("determinacy", determinacy)
                .put("margins", margins.stream().map(Margin::toFields).toList())
                .build();
    }

    static FactorScores fromFields(Fields fields, int p, int k) {
        List<Margin> margins =
                fields.list("margins").stream().map(Margin::fromFields).toList();
        Fields.require(margins.isEmpty() || margins.size() == p, "margins", "empty, or one for each variable");
        return new FactorScores(
                FactorAnalysis.SCORING.parse(fields.text("method")).orElseThrow(),
                fields.matrix("weights", p, k),
                fields.vector("determinacy", k),
                margins);
    }
}
