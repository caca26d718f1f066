package org.truefactor.internal.assess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.FactorEstimator;
import org.truefactor.internal.extract.MaximumLikelihood;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.extract.UniquenessSearch;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.FactorCount;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.internal.scale.ScaleKeys;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Chart;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.NeighbouringSolution;

/** The solutions with other numbers of factors. Each starts from the chosen one, and is fitted at most once. */
public final class Neighbours {
    /** The chart starts at most this many levels above the chosen one. */
    private static final int MOST_BROADER = 6;

    private static final int MOST_LEVELS_TRIED = 3;

    private final FactorFit fit;
    private final Rotator oblimin;
    private final int chosen;
    private final Map<Integer, Solution> solutions = new ConcurrentHashMap<>();
    private final Map<Integer, Solution> likelihoodFits;
    private final Map<Integer, Optional<Rotated>> rotations = new ConcurrentHashMap<>();

    public Neighbours(FactorFit fit, Rotator oblimin) {
        this.fit = fit;
        this.oblimin = oblimin;
        chosen = fit.solution().factors();
        likelihoodFits = fit.estimator().likelihood().equals(fit.estimator()) ? solutions : new ConcurrentHashMap<>();
    }

    /** One factor fewer, the chosen number, one more, and any other number that the count found defensible. */
    public List<NeighbouringSolution> table() {
        requireMatrix();
        IntStream others = IntStream.concat(
                fit.count().stream().flatMapToInt(count -> count.runnerUp().stream()), otherLevel().stream());
        boolean testable = fit.estimator().validTest(chosen).isPresent();
        return IntStream.concat(IntStream.rangeClosed(chosen - 1, chosen + 1), others)
                .distinct()
                .sorted()
                .boxed()
                .flatMap(k -> rotated(k).map(rotated -> row(k, rotated, testable)).stream())
                .toList();
    }

    /**
     * A broader or finer number that is defensible too: the one that the count proposes or, where some of its factors
     * lack items of their own, one a little nearer to the chosen number.
     */
    public OptionalInt otherLevel() {
        return fit.count().filter(count -> hasMatrix()).stream()
                .flatMapToInt(count -> count.otherLevel().stream()
                        .flatMap(other -> IntStream.iterate(
                                other, k -> k != count.found(), k -> k + Integer.signum(count.found() - other))))
                .limit(MOST_LEVELS_TRIED)
                .filter(k -> rotated(k).filter(Neighbours::everyFactorHasItems).isPresent())
                .findFirst();
    }

    private static boolean everyFactorHasItems(Rotated rotated) {
        int[] homes = Arrays.stream(rotated.pattern())
                .mapToInt(row -> ScaleKeys.home(row, 0))
                .toArray();
        return IntStream.range(0, rotated.axes().length)
                .allMatch(f -> Arrays.stream(homes).filter(home -> home == f).count() >= 2);
    }

    /** How the factors split as their number grows (Goldberg 2006). Empty where there is no matrix, or one level. */
    public Optional<Chart> splits() {
        if (!hasMatrix()) {
            return Optional.empty();
        }
        List<Chart.Level> levels = new ArrayList<>();
        double[][] above = new double[0][];
        for (int k = Math.max(1, chosen - MOST_BROADER); k <= chosen + 2; k++) {
            Optional<Rotated> rotated = rotated(k);
            if (rotated.isPresent()) {
                double[][] weights = scoreWeights(rotated.get(), solution(k).uniquenesses());
                double[][] links =
                        above.length == 0 ? above : Products.timesTransposed(Products.times(above, matrix()), weights);
                levels.add(new Chart.Level(
                        Words.count(k, "factor"), leaders(rotated.get().pattern()), strongest(links), k == chosen));
                above = weights;
            }
        }
        return levels.size() < 2
                ? Optional.empty()
                : Optional.of(new Chart.Splits(
                        "How the factors split",
                        "Each row is an oblimin solution, and each factor bears the name of its strongest variable. An arrow is the correlation of two factors' scores.",
                        levels));
    }

    /** The BIC of k factors less that of the unrestricted model; infinite where one more is plainly too many. */
    double bic(int k) {
        return k > chosen && hopeless(likelihoodFit(k - 1)) ? Double.POSITIVE_INFINITY : test(k).relativeBic();
    }

