package org.truefactor.weka;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.text.Diagnostic;
import weka.core.Instance;
import weka.core.Instances;

/** Warns where a filter's output is less than its user would expect. */
final class FilterNotes {
    private FilterNotes() {}

    /** What core says, then the filter's own. Takes the attributes that imputation left with gaps. */
    static List<Diagnostic> of(List<Diagnostic> said, Model model, Output output, List<String> unfilled) {
        List<Diagnostic> all = new ArrayList<>(said);
        if (model.dimensions() == 0 && (output == Output.SCORES || output == Output.SCORE_ERRORS)) {
            all.add(
                    Diagnostic.warning(
                            "no-scores",
                            "The model has no factor or component, so there are no scores and the attributes are left as they were."));
        }
        if (model.dimensions() == 0
                && output == Output.IMPUTATION
                && !model.outputs().contains(Output.MEMBERSHIP)) {
            all.add(
                    Diagnostic.warning(
                            "plain-imputation",
                            "The model has no factor or component, so each gap gets its attribute's typical value, whatever the rest of its row."));
        }
        if (!unfilled.isEmpty()) {
            all.add(Diagnostic.warning(
                    "gaps-remain",
                    "Gaps remain in " + Words.list(unfilled)
                            + ": the model does not cover the attribute, or the instance has nothing observed."));
        }
        return all;
    }

    /** The names of the attributes that have a gap, apart from the class. */
    static List<String> withGaps(Instances data) {
        BitSet gaps = new BitSet();
        for (Instance instance : data) {
            for (int j = 0; j < instance.numValues(); j++) {
                if (instance.isMissingSparse(j)) {
                    gaps.set(instance.index(j));
                }
            }
        }
        return gaps.stream()
                .filter(j -> j != data.classIndex())
                .mapToObj(j -> data.attribute(j).name())
                .toList();
    }
}
