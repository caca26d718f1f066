package org.truefactor.model;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Table;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/**
 * A fitted model: immutable and thread safe. Rows are given in the order of {@code info().variables()}, with NaN for a
 * gap; an {@link Applier} matches another table's columns by name.
 */
public interface Model {
    /** Its method, variables, settings and diagnostics. */
    ModelInfo info();

    /** The number of factors or components, which may be 0. */
    int dimensions();

    /** Whether the dimensions cause the variables, which then have noise, or are only sums of them as in PCA. */
    default boolean latent() {
        return true;
    }

    /** What this model can compute for a row, the usual output first. */
    List<Output> outputs();

    /** Scores, or a mixture's or a classifier's membership. Refuses if the model cannot be applied to rows. */
    default Output usualOutput() {
        return outputs().stream().findFirst().orElseThrow(() -> lacks(Output.SCORES));
    }

    /** Computes one of {@link #outputs()}, and refuses any other with {@link #lacks}. */
    Transform transform(Output output);

    /** The fitted numbers, as the model file holds them. */
    Fields parameters();

    /** The loadings, where the model has one set of them. */
    default Optional<Loadings> loadingTable() {
        return Optional.empty();
    }

    /** Draws rows, which are made as they are read and are the same at each reading. Refuses without a Gaussian density. */
    default Table sample(int rows, long seed) {
        throw new Refusal(
                Refusal.Code.UNSUPPORTED_OUTPUT,
                "A " + info().method() + " model has no Gaussian density to draw rows from.");
    }

    /** Computes one output for one row. Refuses a row of the wrong length, or with an infinite value. */
    default double[] apply(Output output, double... row) {
        Applier.checkRow(info().variables(), row);
        return transform(output).function().apply(new double[][] {row})[0];
    }

    /** One row's {@link Output#SCORES}. */
    default double[] scores(double... row) {
        return apply(Output.SCORES, row);
    }

    /** The refusal of an output that this model does not have. */
    default Refusal lacks(Output output) {
        if (outputs().isEmpty()) {
            return new Refusal(
                    Refusal.Code.NEEDS_ROWS,
                    "This model was fitted to a correlation or covariance matrix, which has no means, so it cannot be applied to rows. Fit it to the rows themselves.");
        }
        return new Refusal(
                Refusal.Code.UNSUPPORTED_OUTPUT,
                "This " + info().method() + " model cannot give " + output.key() + ". It gives "
                        + Words.list(outputs().stream().map(Output::key).toList()) + ".");
    }
}
