package org.truefactor.spark;

import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;

/** Principal component analysis of a DataFrame. */
public final class Pca extends LatentEstimator {
    private static final long serialVersionUID = 1L;

    public Pca() {
        this(Identifiable.randomUID("pca"));
    }

    public Pca(String uid) {
        super(uid, "pca");
    }

    public static MLReader<Pca> read() {
        return new DefaultParamsReader<>();
    }
}
