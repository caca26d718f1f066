package org.truefactor.weka;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;

/** Reads some of Weka's attributes as core's columns. Immutable. */
public final class InstancesTable {
    private final Schema schema;
    private final int[] positions;
    private final int[] nominal;
    /** For each column, the level of each of its attribute's labels. */
    private final int[][] levels;

    /** Each column is read from the attribute of its name, whose labels must all be among its levels. */
    InstancesTable(Instances header, List<Column> columns) {
        schema = Schema.of(columns);
        positions = columns.stream()
                .mapToInt(column -> header.attribute(column.name()).index())
                .toArray();
        nominal = schema.where(j -> columns.get(j).hasLevels());
        levels = new int[positions.length][];
        for (int j : nominal) {
            levels[j] = positionsIn(columns.get(j).levels(), labels(header.attribute(positions[j])));
        }
    }

    /** Reads those of a model's variables that the data has. An {@link Applier} checks and matches them. */
    static InstancesTable toVariables(Instances header, Schema variables) {
        List<Column> columns = new ArrayList<>();
        for (Column variable : variables.columns()) {
            Attribute attribute = header.attribute(variable.name());
            if (attribute != null && isReadable(attribute)) {
                columns.add(column(attribute));
            }
        }
        return new InstancesTable(header, columns);
    }

    /** Numbers and labels can be analysed; dates, strings and relations cannot. */
    public static boolean isReadable(Attribute attribute) {
        return attribute.type() == Attribute.NUMERIC || attribute.isNominal();
    }

    /** Strings and relations keep their values in the attribute, so each batch has its own. */
    static boolean holdsValues(Attribute attribute) {
        return attribute.isString() || attribute.isRelationValued();
    }

    static Column column(Attribute attribute) {
        return attribute.isNominal()
                ? Column.nominal(attribute.name(), labels(attribute))
                : Column.numeric(attribute.name());
    }

    /** A column as an attribute, nominal if it has levels. */
    public static Attribute attribute(Column column) {
        return column.hasLevels() ? new Attribute(column.name(), column.levels()) : new Attribute(column.name());
    }

    /** Every attribute in order, the class too, which Weka's own enumeration skips. */
    public static List<Attribute> attributes(Instances header) {
        return IntStream.range(0, header.numAttributes())
                .mapToObj(header::attribute)
                .toList();
    }

    static List<String> labels(Attribute attribute) {
        return IntStream.range(0, attribute.numValues())
                .mapToObj(attribute::value)
                .toList();
    }

    /** Where each label stands in a list that holds them all. */
    static int[] positionsIn(List<String> list, List<String> labels) {
        Map<String, Integer> positions = new HashMap<>();
        list.forEach(label -> positions.put(label, positions.size()));
        return labels.stream()
                .mapToInt(label -> Objects.requireNonNull(positions.get(label)))
                .toArray();
    }

    Schema schema() {
        return schema;
    }

    /** Views the instances without copying them. They must not change while the table is in use. */
    Table table(Instances data) {
        return Table.indexed(schema, data.numInstances(), (from, to, sink) -> {
            double[] row = new double[positions.length];
            for (int i = from; i < to; i++) {
                Instance instance = data.instance(i);
                sink.accept(read(instance, row), instance.weight());
            }
        });
    }

    double[] row(Instance instance) {
        return read(instance, new double[positions.length]);
    }

    /** A view in which any value is found at once: a sparse instance searches for each. */
    static Instance dense(Instance instance) {
        return instance instanceof SparseInstance ? new DenseInstance(instance) : instance;
    }

    private double[] read(Instance instance, double[] row) {
        Instance source = dense(instance);
        for (int j = 0; j < row.length; j++) {
            row[j] = source.value(positions[j]);
        }
        for (int j : nominal) {
            if (!Double.isNaN(row[j])) {
                row[j] = levels[j][(int) row[j]];
            }
        }
        return row;
    }
}
