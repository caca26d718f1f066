package org.truefactor.weka;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.model.AppendedColumns;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.text.Diagnostic;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;

/**
 * Lays a model's output into a data set. New attributes stand where the first analysed one stood, or, when appended, at
 * the end but before a final class. An output that has one column per variable, such as the imputed table, replaces each
 * in its own place. A model without dimensions has no scores, and removes nothing.
 *
 * <p>A saved filter is laid out again when it is opened, so this order must never change.
 */
public final class OutputLayout {
    private final InstanceScorer scorer;
    private final List<Slot> slots = new ArrayList<>();
    private final int[] everyPosition;
    private final int[] computed;
    /** Where each attribute of the input stands in the result, if it passes through; otherwise -1. */
    private final int[] destinations;

    private final int classIndex;
    private final boolean readsClass;
    private final boolean onlyOutput;

    /** The result's structure, made once, as a classifier sends one row at a time. Null if it would hold values. */
    private final @Nullable Instances structure;

    /**
     * One attribute of the result.
     *
     * @param source its position in the input, or in the model's output if it is computed
     * @param computed null for an attribute that passes through
     * @param value turns a computed number into the attribute's value
     */
    private record Slot(int source, @Nullable Attribute computed, DoubleUnaryOperator value) {}

    /** Plans the layout for data of this structure. With append, the analysed attributes stay. */
    public OutputLayout(Model model, Instances header, Output output, boolean append) {
        this(model, header, output, append, name -> true);
    }

    /** As above, for only those of the output's columns whose names pass a test. */
    public OutputLayout(Model model, Instances header, Output output, boolean append, Predicate<String> wanted) {
        scorer = new InstanceScorer(model, header, output);
        List<Column> columns = model.transform(output).columns();
        boolean inPlace = !append
                && Schema.of(columns).names().equals(model.info().variables().names());
        boolean replace = !append && !inPlace && !columns.isEmpty();
        Map<Integer, Integer> variables = new HashMap<>();
        Arrays.stream(scorer.positions()).forEach(position -> variables.put(position, variables.size()));
        List<String> kept = new ArrayList<>();
        int firstRemoved = -1;
        for (Attribute attribute : Attributes.all(header)) {
            int variable = variables.getOrDefault(attribute.index(), -1);
            if (variable >= 0 && replace) {
                firstRemoved = firstRemoved < 0 ? slots.size() : firstRemoved;
            } else {
                kept.add(attribute.name());
                slots.add(
                        variable >= 0
                                        && inPlace
                                        && wanted.test(columns.get(variable).name())
                                ? inPlaceOf(attribute, variable, columns.get(variable), output)
                                : new Slot(attribute.index(), null, DoubleUnaryOperator.identity()));
            }
        }
        if (!inPlace) {
            int end = header.classIndex() == header.numAttributes() - 1 ? slots.size() - 1 : slots.size();
            List<Column> added = AppendedColumns.of(model, List.of(output), kept);
            int at = replace ? firstRemoved : end;
            for (int j = 0; j < added.size(); j++) {
                if (wanted.test(columns.get(j).name())) {
                    slots.add(at, new Slot(j, Attributes.of(added.get(j)), DoubleUnaryOperator.identity()));
                    kept.add(at++, added.get(j).name());
                }
            }
        }
        everyPosition = IntStream.range(0, slots.size()).toArray();
        computed = Arrays.stream(everyPosition).filter(j -> outputAt(j) >= 0).toArray();
        destinations = new int[header.numAttributes()];
        Arrays.fill(destinations, -1);
        Arrays.stream(everyPosition).filter(j -> outputAt(j) < 0).forEach(j -> destinations[slots.get(j).source] = j);
        readsClass = variables.containsKey(header.classIndex());
        boolean classKept = header.classIndex() >= 0 && !(replace && readsClass);
        classIndex = classKept ? kept.indexOf(header.classAttribute().name()) : -1;
        onlyOutput = replace && slots.size() == columns.size();
        boolean holdsValues = Attributes.all(header).stream().anyMatch(Attributes::holdsValues);
        structure = holdsValues ? null : header(new Instances(header, 0));
    }

    /** The result's structure. Its string and relational attributes hold the given data's values. */
    public Instances header(Instances data) {
        ArrayList<Attribute> attributes = new ArrayList<>();
        for (Slot slot : slots) {
            attributes.add((Attribute) (slot.computed == null ? data.attribute(slot.source) : slot.computed).copy());
        }
        Instances header = new Instances(data.relationName(), attributes, data.numInstances());
        header.setClassIndex(classIndex);
        return header;
    }

    /** Every instance keeps its place and its weight, and a sparse one stays sparse. */
    public Instances apply(Instances data) {
        Instances result = structure == null ? header(data) : new Instances(structure, data.numInstances());
        result.setRelationName(data.relationName());
        result.addAll(scorer.map(data, this::combine));
        return result;
    }

    /** Gives an instance that belongs to no data set. */
    public Instance apply(Instance instance) {
        return combine(instance, scorer.apply(instance));
    }

    /** Whether the class is one of the model's variables. */
    public boolean readsClass() {
        return readsClass;
    }

    /** Whether the result has a class. */
    public boolean keepsClass() {
        return classIndex >= 0;
    }

    /** What the user should know of the instances that have been laid out so far. */
    public List<Diagnostic> notes() {
        return scorer.notes();
    }

    /** The column of the model's output that stands at this position of the result, or -1. */
    public int outputAt(int position) {
        Slot slot = slots.get(position);
        return slot.computed == null ? -1 : slot.source;
    }

    private Instance combine(Instance instance, double[] output) {
        if (!(instance instanceof SparseInstance)) {
            return new DenseInstance(instance.weight(), onlyOutput ? output : values(everyPosition, instance, output));
        }
        IntStream kept = IntStream.range(0, instance.numValues()).map(c -> destinations[instance.index(c)]);
        int[] filled = IntStream.concat(kept.filter(position -> position >= 0), Arrays.stream(computed))
                .sorted()
                .toArray();
        return new SparseInstance(instance.weight(), values(filled, instance, output), filled, slots.size());
    }

    private double[] values(int[] positions, Instance instance, double[] output) {
        double[] values = new double[positions.length];
        for (int j = 0; j < values.length; j++) {
            Slot slot = slots.get(positions[j]);
            double value = slot.computed == null ? instance.value(slot.source) : output[slot.source];
            values[j] = Double.isNaN(value) ? value : slot.value.applyAsDouble(value);
        }
        return values;
    }

    /** The attribute gains only the labels that the model knows and it lacks. Numbers held as text become numeric. */
    private static Slot inPlaceOf(Attribute attribute, int source, Column column, Output output) {
        double[] codes = Codebook.codes(attribute);
        if (codes.length > 0 && !column.hasLevels() && output == Output.IMPUTATION) {
            return new Slot(source, attribute, value -> Codebook.nearest(codes, value));
        }
        List<String> labels = Stream.concat(Attributes.labels(attribute).stream(), column.levels().stream())
                .distinct()
                .toList();
        Attribute result =
                column.hasLevels() ? new Attribute(attribute.name(), labels) : new Attribute(attribute.name());
        result.setWeight(attribute.weight());
        int[] positions =
                column.levels().stream().mapToInt(result::indexOfValue).toArray();
        return new Slot(
                source,
                result.equals(attribute) ? attribute : result,
                column.hasLevels() ? level -> positions[(int) level] : DoubleUnaryOperator.identity());
    }
}
