package org.truefactor.internal.screen;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.data.TableOptions.WeightType;
import org.truefactor.data.Weights;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Tells whole-number weights that scale a sample up to its population from counts of rows. */
final class SamplingWeights {
    /** Among counts of answer patterns some are small. */
    private static final double LARGE = 10;

    /** So few rows are more likely groups than a sample. */
    private static final int LEAST_ROWS = 20;

    private SamplingWeights() {}

    /** The table with such weights rescaled to Kish's n; empty if they stay as they are. */
    static Optional<Table> rescaled(TableProfile profile, Table table, Settings settings) {
        Weights weights = profile.data.weights();
        WeightType type = settings.get(TableOptions.WEIGHT_TYPE);
        if (type == WeightType.FREQUENCY && !weights.whole()) {
            throw Refusal.ofOption(
                    TableOptions.WEIGHT_TYPE.name(),
                    "The option 'weight-type' says frequency, but the weights are not all whole numbers, so they count no rows. Round them, or say sampling.");
        }
        boolean guessed = type == WeightType.AUTO
                && settings.get(TableOptions.SCREEN)
                && profile.survey.leastWeight() >= LARGE
                && weights.count() >= LEAST_ROWS
                && !arePatterns(profile);
        if (!weights.whole()
                || weights.sum() == (double) weights.count()
                || !(guessed || type == WeightType.SAMPLING)) {
            return Optional.empty();
        }
        double divisor = weights.sumOfSquares() / weights.sum();
        Table rescaled = table.map(table.schema(), sink -> (row, weight) -> sink.accept(row, weight / divisor));
        Diagnostic why = Screening.step(
                "sampling-weights",
                "The weights, being all large on rows that look like individuals, were not counted as "
                        + Words.count(weights.sum(), "row") + ".",
                "If they are counts, set 'weight-type' to frequency.",
                TableOptions.WEIGHT_TYPE);
        return Optional.of(guessed ? rescaled.withNotes(List.of(why)) : rescaled);
    }

    /** A table of counts lists a good part of the possible patterns, and each once. */
    private static boolean arePatterns(TableProfile profile) {
        double possible = 1;
        for (int j = 0; j < profile.schema.size() && possible < 1e18; j++) {
            possible *= Math.max(1, Arrays.stream(profile.values(j)).distinct().count());
        }
        return possible <= 8.0 * profile.survey.rows() && possible >= profile.survey.rows();
    }
}
