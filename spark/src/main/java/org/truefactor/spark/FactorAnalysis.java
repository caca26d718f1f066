package org.truefactor.spark;

import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;

/** Exploratory factor analysis of a DataFrame. */
public final class FactorAnalysis extends LatentEstimator {
    private static final long serialVersionUID = 1L;

    public FactorAnalysis() {
        this(Identifiable.randomUID("fa"));
    }

    public FactorAnalysis(String uid) {
        super(uid, "fa");
    }

    public static MLReader<FactorAnalysis> read() {
        return new DefaultParamsReader<>();
    }
}
