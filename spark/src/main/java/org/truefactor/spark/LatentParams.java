package org.truefactor.spark;

import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.param.StringArrayParam;

/** What an estimator and its model are both told. Spark finds each parameter by its method. */
public interface LatentParams extends Params {
    default StringArrayParam inputCols() {
        return new StringArrayParam(this, "inputCols", "The columns to analyse: numbers, Booleans or vectors.");
    }

    default Param<String> outputCol() {
        return new Param<>(this, "outputCol", "The vector column that the model appends.");
    }

    default Param<String> output() {
        return new Param<>(this, "output", "What that column holds, such as scores or imputation.");
    }
}
