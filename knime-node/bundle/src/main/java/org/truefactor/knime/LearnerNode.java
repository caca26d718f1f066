package org.truefactor.knime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.data.Schema;
import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.PortContent;
import org.truefactor.knime.adapter.ResultTable;
import org.truefactor.model.Model;
import org.truefactor.model.RawApplier;
import org.truefactor.result.Analysis;
import org.truefactor.result.Report;

/** Fits any of core's methods. */
final class LearnerNode extends AnalysisNode {
    private final Learner learner;

    LearnerNode(Learner learner) {
        super(learner.info());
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
        if (learner.hasLoadings()) {
            out.add(content.planned()
                    .map(columns -> KnimeTables.spec(ResultTable.loadingHeader(
                            learner, Schema.of(columns).names())))
                    .orElse(null));
        }
        out.add(KnimeTables.spec(ResultTable.STATISTICS));
        out.add(KnimeTables.spec(ResultTable.REPORT));
        return out.toArray(PortObjectSpec[]::new);
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        KnimeTable table = new KnimeTable(in[0]);
        Analysis<?> analysis = learner.estimator(settings()).analyse(table, choice(in[0].getSpec()));
        Model model = analysis.model();
        Report report = show(analysis);

        List<PortObject> out = new ArrayList<>();
        out.add(new ModelPort(model));
        out.add(table.with(RawApplier.of(model, table, List.of(model.usualOutput())), execution));
        if (learner.hasLoadings()) {
            out.add(KnimeTables.write(ResultTable.loadings(learner, model), execution));
        }
        out.add(KnimeTables.write(ResultTable.statistics(report), execution));
        out.add(KnimeTables.write(ResultTable.report(report), execution));
        return out.toArray(PortObject[]::new);
    }
}
