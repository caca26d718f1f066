package org.truefactor.components;

/** How PPCA chooses its number of components. */
public enum Criterion {
    EVIDENCE("Minka's (2000) Bayesian evidence"),
    RELEVANCE("automatic relevance determination (Bishop 1999)"),
    BIC("the Bayesian information criterion (BIC)"),
    CROSS_VALIDATION("the likelihood of held-out rows in five-fold cross-validation");

    private final String words;

    Criterion(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }
}
