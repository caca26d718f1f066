package org.truefactor.confirmatory;

import java.util.Locale;

/** What is held equal across groups. Each level adds to those before it. */
public enum InvarianceLevel {
    /** The pattern of loadings alone. */
    CONFIGURAL,
    /** Ordinal items' thresholds, while their intercepts and scales may differ (Wu and Estabrook 2016). */
    THRESHOLDS,
    /** The loadings, while the factors' variances may differ. */
    METRIC,
    /** The intercepts, while the factors' means may differ. */
    SCALAR,
    /** The residual variances. */
    STRICT;

    /** The name in lower case, as in the JSON result. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
