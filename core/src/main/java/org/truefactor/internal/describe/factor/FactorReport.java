package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.Schema;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.describe.Omissions;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.FactorCount;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.statistics.Adequacy;
import org.truefactor.statistics.BootstrapIntervals;
import org.truefactor.statistics.Intervals;
import org.truefactor.statistics.Reliability;
import org.truefactor.statistics.RuleCount;
import org.truefactor.text.Fields;

/** Describes a factor analysis: findings first, then the solution, its fit and its conventions. */
public final class FactorReport {
    private static final int MOST_FACTORS_NAMED = 10;

    private final FactorResult result;
    private final Conventions conventions;
    private final FactorFit fit;
    private final FactorModel model;
    private final Loadings loadings;
    private final int k;
    private final FitSections judged;
    private final List<String> findings = new ArrayList<>();
    private final List<Section> sections = new ArrayList<>();
    private final Omissions omissions = new Omissions();
    private final Fields.Builder json = Fields.builder();

    public FactorReport(FactorResult result, FactorFit fit, Settings settings) {
        this.result = result;
        this.fit = fit;
        model = result.model();
        loadings = model.loadingTable().orElseThrow();
        k = model.dimensions();
        judged = new FitSections(result, omissions);
        conventions = new Conventions(result, fit, settings);
    }

    public Report report() {
        json.put("extraction", FactorAnalysis.EXTRACTION.format(result.extraction()))
                .put("loadings", loadings.pattern())
                .put("uniquenesses", model.uniquenesses())
                .put("communalities", loadings.communalities())
                .put("factorCorrelations", loadings.correlations());
        if (k == 0) {
            findings.add(FactorCount.none(fit.data()));
        } else {
            addLoadings();
            addFactors();
            result.bootstrap().ifPresent(this::addBootstrap);
        }
        addCount();
        findings.addAll(judged.findings());
        sections.addAll(judged.sections());
        if (fit.correlations().lacksEmCovariance()) {
            omissions.add(
                    "The EM covariance is singular or did not converge, so KMO, alpha and the residuals use pairwise correlations, and parallel analysis the products of the observed deviations.");
        }
        omissions.addTo(sections, json.putAll(judged.fields()));
        sections.add(conventions.section());
        return Report.on(
                model, FactorAnalysis.METHOD.title(), findings, sections, conventions.paragraph(), json.build());
    }

