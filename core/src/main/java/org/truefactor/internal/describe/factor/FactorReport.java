package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.truefactor.data.Schema;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.assess.Inference;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.scale.ScaleSections;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.SpectralAxis;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.statistics.BootstrapIntervals;
import org.truefactor.statistics.Intervals;
import org.truefactor.statistics.Reliability;
import org.truefactor.text.Fields;

/** Describes a factor analysis: findings first, then the solution, its fit and its conventions. */
public final class FactorReport {
    private static final int MOST_FACTORS_NAMED = 16;

    private final FactorResult result;
    private final FactorFit fit;
    private final Inference inference;
    private final FactorModel model;
    private final Loadings loadings;
    private final int k;
    private final ReportDraft draft = new ReportDraft();

    public FactorReport(FactorResult result, FactorFit fit, Inference inference) {
        this.inference = inference;
        this.result = result;
        this.fit = fit;
        model = result.model();
        loadings = model.loadingTable().orElseThrow();
        k = model.dimensions();
    }

    public Report report(Settings settings) {
        draft.json()
                .put("extraction", FactorAnalysis.EXTRACTION.format(result.extraction()))
                .put("names", loadings.dimensions())
                .put("loadings", loadings.pattern())
                .put("uniquenesses", model.uniquenesses())
                .put("communalities", loadings.communalities())
                .put("factorCorrelations", loadings.correlations());
        if (k == 0) {
            draft.finding(fit.count().orElseThrow().none(fit.data()));
        } else {
            addLoadings();
            addFactors();
            addScales();
            result.hierarchy().ifPresent(found -> HierarchySection.add(draft, loadings, found));
            draft.ifValid(result::replication)
                    .ifPresent(
                            found -> ReplicationSection.add(draft, loadings, found, settings.get(TableOptions.GROUP)));
            if (inference.hasErrors()) {
                draft.ifValid(result::intervals)
                        .ifPresent(found -> InferenceSections.addErrors(draft, loadings, found));
            }
            result.bootstrap().ifPresent(this::addBootstrap);
        }
        new CountSection(result, fit, draft).add();
        new FitSections(result, draft).add(inference);
        if (fit.correlations().lacksEmCovariance()) {
            draft.omit(
                    "The EM covariance is singular or did not converge, so KMO, alpha and the residuals use pairwise correlations.");
        }
        Conventions conventions = new Conventions(result, fit, settings);
        draft.add("Conventions", conventions.facts());
        return draft.finish(
                model,
                FactorAnalysis.METHOD.title(),
                conventions.paragraph() + InferenceSections.methods(result, inference, draft));
    }

    private void addLoadings() {
        List<String> columns = new ArrayList<>(loadings.dimensions());
        List<double[]> cells = new ArrayList<>(List.of(Matrices.transpose(loadings.pattern())));
        Collections.addAll(columns, "Communality", "Uniqueness");
        Collections.addAll(cells, loadings.communalities(), model.uniquenesses());
        draft.ifValid(result::adequacy).ifPresent(kmo -> {
            columns.add("KMO");
            cells.add(kmo.items());
        });
        double[][] table = Matrices.transpose(cells.toArray(double[][]::new));
        String title = loadings.oblique() ? "Pattern loadings" : "";
        draft.add(
                "Loadings",
                new Block.Grid(
                        title,
                        "Variable",
                        loadings.variables(),
                        columns,
                        table,
                        Block.Style.LOADINGS,
                        columns.size() - k));
        if (loadings.oblique()) {
            List<String> factors = loadings.dimensions();
            draft.add(
                    "Loadings",
                    new Block.Grid(
                            "Factor correlations",
                            "Factor",
                            factors,
                            factors,
                            loadings.correlations(),
                            Block.Style.CORRELATION),
                    byVariable("Structure: each variable's correlation with each factor", loadings.structure()));
            draft.json().put("structure", loadings.structure());
        }
        Rotated.Search search = fit.rotated().search();
        if (search.starts() > 0) {
            Fields.Builder rotation =
                    Fields.builder().put("matrix", model.rotationMatrix()).put("criterion", search.criterion());
            rotation.put("starts", search.starts()).put("startsAtBest", search.atBest());
            draft.json().put("rotation", rotation.build());
        }
    }

