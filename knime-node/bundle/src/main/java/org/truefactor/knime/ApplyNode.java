package org.truefactor.knime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.append.AppendedColumnRow;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.OutputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.PortInput;
import org.knime.core.node.streamable.PortObjectInput;
import org.knime.core.node.streamable.PortOutput;
import org.knime.core.node.streamable.RowInput;
import org.knime.core.node.streamable.RowOutput;
import org.knime.core.node.streamable.StreamableOperator;
import org.truefactor.knime.plain.Heading;
import org.truefactor.knime.plain.NodeOptions;
import org.truefactor.knime.plain.Nodes;
import org.truefactor.knime.plain.RowApplier;
import org.truefactor.model.Model;
import org.truefactor.run.Cancelled;

/** Appends a model's outputs to a table or to a stream of rows. */
final class ApplyNode extends BaseNode {
    ApplyNode() {
        super(Nodes.APPLY);
    }

    @Override
    @Nullable
    PortObjectSpec[] plan(PortObjectSpec[] in) {
        DataTableSpec spec = (DataTableSpec) in[1];
        return new @Nullable PortObjectSpec[] {
            Tables.appended(spec, ModelPortSpec.content(in[0]).appended(Tables.headings(spec), settings()))
        };
    }

    @Override
    PortObject[] run(PortObject[] in, ExecutionContext execution) {
        KnimeTable table = new KnimeTable(in[1]);
        return new PortObject[] {table.with(applier(in[0], table.headings()), execution)};
    }

    @Override
    public InputPortRole[] getInputPortRoles() {
        return new InputPortRole[] {InputPortRole.NONDISTRIBUTED_NONSTREAMABLE, InputPortRole.DISTRIBUTED_STREAMABLE};
    }

    @Override
    public OutputPortRole[] getOutputPortRoles() {
        return new OutputPortRole[] {OutputPortRole.DISTRIBUTED};
    }

    @Override
    public StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] specs) {
        return new StreamableOperator() {
            @Override
            public void runFinal(PortInput[] in, PortOutput[] out, ExecutionContext execution)
                    throws InvalidSettingsException, CanceledExecutionException, InterruptedException {
                RowInput rows = (RowInput) in[1];
                RowOutput results = (RowOutput) out[0];
                PortObject model = ((PortObjectInput) in[0]).getPortObject();
                RowApplier applier = refusing(() -> applier(model, Tables.headings(rows.getDataTableSpec())));
                try {
                    watched(execution, () -> {
                        stream(applier, rows, results);
                        return true;
                    });
                    results.close();
                } finally {
                    rows.close();
                }
            }
        };
    }

    private RowApplier applier(PortObject port, List<Heading> headings) {
        Model model = ModelPort.model(port);
        if (!model.info().converged()) {
            warn(List.of("The model's fit did not converge. Do not report these numbers."));
        }
        return new RowApplier(model, headings, NodeOptions.outputs(settings(), model));
    }

    private static void stream(RowApplier applier, RowInput in, RowOutput out) {
        List<DataRow> ready = new ArrayList<>();
        RowApplier.Pass<KnimeRow> pass = applier.pass(
                (row, values) -> ready.add(new AppendedColumnRow(row.row(), Tables.cells(applier.columns(), values))));
        try {
            for (DataRow row = in.poll(); row != null; row = in.poll()) {
                pass.add(new KnimeRow(row));
                push(ready, out);
            }
            pass.flush();
            push(ready, out);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Cancelled();
        }
    }

    private static void push(List<DataRow> ready, RowOutput out) throws InterruptedException {
        for (DataRow row : ready) {
            out.push(row);
        }
        ready.clear();
    }
}
