package org.truefactor.knime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.data.Schema;
import org.truefactor.knime.plain.Learner;
import org.truefactor.knime.plain.PortContent;
import org.truefactor.knime.plain.RowApplier;
import org.truefactor.knime.plain.Sheet;
import org.truefactor.model.Model;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.result.Report;

/** Fits any of core's methods. */
final class LearnerNode extends AnalysisNode {
    private final Learner learner;

    LearnerNode(Learner learner) {
        super(learner.info(), learner.nominal());
        this.learner = learner;
    }

    @Override
    @Nullable
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        DataTableSpec spec = (DataTableSpec) in[0];
        check(spec);
        PortContent content = PortContent.unfitted(estimator().plannedColumns());
        List<@Nullable PortObjectSpec> out = new ArrayList<>();
        out.add(new ModelPortSpec(content));
        out.add(Tables.appended(spec, content.plannedFor(Tables.headings(spec))));
        if (learner.hasLoadings()) {
            out.add(content.planned()
                    .map(columns -> Tables.spec(
                            Sheet.loadingHeadings(learner, Schema.of(columns).names())))
                    .orElse(null));
        }
        out.add(Tables.spec(Sheet.STATISTICS));
        out.add(Tables.spec(Sheet.REPORT));
        return out.toArray(PortObjectSpec[]::new);
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        Analysis<?> analysis = estimator().analyse(selected(in[0]));
        Model model = analysis.model();
        Report report = show(analysis);
        KnimeTable table = new KnimeTable(in[0]);
        List<PortObject> out = new ArrayList<>();
        out.add(new ModelPort(model));
        out.add(table.with(new RowApplier(model, table.headings(), List.of(model.usualOutput())), execution));
        if (learner.hasLoadings()) {
            out.add(Tables.write(Sheet.loadings(learner, model), execution));
        }
        out.add(Tables.write(Sheet.statistics(report), execution));
        out.add(Tables.write(Sheet.report(report), execution));
        return out.toArray(PortObject[]::new);
    }

    private Estimator<?> estimator() {
        Estimator<?> defaults = learner.method().defaults();
        return defaults.with(own(defaults.settings()));
    }
}
