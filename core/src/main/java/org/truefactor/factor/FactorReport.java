package org.truefactor.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.correlation.Correlation;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** Describes a factor analysis: findings first, then the solution, its fit and its conventions. */
final class FactorReport {
    /** Up to this many variables, all eigenvalues are listed; beyond, the leading k. */
    private static final int MOST_EIGENVALUES = 300;

    private static final int MOST_FACTORS_NAMED = 10;

    private final FactorFit fit;
    private final FactorModel model;
    private final Loadings loadings;
    private final int k;
    private final FitSections judged;
    private final List<String> findings = new ArrayList<>();
    private final List<Section> sections = new ArrayList<>();
    private final List<Diagnostic> notes = new ArrayList<>();
    private final Fields.Builder result = Fields.builder();

    FactorReport(FactorFit fit) {
        this.fit = fit;
        model = fit.model();
        loadings = model.loadingTable().orElseThrow();
        k = model.dimensions();
        judged = new FitSections(fit);
    }

    Report report() {
        result.put("extraction", FactorAnalysis.EXTRACTION.format(fit.study().extraction()))
                .put("loadings", loadings.pattern())
                .put("uniquenesses", model.uniquenesses())
                .put("communalities", loadings.communalities())
                .put("factorCorrelations", loadings.correlations());
        if (k == 0) {
            findings.add(FactorCount.none(fit.study()));
        } else {
            addLoadings();
            addFactors();
            addBootstrap();
        }
        addCount();
        findings.addAll(judged.findings());
        sections.addAll(judged.sections());
        notes.addAll(judged.notes());
        Conventions conventions = new Conventions(fit);
        sections.add(conventions.section());
        Report plain = Report.on(
                model,
                FactorAnalysis.METHOD.title(),
                findings,
                sections,
                conventions.paragraph(),
                result.putAll(judged.fields()).build());
        notes.addAll(0, plain.diagnostics());
        Fields all = Fields.builder()
                .putAll(plain.result())
                .put("diagnostics", Diagnostic.toFields(notes))
                .build();
        return new Report(plain.title(), plain.findings(), notes, plain.sections(), plain.methods(), all);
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
            result.put("structure", loadings.structure());
        }
        sections.add(new Section("Loadings", blocks));
        Rotated.Search search = fit.rotated().search();
        if (search.starts() > 0) {
            result.put(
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
        List<Reliability> scales = Reliability.of(fit);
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
            scales.get(f).items().length,
            scales.get(f).alpha(),
            scales.get(f).omega(),
            scales.get(f).ownOmega(),
            determinacy[f]
        });
        boolean ordinal = fit.study().plan().correlation() == Correlation.POLYCHORIC;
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
        result.put("varianceExplained", explained)
                .put("determinacy", determinacy)
                .put(
                        "reliability",
                        scales.stream()
                                .map(scale -> scale.toFields(model.info().variables()))
                                .toList());
    }

    /** A factor's variables, strongest first. */
    private String markers(int factor, int[] items) {
        double[] column = Vectors.select(Matrices.column(loadings.pattern(), factor), items);
        List<String> names = Arrays.stream(Vectors.descending(Vectors.map(column, Math::abs)))
                .mapToObj(i -> loadings.variables().get(items[i]) + (column[i] < 0 ? " (reversed)" : ""))
                .toList();
        return names.isEmpty() ? "no variable loads mainly on it" : Words.list(names);
    }

    private void addCount() {
        SampleCorrelations sample = fit.study().sample();
        boolean all = sample.size() <= MOST_EIGENVALUES || fit.count().isPresent();
        double[] eigenvalues = all
                ? sample.spectrum().values(sample.covariance().mostRank())
                : sample.covariance().leading(k).of(sample.scale(), 1e-6).values();
        List<Block> blocks = new ArrayList<>();
        fit.count().filter(count -> fit.study().mostFactors() > 0).ifPresent(count -> {
            List<CountRules.Verdict> verdicts = CountRules.of(fit.study(), count);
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
            result.put(
                    "numberOfFactors",
                    rules.put("chanceEigenvalues", count.parallel().thresholds())
                            .build());
        });
        if (!fit.study().wideWithGaps()) {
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
            result.put("eigenvalues", eigenvalues);
        }
        if (!blocks.isEmpty()) {
            sections.add(new Section("Number of factors", blocks));
        }
    }

    private void addBootstrap() {
        int resamples = fit.study().plan().settings().get(FactorAnalysis.BOOTSTRAP);
        if (resamples == 0) {
            return;
        }
        Bootstrap bootstrap = Bootstrap.of(fit, resamples).orElse(null);
        if (bootstrap == null) {
            notes.add(
                    Diagnostic.warning(
                            "bootstrap-failed",
                            "There are no bootstrap intervals: most resamples gave no solution. The data are too few for this model."));
            return;
        }
        if (bootstrap.used() < resamples) {
            notes.add(Diagnostic.warning(
                    "bootstrap-failed",
                    (resamples - bootstrap.used()) + " of " + resamples
                            + " resamples gave no solution, so the intervals may be too narrow."));
        }
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Note("95% percentile intervals from " + bootstrap.used()
                        + " resamples, each rotated and then aligned with this solution."),
                intervals("Loadings", "Variable", loadings.variables(), bootstrap.loadings()),
                byVariable(
                        "Standard errors of the loadings", bootstrap.loadings().errors())));
        Fields.Builder fields = Fields.builder()
                .put("resamples", bootstrap.used())
                .put("loadings", bootstrap.loadings().toFields());
        if (loadings.oblique()) {
            blocks.add(intervals("Factor correlations", "Factor", loadings.dimensions(), bootstrap.correlations()));
            fields.put("factorCorrelations", bootstrap.correlations().toFields());
        }
        sections.add(new Section("Bootstrap intervals", blocks));
        result.put("bootstrap", fields.build());
    }

    private Block intervals(String title, String corner, List<String> rows, Bootstrap.Intervals intervals) {
        List<String> columns = loadings.dimensions().stream()
                .flatMap(name -> Stream.of(name + " low", name + " high"))
                .toList();
        return new Block.Grid(
                title,
                corner,
                rows,
                columns,
                Matrices.of(
                        rows.size(), 2 * k, (i, c) -> (c % 2 == 0 ? intervals.lower() : intervals.upper())[i][c / 2]),
                Block.Style.CORRELATION);
    }

    private Block byVariable(String title, double[][] values) {
        return new Block.Grid(
                title, "Variable", loadings.variables(), loadings.dimensions(), values, Block.Style.CORRELATION);
    }
}
