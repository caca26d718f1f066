package org.truefactor.internal.describe;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.Residuals;
import org.truefactor.text.Fields;

/** A test of fit and its indices, in the words and under the keys that all factor models share. */
public final class FitText {
    private static final int MOST_IN_MATRIX = 30;
    private static final String RESIDUALS = "Residual correlations";

    private FitText() {}

    /** The keys of a test. */
    public static Fields.Builder fields(FitIndices test) {
        return Fields.builder()
                .put("chiSquare", test.chiSquare())
                .put("df", Math.round(test.df()))
                .put("pValue", test.pValue())
                .put("rmsea", test.rmsea())
                .put("rmseaLower", test.rmseaLimit(0.95))
                .put("rmseaUpper", test.rmseaLimit(0.05))
                .put("tli", test.tli())
                .put("cfi", test.cfi());
    }

    public static List<Block.Fact> facts(FitIndices test) {
        List<Block.Fact> facts = new ArrayList<>(List.of(
                new Block.Fact("Chi-square", chiSquare(test.chiSquare(), test.df(), test.pValue()), test.chiSquare())));
        if (test.df() > 0) {
            facts.add(new Block.Fact(
                    "RMSEA",
                    Words.fixed(test.rmsea(), 3) + " (90% interval " + Words.fixed(test.rmseaLimit(0.95), 3) + " to "
                            + Words.fixed(test.rmseaLimit(0.05), 3) + ")",
                    test.rmsea()));
        }
        add(facts, "TLI", test.tli(), 3);
        add(facts, "CFI", test.cfi(), 3);
        return facts;
    }

    /** Adds a number unless it is NaN. */
    public static void add(List<Block.Fact> facts, String label, double value, int decimals) {
        if (!Double.isNaN(value)) {
            facts.add(Block.Fact.of(label, value, decimals));
        }
    }

    /** Gives "12.30 on 4 df, p = 0.015". */
    public static String chiSquare(double chiSquare, double df, double p) {
        return Words.fixed(chiSquare, 2) + " on " + Words.number(df) + " df" + (df > 0 ? ", " + Words.pValue(p) : "");
    }

    /** Grades RMSEA at 0.05 and 0.08 (Browne and Cudeck 1993) and TLI at 0.95 and 0.90, and says so if they differ. */
    public static String verdict(FitIndices test) {
        String byRmsea = test.rmsea() <= 0.05 ? "close" : test.rmsea() <= 0.08 ? "fair" : "poor";
        String byTli = test.tli() >= 0.95 ? "close" : test.tli() >= 0.9 ? "fair" : "poor";
        String rmsea = "RMSEA " + Words.fixed(test.rmsea(), 3);
        String tli = "TLI " + Words.fixed(test.tli(), 3);
        if (Double.isNaN(test.tli()) || byTli.equals(byRmsea)) {
            return "The fit is " + byRmsea + " (" + rmsea + (Double.isNaN(test.tli()) ? "" : ", " + tli) + ").";
        }
        return "The indices differ on the fit: " + rmsea + " is " + byRmsea + ", but " + tli + " is " + byTli + ".";
    }

    /** The name of the corrected test that goes with an estimator. */
    public static String correction(boolean likelihood, boolean diagonal) {
        return likelihood
                ? "Yuan and Bentler's scaled test (MLR)"
                : "the scaled and shifted test (" + (diagonal ? "WLSMV" : "ULSMV") + ")";
    }

    /** What a reader of a corrected test of least squares should know. */
    public static String caution(boolean sampled) {
        return "The usual cut-offs for RMSEA, CFI and TLI were set for maximum likelihood, and after least squares these indices tend to look better."
                + (sampled
                        ? " The table is large, so the test's variance comes from a random share of the pairs of rows."
                        : "");
    }

    /** The section of residual correlations. */
    public static void addResiduals(ReportDraft draft, List<String> names, Residuals left) {
        double[][] matrix = left.matrix();
        List<int[]> largest = left.largest(5);
        List<String> pairs = largest.stream()
                .map(pair -> names.get(pair[0]) + " with " + names.get(pair[1]))
                .toList();
        double[][] sizes = Matrices.of(pairs.size(), 1, (i, c) -> matrix[largest.get(i)[0]][largest.get(i)[1]]);
        String all = Words.count(FitIndices.degreesOfFreedom(names.size(), 0), "pair");
        draft.add(
                RESIDUALS,
                new Block.Note("Observed less implied. " + left.notable() + " of " + all + " lie beyond "
                        + Residuals.NOTABLE + "."),
                new Block.Grid(
                        "Largest residuals", "Pair", pairs, List.of("Residual"), sizes, Block.Style.CORRELATION));
        if (names.size() <= MOST_IN_MATRIX) {
            int last = names.size() - 1;
            double[][] lower = Matrices.of(last, last, (i, j) -> j <= i ? matrix[i + 1][j] : Double.NaN);
            List<String> rows = names.subList(1, last + 1);
            draft.add(
                    RESIDUALS,
                    new Block.Grid(
                            "All residuals", "Variable", rows, names.subList(0, last), lower, Block.Style.CORRELATION));
        }
    }
}
