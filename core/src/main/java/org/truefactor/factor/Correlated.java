package org.truefactor.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Table;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.correlate.Polychoric;
import org.truefactor.internal.correlate.Ranks;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.NullEigenvalues;
import org.truefactor.internal.data.Pairwise;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.data.SaturatedModel;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Tridiagonal;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * The data as correlations of the chosen kind.
 *
 * @param sample computed on first use, since a full-information fit does not need it
 * @param margins how raw values map to the correlated scale; empty for Pearson correlations
 * @param chance what such correlations look like between independent columns
 * @param full the likelihood of the rows with gaps, where that is in use
 */
record Correlated(
        Supplier<SampleCorrelations> sample,
        List<Margin> margins,
        Supplier<NullEigenvalues> chance,
        Optional<FullInformation> full,
        List<Diagnostic> notes) {
    /** With fewer rows than columns, no p by p matrix is formed beyond this size. */
    private static final int MOST_WIDE_PAIRS = 500;

    static Correlated of(Dataset data, Plan plan) {
        if (plan.correlation() != Correlation.PEARSON && !(data.input() instanceof Table)) {
            throw new Refusal(
                    "The option 'correlation' needs the rows themselves; a supplied matrix is factored as it is.");
        }
        return switch (plan.correlation()) {
            case PEARSON -> data.hasGaps() ? withGaps(data, plan) : plain(data, data::correlations, List.of());
            case SPEARMAN -> spearman(data);
            case POLYCHORIC -> polychoric(data);
        };
    }

    private static Correlated plain(Dataset data, Supplier<SampleCorrelations> sample, List<Margin> margins) {
        return new Correlated(
                sample,
                margins,
                () -> NullEigenvalues.normal(data.schema().size(), data.n()),
                Optional.empty(),
                List.of());
    }

    private static Correlated withGaps(Dataset data, Plan plan) {
        if (plan.missing() == Missing.PAIRWISE) {
            Pairwise pairs = pairs(data, data.rows());
            return pairwise(
                    data,
                    SampleCorrelations.of(pairs.correlations(), data.means(), data.variances(), data.n()),
                    pairs,
                    List.of());
        }
        if (data.wide()) {
            return plain(
                    data, new Lazy<>(() -> new SampleCorrelations(data.rows().observedProducts())), List.of());
        }
        FullInformation full = new FullInformation(data);
        Supplier<SampleCorrelations> sample = new Lazy<>(
                () -> full.saturated().map(SaturatedModel.Fit::sample).orElseGet(full::pairwise));
        return new Correlated(
                sample,
                List.of(),
                () -> NullEigenvalues.inflated(full.gaps().pairwise().inflation(data.n()), data.n()),
                Optional.of(full),
                List.of());
    }

    private static Correlated spearman(Dataset data) {
        Ranks ranks = new Ranks(data.rows());
        Rows ranked = ranks.ranked();
        if (data.hasGaps()) {
            Pairwise pairs = pairs(data, ranked);
            return pairwise(
                    data,
                    SampleCorrelations.of(ranks.pairwise(), ranked.means(), ranked.variances(), data.n()),
                    pairs,
                    ranks.margins());
        }
        SampleCorrelations sample = new SampleCorrelations(ranked.covariance());
        return plain(data, () -> sample, ranks.margins());
    }

    private static Correlated pairwise(Dataset data, SampleCorrelations sample, Pairwise pairs, List<Margin> margins) {
        return new Correlated(
                () -> sample,
                margins,
                () -> NullEigenvalues.inflated(pairs.inflation(data.n()), data.n()),
                Optional.empty(),
                List.of(pairwiseNote(data, pairs)));
    }

    private static Diagnostic pairwiseNote(Dataset data, Pairwise pairs) {
        double fewest = Arrays.stream(pairs.counts())
                .flatMapToDouble(Arrays::stream)
                .min()
                .orElseThrow();
        return Diagnostic.note(
                "pairwise",
                "Each correlation comes from the rows that have both variables: at least " + Words.number(fewest)
                        + " of " + Words.number(data.n()) + ".");
    }

    private static Correlated polychoric(Dataset data) {
        Polychoric polychoric = Polychoric.of(data.rows());
        List<Margin> margins = polychoric.margins();
        if (margins.stream().noneMatch(Margin::isOrdinal)) {
            throw new Refusal("Polychoric correlations are for ordered answers, but every column has more than "
                    + Polychoric.MOST_LEVELS + " distinct values. Set 'correlation' to pearson or spearman.");
        }
        Pairwise pairs = pairs(data, polychoric.scored());
        Polychoric.Estimate estimate = polychoric.estimate(pairs.correlations());
        int p = margins.size();
        double[] means = data.means();
        double[] variances = data.variances();
        SampleCorrelations sample = SampleCorrelations.of(
                estimate.correlations(),
                Vectors.of(p, j -> margins.get(j).isOrdinal() ? 0 : means[j]),
                Vectors.of(p, j -> margins.get(j).isOrdinal() ? 1 : variances[j]),
                data.n());
        // Between independent columns a polychoric correlation is the scores' correlation over their attenuations, to
        // first order. Sparse tables stray from that, so their columns are shuffled instead.
        Supplier<NullEigenvalues> chance = () -> polychoric.sparse()
                ? (draws, count) -> Tridiagonal.of(polychoric
                                .shuffled(draws)
                                .estimate(Matrices.identity(p))
                                .correlations())
                        .values(count)
                : NullEigenvalues.inflated(
                        Matrices.scaleBoth(pairs.inflation(data.n()), Vectors.reciprocals(polychoric.attenuation())),
                        data.n());
        List<Diagnostic> notes = new ArrayList<>();
        if (data.hasGaps()) {
            notes.add(pairwiseNote(data, pairs));
        }
        notes.addAll(estimate.notes());
        return new Correlated(() -> sample, margins, chance, Optional.empty(), notes);
    }

    private static Pairwise pairs(Dataset data, Rows rows) {
        if (data.wide() && data.schema().size() > MOST_WIDE_PAIRS) {
            throw new Refusal("With fewer rows than columns, correlations are estimated pair by pair for at most "
                    + MOST_WIDE_PAIRS + " columns, not " + data.schema().size()
                    + ". Leave 'correlation' and 'missing' at their defaults.");
        }
        return Pairwise.of(rows).required(data.schema());
    }
}
