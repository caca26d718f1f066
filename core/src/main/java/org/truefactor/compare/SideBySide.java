package org.truefactor.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.truefactor.components.Pca;
import org.truefactor.components.PpcaModel;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.Salience;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.option.Option;

/**
 * The three solutions on one footing: standardised, with the components turned towards the factors by an orthogonal
 * Procrustes rotation and then given the factors' own rotation. What still differs is due to the method.
 */
final class SideBySide {
    /** A residual correlation beyond this is worth a look. */
    static final double NOTABLE = 0.05;

    /**
     * One method's solution.
     *
     * @param key its name in the JSON result
     * @param inflation by what share its variables' main loadings exceed those of factor analysis
     * @param difference its largest difference from a loading of factor analysis
     * @param residuals observed less implied correlations, with NaN on the diagonal; empty for wide data
     */
    record Side(
            String key,
            String name,
            double[][] loadings,
            double[] communalities,
            double inflation,
            double difference,
            Optional<double[][]> residuals) {
        /** The residual of each pair of variables that has one. */
        DoubleStream pairs() {
            return residuals.stream()
                    .flatMapToDouble(matrix -> IntStream.range(0, matrix.length)
                            .boxed()
                            .flatMapToDouble(i -> Arrays.stream(matrix[i], 0, i)))
                    .filter(Double::isFinite);
        }

        double residualRms() {
            return Math.sqrt(
                    pairs().map(residual -> residual * residual).average().orElse(Double.NaN));
        }
    }

    private final FactorModel factors;
    private final int[] main;
    private final Optional<double[][]> observed;
    private final List<Side> sides = new ArrayList<>();
    private final List<Model> models = new ArrayList<>();

    SideBySide(Rivals rivals) {
        factors = rivals.fa().model();
        int k = rivals.dimensions();
        main = Arrays.stream(factors.loadings())
                .mapToInt(row -> Salience.mainColumn(row, k))
                .toArray();
        Dataset data = rivals.data();
        observed = k == 0 || Correlations.wide(data) ? Optional.empty() : Optional.of(Correlations.pearson(data));
        if (k > 0) {
            Pca pca = Pca.defaults()
                    .withComponents(k)
                    .with(TableOptions.KEEP_IDENTIFIERS, true)
                    .with(Option.SEED, rivals.seed());
            addTurned("PCA", pca.fit(data.condensed()), data);
            rivals.ppca().ifPresent(ppca -> addTurned("PPCA", ppca.model(), data));
            add("Factor analysis", factors, factors.unrotatedLoadings());
        }
    }

    /** PCA first and factor analysis last; empty if there is no factor. */
    List<Side> sides() {
        return sides;
    }

    boolean converged() {
        return models.stream().allMatch(model -> model.info().converged());
    }

    /** A variable's loading on the dimension that is its main one in the factor analysis. */
    double mainLoading(Side side, int variable) {
        return side.loadings()[variable][main[variable]];
    }

    /** The variables with the largest residuals under PCA and under factor analysis, in turn. Not for wide data. */
    int[] worstReproduced(int most) {
        List<Side> ends = List.of(sides.get(0), sides.get(sides.size() - 1));
        double[][] largest = Matrices.of(
                main.length,
                2,
                (j, side) -> Arrays.stream(ends.get(side).residuals().orElseThrow()[j])
                        .filter(Double::isFinite)
                        .map(Math::abs)
                        .max()
                        .orElse(0));
        return Salience.strongest(largest, 2, most);
    }

    double largestDifference() {
        return sides.stream().mapToDouble(Side::difference).max().orElse(0);
    }

    private void addTurned(String name, Model model, Dataset data) {
        Loadings table = model.loadingTable().orElseThrow();
        double[][] standard = model instanceof PpcaModel
                ? Matrices.scaleRows(
                        table.pattern(), Vectors.map(data.variances(), variance -> 1 / Math.sqrt(variance)))
                : Salience.standardized(table);
        add(name, model, Products.times(standard, Alignment.procrustes(standard, factors.unrotatedLoadings())));
    }

    private void add(String name, Model model, double[][] unrotated) {
        double[][] loadings = Products.times(unrotated, factors.rotationMatrix());
        double[][] reference = factors.loadings();
        double own = 0;
        double theirs = 0;
        double difference = 0;
        for (int j = 0; j < main.length; j++) {
            own += loadings[j][main[j]] * Math.signum(reference[j][main[j]]);
            theirs += Math.abs(reference[j][main[j]]);
            difference = Math.max(difference, Vectors.maxAbs(Vectors.minus(loadings[j], reference[j])));
        }
        models.add(model);
        sides.add(new Side(
                model.info().method(),
                name,
                loadings,
                Vectors.of(main.length, j -> Vectors.dot(unrotated[j], unrotated[j])),
                own / theirs - 1,
                difference,
                observed.map(matrix -> Matrices.of(
                        main.length,
                        main.length,
                        (i, j) -> i == j ? Double.NaN : matrix[i][j] - Vectors.dot(unrotated[i], unrotated[j])))));
    }
}
