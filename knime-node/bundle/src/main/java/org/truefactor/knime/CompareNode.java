package org.truefactor.knime;

import java.util.stream.Stream;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.compare.Comparison;
import org.truefactor.knime.plain.Nodes;
import org.truefactor.knime.plain.Sheet;
import org.truefactor.result.Report;

/** Asks which of PCA, PPCA and factor analysis suits a table. */
final class CompareNode extends AnalysisNode {
    CompareNode() {
        super(Nodes.COMPARE, false);
    }

    @Override
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        check((DataTableSpec) in[0]);
        return Stream.of(Sheet.VERDICT, Sheet.STATISTICS, Sheet.REPORT)
                .map(Tables::spec)
                .toArray(PortObjectSpec[]::new);
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        Comparison defaults = Comparison.defaults();
        Report report = show(defaults.with(own(defaults.settings())).compare(selected(in[0])));
        return Stream.of(Sheet.verdict(report), Sheet.statistics(report), Sheet.report(report))
                .map(sheet -> Tables.write(sheet, execution))
                .toArray(PortObject[]::new);
    }
}
