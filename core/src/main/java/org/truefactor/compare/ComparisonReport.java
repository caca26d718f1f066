package org.truefactor.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** Describes a comparison: the verdict, then the loadings, likelihoods and residuals behind it. */
final class ComparisonReport implements Outcome {
    private static final int MOST_RESIDUAL_ROWS = 10;

    private final Rivals rivals;
    private final SideBySide loadings;
    private final List<SideBySide.Side> sides;
    private final Evidence evidence;
    private final Verdict verdict;
    private final String count;
    private final Settings settings;
    private final List<String> variables;

    /** Takes the words for how the number of dimensions was arrived at. */
    ComparisonReport(Rivals rivals, SideBySide loadings, Evidence evidence, String count, Settings settings) {
        this.rivals = rivals;
        this.loadings = loadings;
        this.evidence = evidence;
        this.count = count;
        this.settings = settings;
        sides = loadings.sides();
        verdict = Verdict.of(rivals, loadings, evidence);
        variables = rivals.data().schema().names();
    }

    @Override
    public List<Chart> charts() {
        return sides.isEmpty() ? List.of() : ComparisonCharts.of(rivals, loadings);
    }

    @Override
    public Report report() {
        List<Diagnostic> notes = new ArrayList<>(rivals.notes());
        notes.addAll(evidence.notes());
        List<Section> sections = new ArrayList<>();
        if (!sides.isEmpty()) {
            sections.add(loadingSection());
            evidence.test().ifPresent(test -> sections.add(likelihoodSection(test)));
            if (sides.get(0).residuals().isPresent()) {
                sections.add(residualSection());
            } else {
                notes.add(Diagnostic.note(
                        "no-residuals", "Residual correlations are left out: there are no more rows than columns."));
            }
            if (evidence.test().isPresent() && Correlations.standardized(rivals.data())) {
                notes.add(Diagnostic.warning(
                        "standardized",
                        "Correlations and z-scores have lost the variables' units, so the test is of equal noise after"
                                + " standardising, which makes equal noise unequal. Use the raw rows or their covariances"
                                + " if you have them."));
            }
        }
        sections.add(Section.of("Verdict", new Block.Note(verdict.words())));
        return new Report(
                Comparison.TITLE, findings(), notes, sections, methods(), Results.finish(result(), settings, notes));
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>(List.of(verdict.words()));
        if (!loadings.converged()) {
            findings.add(0, "A FIT DID NOT CONVERGE. Do not report these numbers.");
        }
        if (sides.isEmpty()) {
            return findings;
        }
        SideBySide.Side pca = sides.get(0);
        SideBySide.Side fa = sides.get(sides.size() - 1);
        findings.add("With " + Words.count(rivals.dimensions(), "dimension") + ", PCA's main loadings are "
                + Words.percent(Math.abs(pca.inflation())) + (pca.inflation() < 0 ? " smaller" : " larger")
                + " than those of factor analysis, and differ by up to " + Words.fixed(pca.difference(), 2)
                + ". PCA accounts for " + Words.percent(share(pca)) + " of the variance; the variables share "
                + Words.percent(share(fa)) + ".");
        evidence.test().ifPresent(test -> findings.add("The test of equal noise gives " + tested(test) + "."));
        evidence.heldOut()
                .ifPresent(held -> findings.add(
                        (held.gain() > 0 ? "Factor analysis" : "PPCA") + " predicts held-out rows better than "
                                + (held.gain() > 0 ? "PPCA" : "factor analysis") + ", by "
                                + Words.fixed(Math.abs(held.gain()), 3)
                                + " in log-likelihood per row (standard error " + Words.fixed(held.error(), 3) + ")."));
        if (pca.residuals().isPresent()) {
            findings.add("The correlations are reproduced with a typical error of "
                    + Words.list(sides.stream()
                            .map(side -> Words.fixed(side.residualRms(), 3) + " by " + inSentence(side))
                            .toList())
                    + ".");
        }
        return findings;
    }

    private Section loadingSection() {
        int k = rivals.dimensions();
        int m = sides.size();
        List<String> columns = IntStream.range(0, k * m)
                .mapToObj(c -> sides.get(c % m).key().toUpperCase(Locale.ROOT) + " " + (c / m + 1))
                .toList();
        double[][] summary = sides.stream()
                .map(side -> new double[] {share(side), side.inflation(), side.difference()})
                .toArray(double[][]::new);
        return Section.of(
                "Loadings side by side",
                new Block.Note("All are standardised, and the components are rotated to match the factors (FA), so what"
                        + " differs is due to the method. Inflation is the share by which the variables' main loadings"
                        + " exceed those of factor analysis."),
                byMethod(List.of("Share of variance", "Inflation", "Largest difference"), sides, summary),
                new Block.Grid(
                        "Loadings on each dimension",
                        "Variable",
                        variables,
                        columns,
                        Matrices.of(
                                variables.size(),
                                k * m,
                                (j, c) -> sides.get(c % m).loadings()[j][c / m]),
                        Block.Style.CORRELATION));
    }

