package org.truefactor.knime;

import java.util.stream.Stream;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.compare.Comparison;
import org.truefactor.knime.adapter.NodeOptions;
import org.truefactor.knime.adapter.Nodes;
import org.truefactor.knime.adapter.ResultTable;
import org.truefactor.result.Report;

/** Asks which of PCA, PPCA and factor analysis suits a table. */
final class CompareNode extends AnalysisNode {
    CompareNode() {
        super(Nodes.COMPARE);
    }

    @Override
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        choice(in[0]);
        return Stream.of(ResultTable.VERDICT, ResultTable.STATISTICS, ResultTable.REPORT)
                .map(KnimeTables::spec)
                .toArray(PortObjectSpec[]::new);
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        Comparison defaults = Comparison.defaults();
        Report report = show(
                defaults.with(NodeOptions.load(defaults.settings(), settings().texts()))
                        .compare(new KnimeTable(in[0]), choice(in[0].getSpec())));
        return Stream.of(ResultTable.verdict(report), ResultTable.statistics(report), ResultTable.report(report))
                .map(table -> KnimeTables.write(table, execution))
                .toArray(PortObject[]::new);
    }
}
