package org.truefactor.weka;

import java.util.List;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import weka.core.Instances;
import weka.core.TechnicalInformationHandler;

/** The base of the filters that fit a method to chosen attributes of the first batch. */
public abstract class FittingFilter extends ModelFilter implements SharedProperties, TechnicalInformationHandler {
    /** The options that concern the data, not the method. */
    protected static final List<Option<?>> DATA_OPTIONS = List.of(
            AttributeChoice.RANGE,
            AttributeChoice.INVERT,
            AttributeChoice.ORDINAL,
            AttributeChoice.WEIGHT,
            AttributeChoice.IGNORE_CLASS,
            APPEND);

    private static final long serialVersionUID = 1L;

    /** The method with its settings, checked. */
    public abstract Estimator<?> estimator();

    /** Fits the method to the chosen attributes, without changing this filter. */
    public Analysis<?> analyse(Instances data) {
        return AttributeChoice.analyse(estimator(), choices, data);
    }

    @Override
    protected Model modelFor(Instances data) {
        // Preprocess runs a copy of the filter, so the answer holds for this run alone.
        if (data.classIndex() >= 0 && !getIgnoreClass() && ClassQuestion.isItem(data, () -> doubtsClass(data))) {
            setIgnoreClass(true);
        }
        return modelOf(analyse(data));
    }

    private boolean doubtsClass(Instances data) {
        InstancesTable table = new InstancesTable(data);
        return estimator().namedColumns().contains(data.classAttribute().name())
                || AttributeChoice.doubtsClass(
                        estimator().preview(table, AttributeChoice.of(table, choices, data.classIndex())));
    }

    /**
     * Runs from Weka's command line, where -save-model and -save-report name further files to write. They are not
     * options of the filter, as each fold of a cross-validation would overwrite them.
     */
    @Override
    public void run(Object toRun, String[] options) {
        try {
            SaveOptions files = new SaveOptions(options);
            FilterEvent.listen(files);
            super.run(toRun, options);
            files.write();
        } catch (Exception failure) {
            System.err.println(failure.getMessage());
        }
    }

    @Override
    public Choices choices() {
        return choices;
    }

    public String getAttributeIndices() {
        return choices.get(AttributeChoice.RANGE);
    }

    public void setAttributeIndices(String value) {
        choices.set(AttributeChoice.RANGE, value);
    }

    public String attributeIndicesTipText() {
        return AttributeChoice.RANGE.help();
    }

    public boolean getInvertSelection() {
        return choices.get(AttributeChoice.INVERT);
    }

    public void setInvertSelection(boolean value) {
        choices.set(AttributeChoice.INVERT, value);
    }

    public String invertSelectionTipText() {
        return AttributeChoice.INVERT.help();
    }
}
