package org.truefactor.internal.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.truefactor.components.Pca;
import org.truefactor.data.Input;
import org.truefactor.data.Moments;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.correlate.Polychoric;
import org.truefactor.internal.correlate.Ranks;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Pairwise;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.model.Loadings;
import org.truefactor.option.Option;
import org.truefactor.result.Estimator;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * The usual analyses of a data set. Programs differ in how they treat gaps and ordered answers, and that moves loadings
 * too: polychoric correlations inflate a factor's loadings much as PCA does. So each way is tried with each method.
 */
final class CandidateSolutions {
    private final PrintedLoadings table;
    private final int seed;
    private final List<CandidateSolution> found = new ArrayList<>();
    private final List<Refusal> refusals = new ArrayList<>();

    private CandidateSolutions(PrintedLoadings table, int seed) {
        this.table = table;
        this.seed = seed;
    }

    /** A table that lists only some variables may come from an analysis of just those, or of all. */
    static List<CandidateSolution> of(Dataset data, PrintedLoadings table, int seed) {
        CandidateSolutions candidates = new CandidateSolutions(table, seed);
        Set<String> listed = new HashSet<>(table.variables());
        int[] unlisted = data.schema()
                .where(j -> !listed.contains(data.schema().column(j).name()));
        candidates.analyse(data.without(unlisted, Diagnostic.note("unlisted", "Not in the table.")), "");
        if (unlisted.length > 0) {
            candidates.analyse(data, " of all " + data.schema().size() + " variables");
        }
        if (candidates.found.isEmpty()) {
            throw candidates.refusals.get(0);
        }
        return candidates.found;
    }

    private void analyse(Dataset data, String scope) {
        boolean wide = ObservedCorrelations.wide(data);
        if (wide || data.hasGaps()) {
            fit(data.input(), data, scope + (data.hasGaps() ? ", from every observed cell" : ""));
        }
        if (wide) {
            return;
        }
        if (data.hasGaps()) {
            attempt(() -> fitMatrix(ObservedCorrelations.pearson(data), data, scope + ", pairwise deletion"));
        }
        Dataset complete = data.listwise();
        String listwise = data.hasGaps() ? ", listwise deletion" : "";
        if (!ObservedCorrelations.wide(complete)) {
            attempt(() -> fitMatrix(ObservedCorrelations.pearson(complete), complete, scope + listwise));
        }
        if (data.input() instanceof Table) {
            attempt(() -> ordinal(data, scope + (data.hasGaps() ? ", pairwise deletion" : "")));
        }
        if (data.hasGaps() && !ObservedCorrelations.wide(complete)) {
            attempt(() -> ordinal(complete, scope + listwise));
        }
    }

    private void ordinal(Dataset data, String how) {
        Ranks ranks = new Ranks(data.rows());
        double[][] spearman =
                data.hasGaps() ? ranks.pairwise() : Pairwise.of(ranks.ranked()).correlations();
        attempt(() -> fitStandardised(moments(spearman, data), how + ", Spearman correlations"));
        Polychoric polychoric = Polychoric.of(data.rows());
        if (polychoric.margins().stream().anyMatch(Margin::isOrdinal)) {
            double[][] pearson =
                    Pairwise.of(polychoric.scored()).required(data.schema()).correlations();
            fitStandardised(
                    moments(polychoric.estimate(pearson).correlations(), data), how + ", polychoric correlations");
        }
    }

    private void fitMatrix(double[][] correlations, Dataset data, String how) {
        fit(moments(Matrices.scaleBoth(correlations, ObservedCorrelations.deviations(data)), data), data, how);
    }

    /** Adds the analyses in the data's own units too, unless the data are standardised already. */
    private void fit(Input input, Dataset data, String how) {
        List<Loadings> factors = fitStandardised(input, how);
        double[] deviations = ObservedCorrelations.deviations(data);
        if (ObservedCorrelations.standardized(data)) {
            return;
        }
        attempt(() -> {
            Loadings raw = loadings(pca().with(Pca.STANDARDIZE, false), input);
            add(false, "PCA of covariances" + how, raw, raw.pattern());
            add(false, "PCA of covariances, rescaled" + how, raw, LoadingOrder.standardized(raw));
            add(false, "PCA's eigenvectors of covariances" + how, raw, unitColumns(raw.pattern()));
        });
        for (Loadings factor : factors) {
            double[] units = Vectors.of(
                    factor.variables().size(),
                    j -> deviations[data.schema().indexOf(factor.variables().get(j))]);
            add(true, "factors in the data's units" + how, factor, Matrices.scaleRows(factor.pattern(), units));
        }
    }

    /** Returns the factor solutions. Minres stands for iterated principal axes too, which converge to it. */
    private List<Loadings> fitStandardised(Input input, String how) {
        attempt(() -> {
            Loadings components = loadings(pca(), input);
            add(false, "PCA" + how, components, components.pattern());
            add(false, "PCA's eigenvectors" + how, components, unitColumns(components.pattern()));
        });
        List<Loadings> solutions = new ArrayList<>();
        for (Extraction extraction : List.of(Extraction.ML, Extraction.MINRES)) {
            attempt(() -> {
                FactorAnalysis analysis = FactorAnalysis.defaults()
                        .with(TableOptions.screened(FactorAnalysis.defaults().settings()))
                        .withFactors(table.dimensions())
                        .withRotation(Rotation.NONE)
                        .with(FactorAnalysis.EXTRACTION, extraction)
                        .with(Option.SEED, seed);
                Loadings factors = loadings(analysis, input);
                String name = extraction == Extraction.ML ? "maximum likelihood" : "minres or principal axes";
                add(true, name + how, factors, factors.pattern());
                solutions.add(factors);
            });
        }
        return solutions;
    }

    private Pca pca() {
        return Pca.defaults()
                .with(TableOptions.screened(Pca.defaults().settings()))
                .withComponents(table.dimensions())
                .with(Option.SEED, seed);
    }

    private void add(boolean common, String method, Loadings source, double[][] unrotated) {
        Schema analysed = Schema.numeric(source.variables());
        int[] rows = table.variables().stream().mapToInt(analysed::indexOf).toArray();
        if (Arrays.stream(rows).anyMatch(row -> row < 0)) {
            throw new Refusal(Refusal.Code.NOT_ESTIMABLE, "The analysis left out a variable that the table lists.");
        }
        found.add(new CandidateSolution(common, method, unrotated, rows));
    }

    /** An analysis that this data does not allow is simply not a candidate. */
    private void attempt(Runnable analysis) {
        Job.progress("Repeating the usual analyses", Double.NaN);
        try {
            analysis.run();
        } catch (Refusal refusal) {
            refusals.add(refusal);
        }
    }

    private static Loadings loadings(Estimator<?> estimator, Input input) {
        return Job.quietly(() -> estimator.fit(input).loadingTable().orElseThrow());
    }

    private static Moments moments(double[][] matrix, Dataset data) {
        return Moments.ofMatrix(data.schema().names(), matrix, Math.round(data.n()));
    }

    private static double[][] unitColumns(double[][] loadings) {
        double[] squares = Matrices.diagonal(Products.gram(loadings));
        return Matrices.scaleColumns(loadings, Vectors.map(squares, square -> square > 0 ? 1 / Math.sqrt(square) : 0));
    }
}
