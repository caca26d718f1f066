package org.truefactor.weka;

import org.truefactor.correlation.Correlation;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.Missing;
import org.truefactor.statistics.StandardErrors;
import weka.core.OptionMetadata;

/** The editor's properties for the options that exploratory and confirmatory factor analysis share. */
public interface FactorProperties extends MethodOptions {
    @OptionMetadata(displayName = "factors", description = "How many factors to explore, or auto", displayOrder = 1)
    default String getFactors() {
        return choices().text(option("factors"));
    }

    default void setFactors(String value) {
        choices().setText(option("factors"), value);
    }

    default String factorsTipText() {
        return option("factors").help();
    }

    default Extraction getExtraction() {
        return value(FactorAnalysis.EXTRACTION);
    }

    default void setExtraction(Extraction value) {
        value(FactorAnalysis.EXTRACTION, value);
    }

    default String extractionTipText() {
        return option("extraction").help();
    }

    default Correlation getCorrelation() {
        return value(FactorAnalysis.CORRELATION);
    }

    default void setCorrelation(Correlation value) {
        value(FactorAnalysis.CORRELATION, value);
    }

    default String correlationTipText() {
        return option("correlation").help();
    }

    default Missing getMissing() {
        return value(FactorAnalysis.MISSING);
    }

    default void setMissing(Missing value) {
        value(FactorAnalysis.MISSING, value);
    }

    default String missingTipText() {
        return option("missing").help();
    }

    default StandardErrors getErrors() {
        return value(FactorAnalysis.ERRORS);
    }

    default void setErrors(StandardErrors value) {
        value(FactorAnalysis.ERRORS, value);
    }

    default String errorsTipText() {
        return option("errors").help();
    }

    default String getGroup() {
        return choices().get(TableOptions.GROUP);
    }

    default void setGroup(String value) {
        choices().set(TableOptions.GROUP, value);
    }

    default String groupTipText() {
        return TableOptions.GROUP.help();
    }
}
