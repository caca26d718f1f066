package org.truefactor.internal.correlate;

import java.util.function.DoubleFunction;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;

/**
 * The two-step maximum-likelihood correlation of two normal responses, of which one or both are seen only as ordered
 * categories (Olsson 1979; Olsson, Drasgow and Dorans 1982). Thresholds come from each variable's own margin.
 */
final class LatentPair {
    /** The largest correlation that is returned. */
    static final double BOUND = 0.999;

    private static final double LEAST_PROBABILITY = 1e-15;

    /** Gauss-Legendre nodes on -1 to 1, with the weights from the vectors' first elements (Golub and Welsch 1969). */
    private static final Eigen LEGENDRE = legendre(10);
    /** Fewer nodes do as well on a panel that is short for its distance from a right angle. */
    private static final Eigen SHORT_LEGENDRE = legendre(5);

    private static final Eigen SHORTEST_LEGENDRE = legendre(2);

    private LatentPair() {}

    private static Eigen legendre(int nodes) {
        return Eigen.of(Matrices.of(
                nodes,
                nodes,
                (i, j) -> Math.abs(i - j) == 1
                        ? Math.max(i, j) / Math.sqrt(4.0 * Math.max(i, j) * Math.max(i, j) - 1)
                        : 0));
    }

    /** The first and second derivative of a log-likelihood. */
    private record Slopes(double first, double second) {}

    /** From a table of weights, one row for each level of a. */
    static double polychoric(double[][] table, Margin a, Margin b, double start) {
        double[] h = a.bounds();
        double[] k = b.bounds();
        // At each corner: the distribution function less its value under independence, and two derivatives in rho.
        double[][] excess = Matrices.zeros(h.length, k.length);
        double[][] density = Matrices.zeros(h.length, k.length);
        double[][] bend = Matrices.zeros(h.length, k.length);
        double[] massA = a.masses();
        double[] massB = b.masses();
        double[] reached = {0};
        return maximise(start, rho -> {
            integrate(h, k, reached[0], rho, excess);
            reached[0] = rho;
            differentiate(h, k, rho, density, bend);
            double first = 0;
            double second = 0;
            for (int r = 0; r < table.length; r++) {
                for (int c = 0; c < massB.length; c++) {
                    double probability = massA[r] * massB[c] + cell(excess, r, c);
                    if (table[r][c] > 0 && probability < LEAST_PROBABILITY) {
                        return new Slopes(-rho, 0);
                    } else if (table[r][c] > 0) {
                        double score = cell(density, r, c) / probability;
                        first += table[r][c] * score;
                        second += table[r][c] * (cell(bend, r, c) / probability - score * score);
                    }
                }
            }
            return new Slopes(first, second);
        });
    }

    /** Each cell's probability, and its derivative in the correlation. */
    static double[][][] cells(Margin a, Margin b, double rho) {
        double[] h = a.bounds();
        double[] k = b.bounds();
        double[][] excess = Matrices.zeros(h.length, k.length);
        double[][] density = Matrices.zeros(h.length, k.length);
        integrate(h, k, 0, rho, excess);
        differentiate(h, k, rho, density, Matrices.zeros(h.length, k.length));
        return new double[][][] {
            Matrices.of(h.length - 1, k.length - 1, (r, c) -> a.masses()[r] * b.masses()[c] + cell(excess, r, c)),
            Matrices.of(h.length - 1, k.length - 1, (r, c) -> cell(density, r, c))
        };
    }