    private void addLoadings() {
        double[] communalities = loadings.communalities();
        double[] uniquenesses = model.uniquenesses();
        Optional<double[]> kmo = judged.adequacy().map(Adequacy::items);
        List<String> columns = new ArrayList<>(loadings.dimensions());
        columns.addAll(
                kmo.isPresent() ? List.of("Communality", "Uniqueness", "KMO") : List.of("Communality", "Uniqueness"));
        double[][] table = new double[communalities.length][];
        Arrays.setAll(
                table,
                j -> Arrays.copyOf(
                        Vectors.concat(
                                loadings.pattern()[j],
                                new double[] {communalities[j], uniquenesses[j], kmo.isPresent() ? kmo.get()[j] : 0}),
                        columns.size()));
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Grid(
                loadings.oblique() ? "Pattern" : "",
                "Variable",
                loadings.variables(),
                columns,
                table,
                Block.Style.CORRELATION,
                columns.size() - k));
        if (loadings.oblique()) {
            blocks.add(new Block.Grid(
                    "Factor correlations",
                    "Factor",
                    loadings.dimensions(),
                    loadings.dimensions(),
                    loadings.correlations(),
                    Block.Style.CORRELATION));
            blocks.add(byVariable("Structure: each variable's correlation with each factor", loadings.structure()));
            json.put("structure", loadings.structure());
        }
        sections.add(new Section("Loadings", blocks));
        Rotated.Search search = fit.rotated().search();
        if (search.starts() > 0) {
            json.put(
                    "rotation",
                    Fields.builder()
                            .put("matrix", model.rotationMatrix())
                            .put("criterion", search.criterion())
                            .put("starts", search.starts())
                            .put("startsAtBest", search.atBest())
                            .build());
        }
    }

    private void addFactors() {
        double[] explained = loadings.explained();
        double[] determinacy = model.determinacy();
        int p = loadings.variables().size();
        List<Reliability> scales = result.reliability();
        findings.add(Words.count(k, "common factor") + (k == 1 ? " accounts" : " account") + " for "
                + Words.percent(Vectors.sum(explained) / p) + " of the variance of " + p
                + " variables; the rest is unique to single variables.");
        for (int f = 0; f < k && k <= MOST_FACTORS_NAMED; f++) {
            findings.add(loadings.dimensions().get(f) + " (" + Words.percent(explained[f] / p) + "): "
                    + markers(f, scales.get(f).items()) + ".");
        }
        double[][] table = new double[k][];
        Arrays.setAll(table, f -> new double[] {
            explained[f],
            explained[f] / p,
            scales.get(f).items().size(),
            scales.get(f).alpha(),
            scales.get(f).omega(),
            scales.get(f).ownOmega(),
            determinacy[f]
        });
        boolean ordinal = fit.correlations().kind() == CorrelationEstimate.Kind.POLYCHORIC;
        sections.add(Section.of(
                "Factors",
                new Block.Grid(
                        "",
                        "Factor",
                        loadings.dimensions(),
                        List.of("Variance", "Share", "Items", "Alpha", "Omega", "Own omega", "Determinacy"),
                        table,
                        Block.Style.GENERAL),
                new Block.Note(
                        "Alpha and omega are those of the sum of the standardised items that load most, and at least "
                                + Loadings.SALIENT
                                + ", on the factor; items that load negatively are reversed. Own omega counts that factor alone; where factors correlate, it can exceed omega. Determinacy is the correlation of the scores with the factor."
                                + (ordinal
                                        ? " All of these describe the continuous responses behind the answers, and so overstate the answers' own."
                                        : ""))));
        json.put("varianceExplained", explained)
                .put("determinacy", determinacy)
                .put(
                        "reliability",
                        scales.stream()
                                .map(scale -> Fields.builder()
                                        .put("items", scale.items())
                                        .put("alpha", scale.alpha())
                                        .put("omega", scale.omega())
                                        .put("ownOmega", scale.ownOmega())
                                        .build())
                                .toList());
    }

    /** A factor's variables, strongest first. */
    private String markers(int factor, List<String> items) {
        Schema variables = model.info().variables();
        ToDoubleFunction<String> loading = item -> loadings.pattern()[variables.indexOf(item)][factor];
        List<String> names = items.stream()
                .sorted(Comparator.comparingDouble(item -> -Math.abs(loading.applyAsDouble(item))))
                .map(item -> item + (loading.applyAsDouble(item) < 0 ? " (reversed)" : ""))
                .toList();
        return names.isEmpty() ? "no variable loads mainly on it" : Words.list(names);
    }

    private void addCount() {
        List<Block> blocks = new ArrayList<>();
        fit.count().filter(count -> FactorCount.most(fit.data()) > 0).ifPresent(count -> {
            List<RuleCount> verdicts = result.ruleCounts();
            blocks.add(new Block.Facts(
                    "",
                    verdicts.stream()
                            .map(rule -> new Block.Fact(
                                    rule.title(), rule.factors() + (rule.close() ? " (a close call)" : "")))
                            .toList()));
            blocks.add(new Block.Note(count.account() + "."));
            Fields.Builder rules = Fields.builder();
            verdicts.forEach(rule -> rules.put(
                    rule.key(),
                    Fields.builder()
                            .put("factors", rule.factors())
                            .put("close", rule.close())
                            .build()));
            json.put(
                    "numberOfFactors",
                    rules.put("chanceEigenvalues", count.parallel().thresholds())
                            .build());
        });
        omissions.ifValid(result::eigenvalues).ifPresent(eigenvalues -> {
            double[] chance =
                    fit.count().map(count -> count.parallel().thresholds()).orElse(new double[0]);
            double[] compared =
                    fit.count().map(count -> count.parallel().observed()).orElse(eigenvalues);
            int shown = Math.min(k + 3, chance.length > 0 ? chance.length : eigenvalues.length);
            blocks.add(new Block.Grid(
                    "Eigenvalues of the correlation matrix, not of the factors",
                    "Position",
                    IntStream.rangeClosed(1, shown).mapToObj(Integer::toString).toList(),
                    chance.length > 0 ? List.of("Data", "Chance") : List.of("Data"),
                    Matrices.of(shown, chance.length > 0 ? 2 : 1, (i, c) -> c == 0 ? compared[i] : chance[i]),
                    Block.Style.GENERAL));
            json.put("eigenvalues", eigenvalues);
        });
        if (!blocks.isEmpty()) {
            sections.add(new Section("Number of factors", blocks));
        }
    }

    private void addBootstrap(BootstrapIntervals bootstrap) {
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Note("95% percentile intervals from " + bootstrap.used()
                        + " resamples, each rotated and then aligned with this solution."),
                intervals("Loadings", "Variable", loadings.variables(), bootstrap.loadings()),
                byVariable(
                        "Standard errors of the loadings", bootstrap.loadings().errors())));
        Fields.Builder fields =
                Fields.builder().put("resamples", bootstrap.used()).put("loadings", fields(bootstrap.loadings()));
        if (loadings.oblique()) {
            blocks.add(
                    intervals("Factor correlations", "Factor", loadings.dimensions(), bootstrap.factorCorrelations()));
            fields.put("factorCorrelations", fields(bootstrap.factorCorrelations()));
        }
        sections.add(new Section("Bootstrap intervals", blocks));
        json.put("bootstrap", fields.build());
    }

    private Block intervals(String title, String corner, List<String> rows, Intervals intervals) {
        List<String> columns = loadings.dimensions().stream()
                .flatMap(name -> Stream.of(name + " low", name + " high"))
                .toList();
        double[][][] limits = {intervals.lower(), intervals.upper()};
        return new Block.Grid(
                title,
                corner,
                rows,
                columns,
                Matrices.of(rows.size(), 2 * k, (i, c) -> limits[c % 2][i][c / 2]),
                Block.Style.CORRELATION);
    }

    private Block byVariable(String title, double[][] values) {
        return new Block.Grid(
                title, "Variable", loadings.variables(), loadings.dimensions(), values, Block.Style.CORRELATION);
    }

    private static Fields fields(Intervals intervals) {
        return Fields.builder()
                .put("standardErrors", intervals.errors())
                .put("lower", intervals.lower())
                .put("upper", intervals.upper())
                .build();
    }
}