    private NeighbouringSolution row(int k, Rotated rotated, boolean testable) {
        double[][] pattern = rotated.pattern();
        int p = pattern.length;
        double[] variances = Matrices.diagonal(Products.transposedTimes(pattern, rotated.structure()));
        int[] weakest = fit.data().schema().where(j -> ScaleKeys.home(pattern[j], 0) == k - 1);
        return new NeighbouringSolution(
                k,
                Vectors.sum(variances) / p,
                Assessment.residuals(sample(), solution(k)).srmr(),
                testable ? Optional.of(test(k)) : Optional.empty(),
                variances[k - 1] / p,
                fit.data().schema().select(weakest).names());
    }

    /** Empty where the data do not hold so many factors. */
    private Optional<Rotated> rotated(int k) {
        return rotations.computeIfAbsent(k, this::rotate);
    }

    private Optional<Rotated> rotate(int k) {
        if (k < 1 || k > FactorCount.most(fit.data()) || solution(k).factorsInUse() < k) {
            return Optional.empty();
        }
        try {
            return Optional.of(oblimin.rotate(Rotated.conventional(solution(k).loadings())));
        } catch (Refusal collapsed) {
            return Optional.empty();
        }
    }

    private Solution solution(int k) {
        return solutions.computeIfAbsent(k, factors -> near(fit.estimator(), k));
    }

    private Solution likelihoodFit(int k) {
        return likelihoodFits.computeIfAbsent(k, factors -> near(fit.estimator().likelihood(), k));
    }

    private Solution near(FactorEstimator estimator, int k) {
        return estimator.near(
                new UniquenessSearch(sample(), k, fit.bound()),
                estimator.extract(chosen).uniquenesses());
    }

    private FitIndices test(int k) {
        return MaximumLikelihood.likelihoodRatio(
                likelihoodFit(k), fit.correlations().effectiveRows());
    }

    /** Among many variables a further factor hardly moves Psi, so the next eigenvalue shows what it would gain. */
    private boolean hopeless(Solution fewer) {
        int p = sample().size();
        int k = fewer.factors();
        if (p <= FactorCount.MOST_SCORED) {
            return false;
        }
        double n = fit.correlations().effectiveRows();
        double[] scale = Vectors.of(p, j -> sample().scale()[j] / Math.sqrt(fewer.uniquenesses()[j]));
        double theta = Math.max(1, sample().covariance().spectrum(scale).values(k + 1)[k]);
        return 1.5 * n * (theta - 1 - Math.log(theta)) < (p - k) * Math.log(n);
    }

    /** The regression weights, one row per factor, scaled so that the scores have variance 1. */
    private double[][] scoreWeights(Rotated rotated, double[] uniquenesses) {
        double[][] weighted = Matrices.scaleRows(rotated.unrotated(), Vectors.reciprocals(uniquenesses));
        double[][] information = Products.transposedTimes(weighted, rotated.unrotated());
        double[][] posterior = Matrices.inverse(
                        Matrices.plusDiagonal(information, Vectors.filled(information.length, 1)))
                .orElseThrow();
        return Matrices.mapRows(
                Products.timesTransposed(Products.times(rotated.axes(), posterior), weighted),
                row -> Vectors.scaled(row, 1 / Math.sqrt(Vectors.dot(row, Products.times(matrix(), row)))));
    }

    /** Keeps each factor's strongest link upwards and downwards. Correlated factors would otherwise all be joined. */
    private static double[][] strongest(double[][] links) {
        double[] upwards = Arrays.stream(Matrices.transpose(links))
                .mapToDouble(Vectors::maxAbs)
                .toArray();
        return Matrices.mapRows(
                links,
                row -> Vectors.of(
                        row.length,
                        f -> Math.abs(row[f]) >= Math.min(upwards[f], Vectors.maxAbs(row)) ? row[f] : Double.NaN));
    }

    private List<String> leaders(double[][] pattern) {
        return Arrays.stream(Matrices.transpose(pattern))
                .map(column -> fit.data()
                        .schema()
                        .column(Vectors.indexOfLargest(Vectors.map(column, Math::abs)))
                        .name())
                .toList();
    }

    private SampleCorrelations sample() {
        return fit.correlations().sample();
    }

    private double[][] matrix() {
        return sample().matrix().orElseThrow();
    }

    private boolean hasMatrix() {
        return sample().size() <= FactorCount.MOST_SCORED
                && !sample().wide()
                && !fit.correlations().lacksEmCovariance();
    }

    private void requireMatrix() {
        if (!hasMatrix()) {
            throw new Refusal(
                    Refusal.Code.NOT_ESTIMABLE,
                    "The neighbouring solutions are left out: they need an estimate of the whole correlation matrix, of at most "
                            + FactorCount.MOST_SCORED + " variables.");
        }
    }
}
