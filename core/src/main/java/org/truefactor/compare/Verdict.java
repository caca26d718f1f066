package org.truefactor.compare;

/**
 * Which method suits a table.
 *
 * @param key fa, ppca or either
 */
record Verdict(String key, String words) {
    /** Equal noise is rejected below the first p-value, and accepted above the second. */
    private static final double REJECT = 0.01;

    private static final double ACCEPT = 0.05;

    /** Loadings this close lead to the same reading. */
    private static final double SAME_LOADINGS = 0.05;

    /** The gain per cell when noise variances lie about 14% from their mean. */
    private static final double SLIGHT_GAIN = 0.005;

    static Verdict of(Rivals rivals, SideBySide loadings, Evidence evidence) {
        if (rivals.dimensions() == 0) {
            return either("There is nothing to choose: no common factor can be found in these variables, so neither"
                    + " factors nor components would describe anything that they share.");
        }
        boolean same = loadings.largestDifference() < SAME_LOADINGS;
        if (rivals.ppca().isEmpty()) {
            return new Verdict(
                    "fa", "Use factor analysis: it does not depend on the columns' units, and PPCA fails in these.");
        }
        if (evidence.test().isEmpty()) {
            return same
                    ? noDifference()
                    : new Verdict(
                            "fa",
                            "Use factor analysis: the methods' loadings differ, and it assumes the least about the noise.");
        }
        Evidence.EqualNoise test = evidence.test().orElseThrow();
        boolean unequal = test.p() < REJECT
                && evidence.heldOut().map(held -> held.gain() > 0).orElse(true);
        if (same && (!unequal || test.perCell() < SLIGHT_GAIN)) {
            return noDifference();
        }
        if (unequal) {
            return new Verdict(
                    "fa",
                    "Use factor analysis: the variables have unequal noise, which only it allows for."
                            + (same ? " The loadings hardly differ, but scores and predictions gain from it." : ""));
        }
        if (test.p() >= ACCEPT) {
            return new Verdict(
                    "ppca",
                    "PPCA is enough: there is no evidence that the noise differs between the variables, and it needs "
                            + test.df() + " fewer parameters than factor analysis. Do not read PCA's loadings as those"
                            + " of factors.");
        }
        String why = test.p() < REJECT
                ? "the test rejects equal noise, yet factor analysis predicts held-out rows no better, as happens with outliers, heavy tails or few rows"
                : "the evidence of unequal noise is weak";
        return either("The data do not choose between PPCA and factor analysis: " + why
                + ". Do not read PCA's loadings as those of factors.");
    }

    private static Verdict noDifference() {
        return either("It makes no difference here: no loading differs by as much as " + SAME_LOADINGS
                + " between PCA, PPCA and factor analysis.");
    }

    private static Verdict either(String words) {
        return new Verdict("either", words);
    }
}
