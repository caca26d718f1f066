package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.describe.Omissions;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.result.Section;
import org.truefactor.statistics.Adequacy;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.Residuals;
import org.truefactor.text.Fields;

/** The parts of a report that judge the data and the fit: adequacy, indices and residuals. */
final class FitSections {
    private static final int MOST_IN_MATRIX = 30;
    private static final int MOST_IN_JSON = 200;

    private static final List<String> KMO_GRADES =
            List.of("unacceptable", "miserable", "mediocre", "middling", "meritorious", "marvellous");

    private final FactorResult result;
    private final List<String> names;
    private final int k;
    private final Optional<FitIndices> indices;
    private final Optional<Adequacy> adequacy;
    private final Optional<Residuals> residuals;

    FitSections(FactorResult result, Omissions omissions) {
        this.result = result;
        names = result.model().info().variables().names();
        k = result.model().dimensions();
        indices = omissions.ifValid(result::fitIndices);
        adequacy = omissions.ifValid(result::adequacy);
        residuals = omissions.ifValid(result::residuals);
    }

    Optional<Adequacy> adequacy() {
        return adequacy;
    }

    List<String> findings() {
        List<String> findings = new ArrayList<>();
        indices.filter(test -> test.df() > 0 && k > 0)
                .ifPresent(test -> findings.add(
                        "The fit is " + (test.rmsea() <= 0.05 ? "close" : test.rmsea() <= 0.08 ? "fair" : "poor")
                                + " (RMSEA " + Words.fixed(test.rmsea(), 3)
                                + (Double.isNaN(test.tli()) ? "" : ", TLI " + Words.fixed(test.tli(), 3)) + ")."));
        adequacy.ifPresent(kmo -> findings.add("The data " + (kmo.overall() >= 0.6 ? "suit" : "are ill suited to")
                + " factor analysis (KMO " + Words.fixed(kmo.overall(), 2) + ")."));
        return findings;
    }

    List<Section> sections() {
        List<Block.Fact> facts = new ArrayList<>();
        indices.ifPresent(test -> {
            facts.add(new Block.Fact("Chi-square", test(test.chiSquare(), test.df(), test.pValue())));
            if (test.df() > 0) {
                facts.add(new Block.Fact(
                        "RMSEA",
                        Words.fixed(test.rmsea(), 3) + " (90% interval " + Words.fixed(test.rmseaLimit(0.95), 3)
                                + " to " + Words.fixed(test.rmseaLimit(0.05), 3) + ")"));
            }
            add(facts, "TLI", test.tli(), 3);
            add(facts, "CFI", test.cfi(), 3);
            add(facts, "BIC less the unrestricted model's", test.relativeBic(), 2);
        });
        residuals.ifPresent(left -> add(facts, "SRMR", left.srmr(), 3));
        add(facts, "Log-likelihood", result.logLikelihood(), 2);
        add(facts, "BIC", result.bic(), 2);
        adequacy.ifPresent(kmo -> facts.add(new Block.Fact(
                "KMO",
                Words.fixed(kmo.overall(), 3) + " ("
                        + KMO_GRADES.get(Math.max(0, Math.min(5, (int) (10 * kmo.overall()) - 4)))
                        + ", in Kaiser's words)")));
        indices.ifPresent(test -> facts.add(new Block.Fact(
                "Bartlett's test of no correlation", test(test.nullChiSquare(), test.nullDf(), test.nullPValue()))));
        List<Block> blocks = new ArrayList<>(List.of(new Block.Facts("", facts)));
        if (indices.isPresent() && result.extraction() != Extraction.ML) {
            blocks.add(
                    new Block.Note(
                            "Chi-square and its indices come from the maximum-likelihood fit of as many factors, since only that has the chi-square distribution."));
        }
        List<Section> sections = new ArrayList<>();
        if (!facts.isEmpty()) {
            sections.add(new Section("Fit and adequacy", blocks));
        }
        residuals.filter(left -> k > 0).ifPresent(left -> sections.add(residualSection(left)));
        return sections;
    }

    Fields fields() {
        Fields.Builder tests = Fields.builder();
        Fields.Builder suitability = Fields.builder();
        Fields.Builder all = Fields.builder().put("logLikelihood", result.logLikelihood());
        adequacy.ifPresent(kmo -> suitability.put("kmo", kmo.overall()).put("itemKmo", kmo.items()));
        indices.ifPresent(test -> {
            tests.put("chiSquare", test.chiSquare())
                    .put("df", Math.round(test.df()))
                    .put("pValue", test.pValue())
                    .put("rmsea", test.rmsea())
                    .put("rmseaLower", test.rmseaLimit(0.95))
                    .put("rmseaUpper", test.rmseaLimit(0.05))
                    .put("tli", test.tli())
                    .put("cfi", test.cfi())
                    .put("relativeBic", test.relativeBic());
            suitability
                    .put("bartlettChiSquare", test.nullChiSquare())
                    .put("bartlettDf", Math.round(test.nullDf()))
                    .put("bartlettPValue", test.nullPValue());
        });
        residuals.ifPresent(left -> tests.put("srmr", left.srmr()));
        putUnlessEmpty(all, "fit", tests.put("bic", result.bic()).build());
        putUnlessEmpty(all, "adequacy", suitability.build());
        residuals
                .filter(left -> names.size() <= MOST_IN_JSON)
                .ifPresent(left ->
                        all.put("correlations", result.correlations()).put("residualCorrelations", left.matrix()));
        return all.build();
    }

    private Section residualSection(Residuals left) {
        double[][] matrix = left.matrix();
        List<int[]> largest = left.largest(5);
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note("Observed less implied. " + left.notable() + " of "
                + Words.count(FitIndices.degreesOfFreedom(names.size(), 0), "pair") + " lie beyond " + Residuals.NOTABLE
                + "."));
        blocks.add(new Block.Grid(
                "Largest residuals",
                "Pair",
                largest.stream()
                        .map(pair -> names.get(pair[0]) + " with " + names.get(pair[1]))
                        .toList(),
                List.of("Residual"),
                largest.stream()
                        .map(pair -> new double[] {matrix[pair[0]][pair[1]]})
                        .toArray(double[][]::new),
                Block.Style.CORRELATION));
        if (names.size() <= MOST_IN_MATRIX) {
            int last = names.size() - 1;
            blocks.add(new Block.Grid(
                    "All residuals",
                    "Variable",
                    names.subList(1, last + 1),
                    names.subList(0, last),
                    Matrices.of(last, last, (i, j) -> j <= i ? matrix[i + 1][j] : Double.NaN),
                    Block.Style.CORRELATION));
        }
        return new Section("Residual correlations", blocks);
    }

    private static void putUnlessEmpty(Fields.Builder all, String key, Fields value) {
        if (!value.entries().isEmpty()) {
            all.put(key, value);
        }
    }

    private static void add(List<Block.Fact> facts, String label, double value, int decimals) {
        if (!Double.isNaN(value)) {
            facts.add(new Block.Fact(label, Words.fixed(value, decimals)));
        }
    }

    private static String test(double chiSquare, double df, double p) {
        return Words.fixed(chiSquare, 2) + " on " + Words.number(df) + " df" + (df > 0 ? ", " + Words.pValue(p) : "");
    }
}
