package org.truefactor.spark;

import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;

/** Probabilistic PCA of a DataFrame. */
public final class Ppca extends LatentEstimator {
    private static final long serialVersionUID = 1L;

    public Ppca() {
        this(Identifiable.randomUID("ppca"));
    }

    public Ppca(String uid) {
        super(uid, "ppca");
    }

    public static MLReader<Ppca> read() {
        return new DefaultParamsReader<>();
    }
}
