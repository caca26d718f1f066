package org.truefactor.internal.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.truefactor.components.Pca;
import org.truefactor.components.PpcaResult;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.model.Model;
import org.truefactor.option.Option;

/**
 * One method's solution on the footing of the factor analysis: standardised, turned towards the factors by an orthogonal
 * Procrustes rotation and then given the factors' own rotation. What still differs is due to the method.
 *
 * @param mainLoadings each variable's loading on its main factor, with the sign that makes the factor's positive
 * @param inflation by what share the main loadings exceed those of factor analysis
 * @param difference the largest difference from a loading of factor analysis
 * @param residuals observed less implied correlations, with NaN on the diagonal; empty for wide data
 */
public record AlignedSolution(
        Family family,
        boolean converged,
        double[][] loadings,
        double[] mainLoadings,
        double[] communalities,
        double inflation,
        double difference,
        Optional<double[][]> residuals) {
    /** The methods that are compared. */
    public enum Family {
        PCA,
        PPCA,
        FA
    }

    static List<AlignedSolution> of(NestedModels models) {
        FactorModel factors = models.fa().model();
        Dataset data = models.data();
        Optional<double[][]> observed =
                ObservedCorrelations.wide(data) ? Optional.empty() : Optional.of(ObservedCorrelations.pearson(data));
        Model pca = Pca.defaults()
                .withComponents(models.dimensions())
                .with(Option.SEED, models.estimator().settings().get(Option.SEED))
                .screened()
                .fit(data.condensed());
        List<AlignedSolution> all = new ArrayList<>();
        all.add(of(Family.PCA, pca, LoadingOrder.standardized(pca.loadingTable().orElseThrow()), factors, observed));
        models.ppca().map(PpcaResult::model).ifPresent(ppca -> {
            double[] scales = Vectors.map(data.variances(), variance -> 1 / Math.sqrt(variance));
            double[][] standard =
                    Matrices.scaleRows(ppca.loadingTable().orElseThrow().pattern(), scales);
            all.add(of(Family.PPCA, ppca, standard, factors, observed));
        });
        all.add(of(Family.FA, factors, factors.unrotatedLoadings(), factors, observed));
        return all;
    }

    private static AlignedSolution of(
            Family family, Model model, double[][] standard, FactorModel factors, Optional<double[][]> observed) {
        int p = standard.length;
        double[][] turned = family == Family.FA
                ? standard
                : Products.times(standard, Alignment.procrustes(standard, factors.unrotatedLoadings()));
        double[][] loadings = Products.times(turned, factors.rotationMatrix());
        double[][] reference = factors.loadings();
        double[] main = new double[p];
        double theirs = 0;
        double difference = 0;
        for (int j = 0; j < p; j++) {
            int f = LoadingOrder.mainColumn(reference[j], factors.dimensions());
            main[j] = loadings[j][f] * Math.signum(reference[j][f]);
            theirs += Math.abs(reference[j][f]);
            difference = Math.max(difference, Vectors.maxAbs(Vectors.minus(loadings[j], reference[j])));
        }
        Matrices.Cell implied = (i, j) -> Vectors.dot(turned[i], turned[j]);
        return new AlignedSolution(
                family,
                model.info().converged(),
                loadings,
                main,
                Vectors.of(p, j -> implied.at(j, j)),
                Vectors.sum(main) / theirs - 1,
                difference,
                observed.map(r -> Matrices.of(p, p, (i, j) -> i == j ? Double.NaN : r[i][j] - implied.at(i, j))));
    }

    /** The share of the variables' variance that the solution accounts for. */
    public double share() {
        return Vectors.sum(communalities) / communalities.length;
    }

    /** The size of the residual of each pair of variables that has one. */
    public DoubleStream residualSizes() {
        double[][] matrix = residuals.orElse(new double[0][]);
        return IntStream.range(0, matrix.length)
                .boxed()
                .flatMapToDouble(i -> Arrays.stream(matrix[i], 0, i))
                .filter(Double::isFinite)
                .map(Math::abs);
    }

    public double residualRms() {
        return Math.sqrt(residualSizes().map(size -> size * size).average().orElse(Double.NaN));
    }
}
