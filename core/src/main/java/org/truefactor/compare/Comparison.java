package org.truefactor.compare;

import java.util.Optional;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.data.Dataset;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Outcome;
import org.truefactor.rotation.RotationOptions;

/** Fits PCA, PPCA and factor analysis to one table, and says which suits it. Immutable. */
public final class Comparison {
    public static final String TITLE = "PCA, PPCA or factor analysis?";
    public static final String SUMMARY =
            "Fits PCA, PPCA and factor analysis to one table, and shows their loadings, likelihoods and residuals side by side. It ends with a verdict, which may be that the choice makes no difference.";

    public static final Option<Integer> FACTORS = Option.integer(
            "factors",
            null,
            1,
            10_000,
            "Number of factors and components, the same for all three methods. By default it is chosen from the data.");

    private final Settings settings;

    private Comparison(Settings settings) {
        this.settings = settings;
    }

    public static Comparison defaults() {
        return new Comparison(
                Settings.of(FACTORS, RotationOptions.ROTATION, TableOptions.KEEP_IDENTIFIERS, Option.SEED));
    }

    public Settings settings() {
        return settings;
    }

    /** Takes settings that were derived from {@link #settings()}. */
    public Comparison with(Settings changed) {
        return new Comparison(changed);
    }

    public Comparison withFactors(int count) {
        return with(settings.with(FACTORS, count));
    }

    /** The result's {@code verdict} is {@code fa}, {@code ppca} or {@code either}. */
    public Outcome compare(Input input) {
        FactorAnalysis factorAnalysis = FactorAnalysis.defaults()
                .withRotation(settings.get(RotationOptions.ROTATION))
                .with(TableOptions.KEEP_IDENTIFIERS, settings.get(TableOptions.KEEP_IDENTIFIERS))
                .with(Option.SEED, settings.get(Option.SEED));
        Optional<Integer> given = settings.find(FACTORS);
        Analysis<FactorModel> first =
                given.map(factorAnalysis::withFactors).orElse(factorAnalysis).analyse(input);

        // All three methods get the columns that factor analysis kept, or their likelihoods would not compare.
        Schema used = first.model().info().variables();
        int[] columns = used.names().stream().mapToInt(input.schema()::indexOf).toArray();
        Dataset data = Dataset.of(input.select(columns), true);
        Rivals usual = Rivals.of(data, factorAnalysis.with(TableOptions.KEEP_IDENTIFIERS, true), first);
        Rivals rivals = given.isPresent() ? usual : usual.withComponentsThatWereMissed();
        String count = given.isPresent()
                ? "was given"
                : rivals.dimensions() == usual.dimensions()
                        ? "was chosen by parallel analysis and the factor model's fit"
                        : "was chosen by PPCA, and had a lower BIC than the " + usual.dimensions()
                                + " that factor analysis chose";
        return new ComparisonReport(rivals, new SideBySide(rivals), Evidence.of(rivals), count, settings);
    }
}