    /** From an ordinal column and a standardised continuous one, NaN for a gap. */
    static double polyserial(Levels levels, Margin margin, double[] z, double[] weights, double start) {
        double[] bounds = margin.bounds();
        return maximise(start, rho -> {
            double spread = Math.sqrt(1 - rho * rho);
            double first = 0;
            double second = 0;
            for (int i = 0; i < z.length; i++) {
                int code = levels.codes()[i];
                if (code == levels.count() || Double.isNaN(z[i])) {
                    continue;
                }
                double probability =
                        Normal.between((bounds[code] - rho * z[i]) / spread, (bounds[code + 1] - rho * z[i]) / spread);
                if (probability < 1e-290) {
                    return new Slopes(-rho, 0);
                }
                double score = 0;
                double curve = 0;
                for (int side = 0; side < 2; side++) {
                    double bound = bounds[code + side];
                    double at = (bound - rho * z[i]) / spread;
                    double speed = (rho * bound - z[i]) / (spread * spread * spread);
                    double share = (2 * side - 1) * Normal.density(at) / probability;
                    score += share * speed;
                    curve += share * ((bound / spread + 3 * rho * speed) / (spread * spread) - at * speed * speed);
                }
                first += weights[i] * score;
                second += weights[i] * (curve - score * score);
            }
            return new Slopes(first, second);
        });
    }

    /** Newton's method, kept within a bracket of the root. */
    private static double maximise(double start, DoubleFunction<Slopes> slopes) {
        double low = -BOUND;
        double high = BOUND;
        double rho = Math.max(-0.9, Math.min(0.9, start));
        for (int step = 0; high - low > 1e-9; step++) {
            Slopes here = slopes.apply(rho);
            // A likelihood that has gone flat is still rising towards the bound.
            if (here.first() > 0 || (here.first() == 0 && rho > 0.5)) {
                low = rho;
            } else {
                high = rho;
            }
            double move = -here.first() / here.second();
            boolean sound = here.second() < 0 && rho + move >= low && rho + move <= high && step < 30;
            if (sound && Math.abs(move) < 1e-5 * (1 - rho * rho)) {
                return rho + move;
            }
            rho = sound ? rho + move : (low + high) / 2;
        }
        return rho;
    }

    /**
     * Adds the integral of the density from one correlation to another (Plackett 1954), in the angle whose sine it is.
     * The integrand steepens towards a right angle, so no panel covers more than half of the way there.
     */
    private static void integrate(double[] h, double[] k, double from, double to, double[][] sums) {
        double angle = Math.asin(from);
        double end = Math.asin(to);
        while (angle != end) {
            double room = (Math.PI / 2 - Math.abs(angle)) / 2;
            double next = Math.abs(end - angle) <= room ? end : angle + Math.copySign(room, end - angle);
            double share = Math.abs(next - angle) / room;
            Eigen rule = share < 0.005 ? SHORTEST_LEGENDRE : share < 0.3 ? SHORT_LEGENDRE : LEGENDRE;
            for (int node = 0; node < rule.values().length; node++) {
                double sine = Math.sin((angle + next + (next - angle) * rule.values()[node]) / 2);
                double weight = rule.vectors()[node][0] * rule.vectors()[node][0] * (next - angle) / (2 * Math.PI);
                double factor = -0.5 / (1 - sine * sine);
                for (int r = 1; r < h.length - 1; r++) {
                    for (int c = 1; c < k.length - 1; c++) {
                        sums[r][c] += weight * Math.exp(factor * (h[r] * h[r] + k[c] * k[c] - 2 * sine * h[r] * k[c]));
                    }
                }
            }
            angle = next;
        }
    }

    private static void differentiate(double[] h, double[] k, double rho, double[][] density, double[][] bend) {
        double rest = 1 - rho * rho;
        double height = 1 / (2 * Math.PI * Math.sqrt(rest));
        for (int r = 1; r < h.length - 1; r++) {
            for (int c = 1; c < k.length - 1; c++) {
                double form = (h[r] * h[r] + k[c] * k[c] - 2 * rho * h[r] * k[c]) / rest;
                density[r][c] = height * Math.exp(-form / 2);
                bend[r][c] = density[r][c] * (rho + h[r] * k[c] - rho * form) / rest;
            }
        }
    }

    private static double cell(double[][] corners, int r, int c) {
        return corners[r + 1][c + 1] - corners[r + 1][c] - corners[r][c + 1] + corners[r][c];
    }
}
