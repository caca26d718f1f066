package org.truefactor.internal.run;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/** A seeded stream of random numbers, the same on every JVM. Each parallel task takes its own numbered stream. */
public final class Draws {
    private final UniformRandomProvider source;
    private final ZigguratSampler.NormalizedGaussian gaussian;

    public Draws(long seed, long stream) {
        SplitMix64 mixer = new SplitMix64(new SplitMix64(seed).nextLong() ^ new SplitMix64(~stream).nextLong());
        source = new XoRoShiRo128PlusPlus(mixer.nextLong(), mixer.nextLong());
        gaussian = ZigguratSampler.NormalizedGaussian.of(source);
    }

    /** The uniform source, for other samplers. */
    public UniformRandomProvider source() {
        return source;
    }

    /** A position, drawn in proportion to its weight. */
    public int pick(double[] weights) {
        double left = source.nextDouble() * Arrays.stream(weights).sum();
        int picked = 0;
        for (int i = 0; i < weights.length && left >= 0; i++) {
            picked = weights[i] > 0 ? i : picked;
            left -= weights[i];
        }
        return picked;
    }

    public double normal() {
        return gaussian.sample();
    }

    public double[][] normals(int rows, int columns) {
        double[][] values = new double[rows][columns];
        for (double[] row : values) {
            for (int j = 0; j < columns; j++) {
                row[j] = gaussian.sample();
            }
        }
        return values;
    }

    /** Each row's weight in a random half. A frequency is so many people, who are dealt out one by one. */
    public double[] half(double[] weights, boolean frequencies) {
        int[] order =
                ArraySampler.shuffle(source, IntStream.range(0, weights.length).toArray());
        return IntStream.range(0, weights.length)
                .mapToDouble(i -> frequencies && weights[i] > 1
                        ? BinomialDistribution.of((int) Math.min(Integer.MAX_VALUE, weights[i]), 0.5)
                                .createSampler(source)
                                .sample()
                        : order[i] % 2 * weights[i])
                .toArray();
    }
}
