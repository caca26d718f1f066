package org.truefactor.data;

import java.util.Arrays;
import java.util.List;
import org.truefactor.linalg.Matrices;
import org.truefactor.run.Memory;
import org.truefactor.linalg.Products;
import org.truefactor.linalg.Vectors;

/** Accumulates complete rows into moments, a block at a time, measured from a point near their mean. */
final class MomentSums {
    private final Schema schema;
    private final double[][] block;
    private final double[] blockWeights;
    private final double[] sums;
    private final double[][] products;
    private double[] origin;
    private Weights weights = Weights.NONE;
    private int filled;

    MomentSums(Schema schema, int blockRows) {
        int p = schema.size();
        Memory.require(4.0 * p * p, "The covariance matrix of " + p + " columns");
        this.schema = schema;
        block = new double[blockRows][];
        blockWeights = new double[blockRows];
        origin = new double[p];
        sums = new double[p];
        products = Matrices.zeros(p, p);
    }

    /** Takes the array itself, and overwrites it by the next {@link #flush}. */
    void adopt(double[] row, double weight) {
        block[filled] = row;
        blockWeights[filled++] = weight;
        if (filled == block.length) {
            flush();
        }
    }

    void flush() {
        if (filled == 0) {
            return;
        }
        double[][] rows = Arrays.copyOf(block, filled);
        if (weights.count() == 0) {
            origin = Centring.mean(rows, blockWeights);
        }
        Centring.subtract(rows, blockWeights, origin, sums);
        Products.addUpperGram(rows, filled, products);
        weights = weights.plus(Weights.of(blockWeights, filled));
        filled = 0;
    }

    Moments finish() {
        flush();
        double[] offsets = Vectors.scaled(sums, weights.count() == 0 ? 0 : 1 / weights.sum());
        for (int i = 0; i < products.length; i++) {
            Vectors.addScaled(products[i], -sums[i], offsets, i, offsets.length);
        }
        Matrices.mirrorUpper(products);
        Vectors.addScaled(offsets, 1, origin);
        return new Moments(schema, weights, offsets, products, true, 0, List.of());
    }
}
