package org.truefactor.weka.tab;

import java.util.List;
import java.util.Set;
import org.truefactor.compare.Comparison;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.Preview;
import org.truefactor.option.Option;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.weka.AttributeChoice;
import org.truefactor.weka.Attributes;
import org.truefactor.weka.Choices;
import org.truefactor.weka.InstancesTable;
import org.truefactor.weka.OptionFiles;
import weka.core.Attribute;
import weka.core.Instances;

/**
 * What the controls held at one moment, for work off the event thread.
 *
 * @param data a copy that later edits cannot reach, with Preprocess's class
 * @param ticked the positions that the user ticked; none leaves the choice to core
 * @param scores the names of the scores that the tab has added to the data, which core is not offered
 */
record AnalysisRequest(Instances data, Method<?> method, Choices choices, List<Integer> ticked, Set<String> scores) {
    Estimator<?> estimator() {
        return OptionFiles.estimator(method, choices);
    }

    /** What core would analyse if nothing were ticked. */
    Preview preview() {
        InstancesTable table = new InstancesTable(data);
        Preview preview = estimator().preview(table, offer(table, data.classIndex()));
        return isLastItem(preview) ? estimator().preview(table, offer(table, -1)) : preview;
    }

    ResultEntry analyse() {
        InstancesTable table = new InstancesTable(data);
        return ResultEntry.of(estimator().analyse(table, choice(table)), this);
    }

    /** The same request, with one option changed. */
    AnalysisRequest with(Option<?> option, String text) {
        return new AnalysisRequest(data, method, choices.with(option, text), ticked, scores);
    }

    /** Explores on a random half of the rows, and confirms on the other what that suggests. */
    ResultEntry exploreAndConfirm() {
        return new AnalysisRequest(
                        data, ConfirmatoryAnalysis.METHOD, choices.with(ConfirmatoryAnalysis.MODEL, ""), ticked, scores)
                .analyse();
    }

    /** Compares PCA, PPCA and factor analysis. */
    ResultEntry compare() {
        InstancesTable table = new InstancesTable(data);
        Comparison comparison =
                Comparison.defaults().with(choices.over(Comparison.defaults().settings()));
        return ResultEntry.ofComparison(comparison.compare(table, choice(table)), comparison.settings(), data);
    }

    private ColumnChoice choice(InstancesTable table) {
        int classIndex = data.classIndex();
        if (AttributeChoice.predicts(estimator())) {
            return offer(table, classIndex)
                    .withOffered(ticked.isEmpty() ? unscored() : ticked)
                    .withNamed(ticked);
        }
        if (!estimator().namedColumns().isEmpty()) {
            return AttributeChoice.of(table, choices, -1);
        }
        if (!ticked.isEmpty()) {
            return offer(table, -1).withOffered(ticked).withNamed(ticked);
        }
        boolean item = classIndex == data.numAttributes() - 1
                && isLastItem(estimator().preview(table, offer(table, classIndex)));
        return offer(table, item ? -1 : classIndex);
    }

    /** Preprocess takes the last attribute for the class unasked. Any other class was chosen. */
    private boolean isLastItem(Preview preview) {
        return data.classIndex() == data.numAttributes() - 1 && AttributeChoice.doubtsClass(preview);
    }

    private ColumnChoice offer(InstancesTable table, int classIndex) {
        return AttributeChoice.of(table, choices, classIndex).withOffered(unscored());
    }

    private List<Integer> unscored() {
        return Attributes.all(data).stream()
                .filter(attribute -> !scores.contains(attribute.name()))
                .map(Attribute::index)
                .toList();
    }
}