    private Section likelihoodSection(Evidence.EqualNoise test) {
        List<Analysis<?>> fits = List.of(rivals.ppca().orElseThrow(), rivals.fa());
        List<String> columns = new ArrayList<>(List.of("Log-likelihood", "Parameters", "BIC"));
        evidence.heldOut().ifPresent(held -> columns.add("Held out, per row"));
        double[][] values = fits.stream()
                .map(fit -> new double[] {
                    Rivals.logLikelihood(fit), (double) rivals.parameters(fit), rivals.bic(fit), heldOut(fit)
                })
                .map(row -> Arrays.copyOf(row, columns.size()))
                .toArray(double[][]::new);
        return Section.of(
                "Likelihood",
                byMethod(columns, sides.subList(1, 3), values),
                new Block.Facts("", List.of(new Block.Fact("Test of equal noise", tested(test)))),
                new Block.Note(
                        "All are in the data's own units. A higher log-likelihood and a lower BIC are better. PCA"
                                + " has no likelihood. The test assumes normal data, and rejects too often if the tails are"
                                + " heavy."));
    }

    private Section residualSection() {
        double[][] summary = sides.stream()
                .map(side -> new double[] {
                    side.residualRms(),
                    side.pairs().map(Math::abs).max().orElse(Double.NaN),
                    (double) side.pairs()
                            .filter(r -> Math.abs(r) > SideBySide.NOTABLE)
                            .count()
                })
                .toArray(double[][]::new);
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Note("Each is an observed correlation less the one that the loadings imply."),
                byMethod(
                        List.of("Root mean square", "Largest", "Pairs beyond " + SideBySide.NOTABLE), sides, summary)));
        int[] worst = loadings.worstReproduced(MOST_RESIDUAL_ROWS);
        List<String> names = rivals.data().schema().select(worst).names();
        double[][] pca = Matrices.select(sides.get(0).residuals().orElseThrow(), worst);
        double[][] fa = Matrices.select(sides.get(sides.size() - 1).residuals().orElseThrow(), worst);
        blocks.add(new Block.Grid(
                "PCA above the diagonal, factor analysis below"
                        + (worst.length < variables.size() ? ", for the variables with the largest residuals" : ""),
                "Variable",
                names,
                names,
                Matrices.of(worst.length, worst.length, (i, j) -> i < j ? pca[i][j] : fa[i][j]),
                Block.Style.CORRELATION));
        return new Section("Residual correlations", blocks);
    }

    private Fields.Builder result() {
        Fields.Builder result = Results.start(
                        "compare", variables, rivals.dimensions(), rivals.data().n(), verdict.key())
                .put("converged", loadings.converged())
                .put("explanation", verdict.words());
        for (SideBySide.Side side : sides) {
            Fields.Builder fields = Fields.builder()
                    .put("loadings", side.loadings())
                    .put("communalities", side.communalities())
                    .put("inflation", side.inflation())
                    .put("largestDifference", side.difference())
                    .put("residualRms", side.residualRms());
            Stream.<Analysis<?>>concat(Stream.of(rivals.fa()), rivals.ppca().stream())
                    .filter(fit -> evidence.test().isPresent()
                            && fit.model().info().method().equals(side.key()))
                    .forEach(fit -> fields.put("logLikelihood", Rivals.logLikelihood(fit))
                            .put("parameters", rivals.parameters(fit))
                            .put("bic", rivals.bic(fit))
                            .put("heldOutLogLikelihood", heldOut(fit)));
            result.put(side.key(), fields.build());
        }
        evidence.test()
                .ifPresent(test -> result.put(
                        "equalNoise",
                        Fields.builder()
                                .put("likelihoodRatio", test.ratio())
                                .put("chiSquare", test.chiSquare())
                                .put("df", test.df())
                                .put("pValue", test.p())
                                .build()));
        return result;
    }

    private String methods() {
        Dataset data = rivals.data();
        StringBuilder text = new StringBuilder("PCA of the standardised variables, PPCA in the original units and"
                + (evidence.test().isPresent() ? " maximum-likelihood" : "") + " factor analysis were compared on "
                + Words.count(variables.size(), "variable") + " and " + Words.count(data.n(), "row")
                + (data.hasGaps() ? ", using every observed cell of the rows with gaps" : "")
                + ". The number of dimensions, " + rivals.dimensions() + ", " + count + ". ");
        if (rivals.dimensions() > 1) {
            text.append(
                    "The factors' rotation was " + new Rotator(rivals.fitter().settings(), false).description()
                            + "; the components were aligned with them by Procrustes rotation. ");
        }
        evidence.test()
                .ifPresent(test ->
                        text.append("Equal noise was tested by the likelihood ratio with Bartlett's correction: "
                                + tested(test) + ". "));
        evidence.heldOut()
                .ifPresent(held -> text.append("Held-out likelihoods come from " + CrossValidation.FOLDS
                        + "-fold cross-validation"
                        + (held.sampled().isPresent()
                                ? " on a random " + held.sampled().getAsInt() + " rows. "
                                : ". ")));
        return text + Results.credit(settings);
    }

    private double heldOut(Analysis<?> fit) {
        return evidence.heldOut()
                .map(held -> fit.model() instanceof FactorModel ? held.fa() : held.ppca())
                .orElse(Double.NaN);
    }

    private double share(SideBySide.Side side) {
        return Vectors.sum(side.communalities()) / variables.size();
    }

    private static Block byMethod(List<String> columns, List<SideBySide.Side> rows, double[][] values) {
        return new Block.Grid(
                "", "Method", rows.stream().map(SideBySide.Side::name).toList(), columns, values, Block.Style.GENERAL);
    }

    private static String inSentence(SideBySide.Side side) {
        return side.name().replace("Factor", "factor");
    }

    private static String tested(Evidence.EqualNoise test) {
        return "chi-square(" + test.df() + ") = " + Words.fixed(test.chiSquare(), 1) + ", " + Words.pValue(test.p());
    }
}
