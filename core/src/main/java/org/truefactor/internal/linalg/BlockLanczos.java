package org.truefactor.internal.linalg;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Memory;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;

/**
 * The leading eigenpairs of a positive semi-definite operator, by block Lanczos with full reorthogonalisation and thick
 * restarts (Wu and Simon 2000). From a cold start it needs far fewer products than {@link TopEigen}.
 */
public final class BlockLanczos {
    /** The vectors in each product, unless an eigenvalue repeats that often. */
    private static final int BLOCK = 4;

    private static final int MOST_PRODUCTS = 20_000;
    private static final int STEPS_PER_CHECK = 4;

    private final Symmetric a;
    private final int count;
    private final int block;
    private final Draws draws = new Draws(TopEigen.START_SEED, 0);
    private final double[][] basis;

    /** The operator within the basis. */
    private double[][] projection;

    private int size;

    private BlockLanczos(Symmetric a, int count, int block) {
        this.a = a;
        this.count = count;
        this.block = block;
        int most = basisSize(count, block);
        Memory.require(
                2.0 * most * a.size(), "Finding " + Words.count(count, "component") + " of " + a.size() + " columns");
        basis = new double[most][];
        projection = new double[most][most];
    }

    /** Whether so many pairs are few enough, for a matrix of this rank, to be found by iteration. */
    public static boolean suits(int count, int rank) {
        return count > 0 && 3 * basisSize(count, BLOCK) <= rank;
    }

    /** Solves to a residual of {@code tolerance} times each eigenvalue. */
    public static Eigen solve(Symmetric a, int count, double tolerance) {
        for (int block = BLOCK; basisSize(count, block) + block <= a.size(); block *= 4) {
            Eigen eigen = new BlockLanczos(a, count, block).iterate(tolerance);
            // A block finds no more copies of an eigenvalue than it has vectors.
            double[] values = eigen.values();
            int last = block - 1;
            if (IntStream.range(0, count - block)
                    .noneMatch(i -> values[i] > 1e-12 * values[0] && values[i] - values[i + last] < 1e-7 * values[i])) {
                return eigen;
            }
        }
        return new TopEigen(count).solve(a, tolerance);
    }

    private static int basisSize(int count, int block) {
        return 3 * count + 12 * block;
    }

    private Eigen iterate(double tolerance) {
        double[][] next = draws.normals(block, a.size());
        Orthogonal.normaliseRows(next);
        int coupled = 0;
        for (int step = 1; step * block < MOST_PRODUCTS; step++) {
            Job.check();
            int first = size;
            System.arraycopy(next, 0, basis, first, block);
            size += block;
            next = a.times().apply(next);
            double[] before = Arrays.stream(next)
                    .mapToDouble(row -> Vectors.dot(row, row))
                    .toArray();
            // In exact arithmetic the first sweep would do. The second takes out what rounding brings back.
            clear(next, coupled, first);
            clear(next, 0, first);
            coupled = first;
            boolean full = size + block > basis.length;
            if (full || (size > count + block && step % STEPS_PER_CHECK == 0)) {
                int kept = full ? (size + count) / 2 - 2 * block : count;
                Eigen ritz = Tridiagonal.of(
                                Matrices.of(size, size, (i, j) -> projection[Math.max(i, j)][Math.min(i, j)]))
                        .leading(kept);
                if (converged(ritz, next, tolerance)) {
                    return new Eigen(
                            Arrays.copyOf(ritz.values(), count), combine(Arrays.copyOf(ritz.vectors(), count)));
                } else if (full) {
                    restart(ritz);
                    coupled = 0;
                }
            }
            normalise(next, before);
        }
        throw TopEigen.notSeparate(count);
    }

    /** Takes the basis, from one vector on, out of the images of its last block, and records what was taken. */
    private void clear(double[][] images, int from, int first) {
        double[][] part = Arrays.copyOfRange(basis, from, size);
        double[][] overlaps = Products.timesTransposed(images, part);
        Products.add(new Kernel.Tile(0, block, 0, a.size(), 0, part.length, -1, false, false), overlaps, part, images);
        for (int b = 0; b < block; b++) {
            for (int i = 0; i < part.length; i++) {
                projection[first + b][from + i] += overlaps[b][i];
            }
        }
    }

    /** A Ritz vector's residual is its share of what the last block's images have outside the basis. */
    private boolean converged(Eigen ritz, double[][] outside, double tolerance) {
        double[][] gram = Products.timesTransposed(outside, outside);
        double[] values = ritz.values();
        return IntStream.range(0, count).allMatch(i -> {
            double[] tail = Arrays.copyOfRange(ritz.vectors()[i], size - block, size);
            double limit = tolerance * Math.max(values[i], 1e-3 * values[0]);
            return Vectors.dot(tail, Products.times(gram, tail)) <= limit * limit;
        });
    }

    private double[][] combine(double[][] weights) {
        return Products.times(weights, Arrays.copyOf(basis, size));
    }

    private void restart(Eigen ritz) {
        double[][] vectors = combine(ritz.vectors());
        size = vectors.length;
        System.arraycopy(vectors, 0, basis, 0, size);
        projection = Matrices.of(basis.length, basis.length, (i, j) -> i == j && i < size ? ritz.values()[i] : 0);
    }

    /** Where little is left of an image, that is mostly rounding, so it is cleared of the whole basis again. */
    private void normalise(double[][] images, double[] before) {
        double[][] all = Arrays.copyOf(basis, size + block);
        for (int b = 0; b < block; b++) {
            Orthogonal.clear(images[b], images, b);
            boolean intact = Vectors.dot(images[b], images[b]) > 1e-6 * before[b];
            while (!Orthogonal.normaliseAgainst(images[b], intact ? images : all, intact ? b : size + b)) {
                images[b] = draws.normals(1, a.size())[0];
                intact = false;
            }
            all[size + b] = images[b];
        }
    }
}
