package org.truefactor.internal.assess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.extract.UniquenessSearch;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.Hierarchy;
import org.truefactor.text.Diagnostic;

/** Finds the general factor behind correlated ones, and splits each loading between the two, as psych's omega does. */
public record SchmidLeiman(Hierarchy hierarchy, List<Diagnostic> notes) {
    private static final String OPTION = "hierarchy";

    /** The second-order factor is extracted by maximum likelihood if asked, and otherwise by minres. */
    public static SchmidLeiman of(FactorFit fit, boolean likelihood, long seed) {
        double[][] pattern = fit.rotated().pattern();
        int k = fit.solution().factors();
        if (fit.hasGeneralFactor()) {
            return new SchmidLeiman(hierarchy(fit, new double[0], pattern), List.of());
        } else if (k < 2) {
            throw Refusal.ofOption(
                    OPTION,
                    "A second-order factor needs at least 2 factors under it, not " + k
                            + ". Set 'factors' to 3 or more.");
        } else if (!fit.rotated().oblique()) {
            throw Refusal.ofOption(
                    OPTION,
                    "A second-order factor explains the correlations among factors, and this rotation allows none. Set 'rotation' to oblimin, geomin, promax or target.");
        }
        List<Diagnostic> notes = new ArrayList<>();
        double[] unsigned = secondOrder(fit, likelihood, seed, notes);
        double[] gamma = Vectors.scaled(unsigned, Vectors.conventionalSign(Products.times(pattern, unsigned)));
        double[] left = Vectors.map(gamma, g -> Math.sqrt(Math.max(0, 1 - g * g)));
        double[][] loadings = Matrices.mapRows(
                pattern, row -> Vectors.concat(new double[] {Vectors.dot(row, gamma)}, Vectors.times(row, left)));
        return new SchmidLeiman(hierarchy(fit, gamma, loadings), notes);
    }

    private static double[] secondOrder(FactorFit fit, boolean likelihood, long seed, List<Diagnostic> notes) {
        double[][] phi = fit.rotated().correlations();
        int k = phi.length;
        if (k == 2) {
            notes.add(
                    warning(
                            "Two factors cannot identify a second-order factor, so their loadings on it were set equal. Omega hierarchical rests on that assumption."));
            double root = Math.sqrt(Math.abs(phi[0][1]));
            return new double[] {root, Math.copySign(root, phi[0][1])};
        }
        SampleCorrelations sample = SampleCorrelations.of(
                phi, new double[k], Vectors.filled(k, 1), fit.data().n());
        UniquenessSearch search = new UniquenessSearch(sample, 1, fit.bound());
        Solution solution = likelihood ? search.likelihood(seed) : search.leastSquares(seed);
        if (!solution.converged() || solution.atBound(fit.bound()).length > 0) {
            notes.add(
                    warning(
                            "The second-order fit is improper: the general factor coincides with one of the factors under it. Do not report omega hierarchical from it."));
        }
        return Matrices.column(solution.loadings(), 0);
    }

    private static Hierarchy hierarchy(FactorFit fit, double[] gamma, double[][] loadings) {
        double[][] columns = Matrices.transpose(loadings);
        int[] homes = Arrays.stream(loadings)
                .mapToInt(row -> Vectors.indexOfLargest(Vectors.map(row, Math::abs), 1, row.length))
                .toArray();
        double[][] keys = Matrices.of(
                columns.length, loadings.length, (f, j) -> f == 0 || homes[j] == f ? (columns[0][j] < 0 ? -1 : 1) : 0);
        double[][] covariances = fit.correlations().sample().operator().times().apply(keys);
        double[] omegas = Vectors.of(
                keys.length, f -> Math.pow(Vectors.dot(keys[f], columns[f]), 2) / Vectors.dot(keys[f], covariances[f]));
        double[] squares = Vectors.of(columns.length, f -> Vectors.dot(columns[f], columns[f]));
        return new Hierarchy(
                gamma,
                loadings,
                omegas[0],
                1 - Vectors.sum(fit.solution().uniquenesses()) / Vectors.dot(keys[0], covariances[0]),
                squares[0] / Vectors.sum(squares),
                Arrays.copyOfRange(omegas, 1, omegas.length));
    }

    private static Diagnostic warning(String message) {
        return Diagnostic.warning("second-order", message).withOption(OPTION);
    }
}
