package org.truefactor.data;

import java.util.List;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Products;
import org.truefactor.linalg.Vectors;
import org.truefactor.run.Memory;

/** Accumulates complete rows into moments, a block at a time, measured from a point near their mean. */
final class MomentSums implements RowSink {
    private final Schema schema;
    private final double[][] block;
    private final double[] blockWeights;
    private final double[] origin;
    private final double[] sums;
    private final double[][] products;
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
        products = new double[p][p];
    }

    @Override
    public void accept(double[] row, double weight) {
        if (weights.count() == 0) {
            if (filled == 0) {
                System.arraycopy(row, 0, origin, 0, origin.length);
            }
            block[filled] = new double[origin.length];
        }
        double[] target = block[filled];
        for (int j = 0; j < target.length; j++) {
            target[j] = row[j] - origin[j];
        }
        blockWeights[filled++] = weight;
        if (filled == block.length) {
            flush();
        }
    }

    Moments finish() {
        flush();
        double[] offsets = Vectors.scaled(sums, weights.count() == 0 ? 0 : 1 / weights.sum());
        for (int i = 0; i < products.length; i++) {
            Vectors.addScaled(products[i], -sums[i], offsets);
        }
        Matrices.mirrorUpper(products);
        Vectors.addScaled(offsets, 1, origin);
        return new Moments(schema, weights, offsets, products, true, 0, List.of());
    }

    private void flush() {
        Weights added = Weights.of(blockWeights, filled);
        if (weights.count() == 0 && filled > 0) {
            moveOriginToMean(added.sum());
        }
        for (int i = 0; i < filled; i++) {
            Vectors.addScaled(sums, blockWeights[i], block[i]);
            if (blockWeights[i] != 1) {
                block[i] = Vectors.scaled(block[i], Math.sqrt(blockWeights[i]));
            }
        }
        Products.addUpperGram(block, filled, products);
        weights = weights.plus(added);
        filled = 0;
    }

    /** The first row may be an outlier. A constant column stays exactly zero. */
    private void moveOriginToMean(double total) {
        double[] moved = new double[origin.length];
        for (int i = 0; i < filled; i++) {
            Vectors.addScaled(moved, blockWeights[i] / total, block[i]);
        }
        Vectors.addScaled(moved, 1, origin);
        double[] step = Vectors.minus(moved, origin);
        for (int i = 0; i < filled; i++) {
            Vectors.addScaled(block[i], -1, step);
        }
        System.arraycopy(moved, 0, origin, 0, origin.length);
    }
}
