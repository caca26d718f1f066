package org.truefactor.factor;

import org.truefactor.correlation.Correlation;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;

/** The settings, with the defaults that depend on one another resolved. */
record Plan(Settings settings) {
    Plan {
        Correlation correlation = settings.get(FactorAnalysis.CORRELATION);
        if (settings.get(FactorAnalysis.MISSING) == Missing.FIML && correlation != Correlation.PEARSON) {
            throw new Refusal("Full-information likelihood is for Pearson correlations. With "
                    + FactorAnalysis.CORRELATION.format(correlation) + " ones, set 'missing' to pairwise or listwise.");
        }
        int resamples = settings.get(FactorAnalysis.BOOTSTRAP);
        if (resamples > 0 && resamples < Bootstrap.LEAST_RESAMPLES) {
            throw new Refusal("The option 'bootstrap' needs at least " + Bootstrap.LEAST_RESAMPLES
                    + " resamples for a 95% interval, or 0 for none.");
        }
    }

    boolean spss() {
        return settings.get(FactorAnalysis.PRESET) == Preset.SPSS;
    }

    Correlation correlation() {
        return settings.get(FactorAnalysis.CORRELATION);
    }

    Missing missing() {
        Missing asked = settings.get(FactorAnalysis.MISSING);
        if (asked != Missing.AUTO) {
            return asked;
        }
        return spss() ? Missing.LISTWISE : correlation() == Correlation.PEARSON ? Missing.FIML : Missing.PAIRWISE;
    }

    double bound() {
        return settings.get(FactorAnalysis.MIN_UNIQUENESS);
    }

    Scoring scoring() {
        return settings.get(FactorAnalysis.SCORING);
    }

    int seed() {
        return settings.get(Option.SEED);
    }

    Rotator rotator() {
        return new Rotator(settings, spss());
    }

    /** The plan whose likelihood judges the number of factors, whatever is extracted from whichever correlations. */
    Plan normalTheory() {
        return new Plan(settings.with(FactorAnalysis.CORRELATION, Correlation.PEARSON)
                .with(FactorAnalysis.EXTRACTION, Extraction.AUTO)
                .with(FactorAnalysis.MISSING, missing() == Missing.LISTWISE ? Missing.LISTWISE : Missing.FIML));
    }
}