    private void addFactors() {
        double[] explained = loadings.explained();
        double[] determinacy = model.determinacy();
        int p = loadings.variables().size();
        draft.finding(Words.count(k, "common factor") + (k == 1 ? " accounts" : " account") + " for "
                + Words.percent(Vectors.sum(explained) / p) + " of the variance of " + p
                + " variables; the rest is unique to single variables.");
        double[][] table = new double[k][];
        List<Fields> scales = new ArrayList<>();
        for (int f = 0; f < k; f++) {
            Reliability scale = result.reliability().get(f);
            double share = explained[f] / p;
            if (k <= MOST_FACTORS_NAMED && SpectralAxis.of(loadings).isEmpty()) {
                draft.finding(loadings.dimensions().get(f) + " (" + Words.percent(share) + "): "
                        + markers(f, scale.items()) + ".");
            }
            table[f] = new double[] {explained[f], share, scale.omega(), determinacy[f]};
            Fields.Builder json = Fields.builder().put("items", scale.items()).put("alpha", scale.alpha());
            scales.add(json.put("omega", scale.omega()).build());
        }
        List<String> columns = List.of("Variance", "Share", "Omega", "Determinacy");
        String note = "Omega (total) is that of the sum of the standardised items that load most, and at least "
                + Loadings.SALIENT
                + ", on the factor; items that load negatively are reversed. Determinacy is the correlation of the scores with the factor.";
        if (fit.correlations().kind() == CorrelationEstimate.Kind.POLYCHORIC) {
            note += " Both describe the continuous responses behind the answers, and so overstate the answers' own.";
        }
        draft.add(
                "Factors",
                new Block.Grid("", "Factor", loadings.dimensions(), columns, table, Block.Style.GENERAL),
                new Block.Note(note));
        draft.json()
                .put("varianceExplained", explained)
                .put("determinacy", determinacy)
                .put("reliability", scales);
    }

    private void addScales() {
        List<String> weak = result.weakItems();
        List<String> cross = result.crossLoadingItems();
        if (!weak.isEmpty()) {
            draft.finding("Weak, with no loading of " + Loadings.SALIENT + " or more: " + Words.list(weak) + ".");
        }
        if (!cross.isEmpty()) {
            draft.finding("Cross-loading, with " + Loadings.SALIENT + " or more on several factors: "
                    + Words.list(cross) + ".");
        }
        draft.json().put("weakItems", weak).put("crossLoadingItems", cross);
        if (loadings.variables().size() <= ScaleSections.MOST_ITEMS) {
            draft.ifValid(result::scales).ifPresent(scales -> ScaleSections.addScales(draft, scales));
            draft.ifValid(result::items).ifPresent(items -> ScaleSections.addItems(draft, items));
        }
    }

    /** A factor's variables, strongest first. */
    private String markers(int factor, List<String> items) {
        Schema variables = model.info().variables();
        ToDoubleFunction<String> loading = item -> loadings.pattern()[variables.indexOf(item)][factor];
        List<String> names = items.stream()
                .sorted(Comparator.comparingDouble(item -> -Math.abs(loading.applyAsDouble(item))))
                .map(item -> item + (loading.applyAsDouble(item) < 0 ? " (reversed)" : ""))
                .toList();
        return names.isEmpty()
                ? "no variable has its largest loading, of " + Loadings.SALIENT + " or more, on it"
                : Words.list(names);
    }

    private void addBootstrap(BootstrapIntervals bootstrap) {
        String section = "Bootstrap intervals";
        draft.add(
                section,
                new Block.Note("95% percentile intervals from " + bootstrap.used()
                        + " resamples, each rotated and then aligned with this solution."),
                intervals("Loadings", "Variable", loadings.variables(), loadings.dimensions(), bootstrap.loadings()),
                byVariable(
                        "Standard errors of the loadings", bootstrap.loadings().errors()));
        Fields.Builder fields =
                Fields.builder().put("resamples", bootstrap.used()).put("loadings", fields(bootstrap.loadings()));
        if (loadings.oblique()) {
            Intervals correlations = bootstrap.factorCorrelations();
            draft.add(
                    section,
                    intervals(
                            "Factor correlations",
                            "Factor",
                            loadings.dimensions(),
                            loadings.dimensions(),
                            correlations));
            fields.put("factorCorrelations", fields(correlations));
        }
        draft.json().put("bootstrap", fields.build());
    }

    static Block intervals(String title, String corner, List<String> rows, List<String> factors, Intervals intervals) {
        List<String> columns = factors.stream()
                .flatMap(name -> Stream.of(name + " low", name + " high"))
                .toList();
        double[][][] limits = {intervals.lower(), intervals.upper()};
        double[][] cells = Matrices.of(rows.size(), columns.size(), (i, c) -> limits[c % 2][i][c / 2]);
        return new Block.Grid(title, corner, rows, columns, cells, Block.Style.CORRELATION);
    }

    private Block byVariable(String title, double[][] values) {
        return new Block.Grid(
                title, "Variable", loadings.variables(), loadings.dimensions(), values, Block.Style.CORRELATION);
    }

    static Fields fields(Intervals intervals) {
        return Fields.builder()
                .put("standardErrors", intervals.errors())
                .put("lower", intervals.lower())
                .put("upper", intervals.upper())
                .build();
    }
}
