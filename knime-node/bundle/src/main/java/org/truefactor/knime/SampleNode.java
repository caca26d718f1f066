package org.truefactor.knime;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.data.Column;
import org.truefactor.data.Table;
import org.truefactor.knime.adapter.NodeOptions;
import org.truefactor.knime.adapter.Nodes;
import org.truefactor.knime.adapter.TableHeader;
import org.truefactor.option.Option;

/** Draws rows from a model. */
final class SampleNode extends BaseNode {
    SampleNode() {
        super(Nodes.SAMPLE);
    }

    @Override
    @Nullable
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        return new @Nullable PortObjectSpec[] {
            ModelPortSpec.content(in[0])
                    .model()
                    .map(model -> KnimeTables.spec(
                            TableHeader.of(model.sample(0, 0).schema().columns())))
                    .orElse(null)
        };
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        int rows = settings().get(NodeOptions.ROWS);
        Table sample = ModelPort.model(in[0]).sample(rows, settings().get(Option.SEED));
        List<Column> columns = sample.schema().columns();
        AtomicInteger done = new AtomicInteger();
        return new PortObject[] {
            KnimeTables.write(
                    TableHeader.of(columns),
                    execution,
                    out -> sample.read((row, weight) -> {
                        KnimeTables.progress("Drawing rows", done.get(), rows);
                        out.accept(new DefaultRow("Row" + done.getAndIncrement(), KnimeTables.cells(columns, row)));
                    }))
        };
    }
}
