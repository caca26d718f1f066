package org.truefactor.internal.retain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Noise;
import org.truefactor.statistics.FitIndices;
import org.truefactor.text.Diagnostic;

/**
 * The default number of factors. Parallel analysis merges strongly correlated factors, so factors are added to its
 * count while the fit is poor and each one clearly helps. Both steps can take minor influences for a factor, so the
 * count then falls while some factor is no variable's main one.
 *
 * @param fitting the count before that fall
 * @param first the fit at parallel analysis's count, where factors were added to it
 */
public record FactorCount(
        int factors, int fitting, ParallelAnalysis parallel, Optional<FitIndices> first, Optional<FitIndices> last) {
    private static final double POOR_RMSEA = 0.08;
    private static final double CLEAR_DROP = 0.01;

    /** The most factors that leave the model identified, and some variance in the rows for the noise. */
    public static int most(Dataset data) {
        return (int) Math.min(
                Noise.DIAGONAL.identified(data.schema().size()), data.weights().count() - 2);
    }

    public static ParallelAnalysis parallel(CorrelationEstimate correlations, int draws, long seed) {
        // Pairs that share only a few rows would drown the rest in noise; products of deviations weigh each by its
        // rows.
        if (correlations.lacksEmCovariance() || correlations.kind() == CorrelationEstimate.Kind.OBSERVED_PRODUCTS) {
            return ParallelAnalysis.withGaps(correlations.data().rows(), draws, seed);
        }
        SampleCorrelations sample = correlations.sample();
        return ParallelAnalysis.of(
                sample.spectrum(),
                sample.covariance().mostRank(),
                correlations.nullEigenvalues().get(),
                draws,
                seed);
    }

    public static FactorCount choose(ParallelAnalysis parallel, int most, TrialSolutions trials) {
        int start = Math.min(parallel.count(), most);
        Optional<FitIndices> first = trials.test(start);
        Optional<FitIndices> last = first;
        int k = start;
        while (k < most && last.isPresent() && last.get().rmsea() > POOR_RMSEA) {
            Optional<FitIndices> next = trials.test(k + 1);
            if (next.isEmpty() || !helps(last.get(), next.get())) {
                break;
            }
            last = next;
            k++;
        }
        int kept = k;
        while (kept > 1 && mainFactors(trials.pattern(kept)) < kept) {
            kept--;
        }
        return new FactorCount(kept, k, parallel, k > start ? first : Optional.empty(), last);
    }

    private static long mainFactors(double[][] pattern) {
        return Arrays.stream(pattern)
                .mapToInt(row -> Vectors.indexOfLargest(Vectors.map(row, Math::abs)))
                .distinct()
                .count();
    }

    /** A model with no degree of freedom fits exactly, so its RMSEA counts as 0. */
    private static boolean helps(FitIndices now, FitIndices next) {
        return next.relativeBic() < now.relativeBic() && (next.df() > 0 ? next.rmsea() : 0) <= now.rmsea() - CLEAR_DROP;
    }

    /** How the number was chosen, as a sentence without its full stop. */
    public String account() {
        String account = "Parallel analysis found " + Words.count(parallel.count(), "factor");
        if (first.isPresent() && last.isPresent()) {
            account += ", which fit poorly (RMSEA " + Words.fixed(first.get().rmsea(), 3)
                    + "), so factors were added while BIC and RMSEA fell, to " + fitting
                    + (last.get().df() > 0 ? " (RMSEA " + Words.fixed(last.get().rmsea(), 3) + ")" : "");
        } else if (fitting < parallel.count()) {
            account += ", but these data identify at most " + fitting;
        }
        return factors < fitting
                ? account + "; " + factors + (factors == 1 ? " was" : " were")
                        + " kept, since with more some factor was no variable's main one"
                : account;
    }

    /** Why there is no factor. */
    public static String none(Dataset data) {
        return most(data) == 0
                ? "No factor can be identified from fewer than 3 variables. Add variables, or use PCA."
                : "There is no common factor: the variables correlate no more than independent ones do by chance.";
    }

    public List<Diagnostic> notes(Dataset data) {
        List<Diagnostic> notes = new ArrayList<>();
        if (factors == 0) {
            notes.add(Diagnostic.warning("no-factor", none(data)));
        } else if (factors != parallel.count() || factors != fitting) {
            notes.add(Diagnostic.note("factor-count", account() + "."));
        }
        if (parallel.close() && factors == parallel.count() && most(data) > 0) {
            notes.add(
                    Diagnostic.note(
                            "close-call",
                            "The number of factors is a close call: an eigenvalue lies near the line of chance. Compare the solutions with one factor more and one fewer."));
        }
        return notes;
    }
}
