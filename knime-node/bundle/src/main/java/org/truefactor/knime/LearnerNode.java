package org.truefactor.knime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.data.Schema;
import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.PortContent;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.model.RawApplier;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.syntax.ModelSyntax;

/** Fits any of core's methods. */
final class LearnerNode extends AnalysisNode {
    private final Learner learner;

    LearnerNode(Learner learner, int results) {
        super(learner.info(results), learner.results().subList(0, results));
        this.learner = learner;
    }

    @Override
    @Nullable
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        choice(in[0]);
        PortContent content = PortContent.unfitted(learner.estimator(settings()).plannedColumns());
        List<@Nullable PortObjectSpec> out = new ArrayList<>();
        out.add(new ModelPortSpec(content));
        out.add(KnimeTables.appended(in[0], content.plannedFor(KnimeTables.header(in[0]))));
        // A confirmatory model's scores include factors of higher order, which its loadings do not.
        out.addAll(resultSpecs(content.planned()
                .filter(columns -> learner != Learner.CONFIRMATORY)
                .map(columns -> Schema.of(columns).names())));
        propose(Optional.empty());
        return out.toArray(PortObjectSpec[]::new);
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        KnimeTable table = new KnimeTable(in[0]);
        Estimator<?> estimator = learner.estimator(settings());
        Analysis<?> analysis = estimator.analyse(table, choice(in[0].getSpec()));
        Model model = analysis.model();

        List<PortObject> out = new ArrayList<>();
        out.add(new ModelPort(model));
        // An improper solution has no scores, but the user needs its report, which says why.
        out.add(
                model.outputs().isEmpty()
                        ? table.withGaps(
                                PortContent.unfitted(estimator.plannedColumns())
                                        .plannedFor(table)
                                        .orElse(List.of()),
                                execution)
                        : table.with(RawApplier.of(model, table, List.of(model.usualOutput())), execution));
        out.addAll(publish(analysis, execution));
        propose(model.loadingTable());
        return out.toArray(PortObject[]::new);
    }

    /** The variable is blank until the fit, so that the nodes which follow can already choose it. */
    private void propose(Optional<Loadings> loadings) {
        if (learner == Learner.FACTOR_ANALYSIS) {
            pushFlowVariableString(
                    Learner.PROPOSAL, loadings.map(ModelSyntax::proposedBy).orElse(""));
        }
    }
}
