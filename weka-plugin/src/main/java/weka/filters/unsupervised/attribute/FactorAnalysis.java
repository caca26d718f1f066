package weka.filters.unsupervised.attribute;

import static org.truefactor.factor.FactorAnalysis.BOOTSTRAP;
import static org.truefactor.factor.FactorAnalysis.CORRELATION;
import static org.truefactor.factor.FactorAnalysis.CRITERION;
import static org.truefactor.factor.FactorAnalysis.ERRORS;
import static org.truefactor.factor.FactorAnalysis.EXTRACTION;
import static org.truefactor.factor.FactorAnalysis.FACTORS;
import static org.truefactor.factor.FactorAnalysis.METHOD;
import static org.truefactor.factor.FactorAnalysis.MIN_UNIQUENESS;
import static org.truefactor.factor.FactorAnalysis.MISSING;
import static org.truefactor.factor.FactorAnalysis.PRESET;
import static org.truefactor.factor.FactorAnalysis.SCORING;
import static org.truefactor.internal.retain.ParallelAnalysis.DRAWS;

import org.jspecify.annotations.NullMarked;
import org.truefactor.correlation.Correlation;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorCriterion;
import org.truefactor.factor.Missing;
import org.truefactor.factor.Preset;
import org.truefactor.factor.Scoring;
import org.truefactor.result.Method;
import org.truefactor.statistics.StandardErrors;
import org.truefactor.weka.MethodFilter;
import org.truefactor.weka.RotationProperties;
import weka.core.OptionMetadata;

/** Common factor analysis: replaces attributes with their scores on Factor1, Factor2 and so on. */
@NullMarked
public class FactorAnalysis extends MethodFilter implements RotationProperties {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
    }

    @OptionMetadata(displayName = "factors", description = "How many factors to keep, or auto", displayOrder = 1)
    public String getFactors() {
        return choices.text(FACTORS);
    }

    public void setFactors(String value) {
        choices.setText(FACTORS, value);
    }

    public String factorsTipText() {
        return FACTORS.help();
    }

    public Extraction getExtraction() {
        return choices.get(EXTRACTION);
    }

    public void setExtraction(Extraction value) {
        choices.set(EXTRACTION, value);
    }

    public String extractionTipText() {
        return EXTRACTION.help();
    }

    public Correlation getCorrelation() {
        return choices.get(CORRELATION);
    }

    public void setCorrelation(Correlation value) {
        choices.set(CORRELATION, value);
    }

    public String correlationTipText() {
        return CORRELATION.help();
    }

    public Missing getMissing() {
        return choices.get(MISSING);
    }

    public void setMissing(Missing value) {
        choices.set(MISSING, value);
    }

    public String missingTipText() {
        return MISSING.help();
    }

    public Scoring getScoring() {
        return choices.get(SCORING);
    }

    public void setScoring(Scoring value) {
        choices.set(SCORING, value);
    }

    public String scoringTipText() {
        return SCORING.help();
    }

    public Preset getPreset() {
        return choices.get(PRESET);
    }

    public void setPreset(Preset value) {
        choices.set(PRESET, value);
    }

    public String presetTipText() {
        return PRESET.help();
    }

    public StandardErrors getErrors() {
        return choices.get(ERRORS);
    }

    public void setErrors(StandardErrors value) {
        choices.set(ERRORS, value);
    }

    public String errorsTipText() {
        return ERRORS.help();
    }

    public int getBootstrap() {
        return choices.get(BOOTSTRAP);
    }

    public void setBootstrap(int value) {
        choices.set(BOOTSTRAP, value);
    }

    public String bootstrapTipText() {
        return BOOTSTRAP.help();
    }

    public double getMinUniqueness() {
        return choices.get(MIN_UNIQUENESS);
    }

    public void setMinUniqueness(double value) {
        choices.set(MIN_UNIQUENESS, value);
    }

    public String minUniquenessTipText() {
        return MIN_UNIQUENESS.help();
    }

    public int getParallelDraws() {
        return choices.get(DRAWS);
    }

    public void setParallelDraws(int value) {
        choices.set(DRAWS, value);
    }

    public String parallelDrawsTipText() {
        return DRAWS.help();
    }

    public static void main(String[] arguments) {
        FactorAnalysis scheme = new FactorAnalysis();
        scheme.run(scheme, arguments);
    }

    public FactorCriterion getCriterion() {
        return choices.get(CRITERION);
    }

    public void setCriterion(FactorCriterion value) {
        choices.set(CRITERION, value);
    }

    public String criterionTipText() {
        return CRITERION.help();
    }
}
