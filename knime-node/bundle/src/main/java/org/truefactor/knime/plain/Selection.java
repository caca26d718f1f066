package org.truefactor.knime.plain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * The columns that an analysis reads.
 *
 * @param chosen what the column filter includes
 * @param listed whether the user listed these one by one
 * @param nominal whether the method can use labels that have no order
 * @param settings the node's settings, which may name a column of weights, a class column and ordered labels
 */
public record Selection(List<String> chosen, boolean listed, boolean nominal, Settings settings) {
    /** Refuses what the headings alone show to be wrong. */
    public void check(List<Heading> headings) {
        List<String> names = Heading.names(headings);
        for (String option : List.of(NodeOptions.WEIGHT.name(), NodeOptions.CLASS)) {
            String name = named(option);
            if (!name.isEmpty() && !names.contains(name)) {
                throw new Refusal("The option '" + option + "' names the column " + name + ", which the table lacks.");
            }
        }
        String weight = settings.get(NodeOptions.WEIGHT);
        if (!weight.isEmpty() && !headings.get(names.indexOf(weight)).numeric()) {
            throw new Refusal("The option 'weight' names the column " + weight + ", which does not hold numbers.");
        }
        boolean readsLabels = readsLabels();
        if (variables(headings).stream().noneMatch(heading -> heading.numeric() || readsLabels)) {
            throw new Refusal("No numeric column is selected. Include some in the column filter, or give the order of"
                    + " labelled answers in the option 'levels'.");
        }
    }

    /** Views the selection as core's table, without copying it. Columns of labels are read once to find their levels. */
    public Table table(Source source) {
        List<Heading> headings = source.headings();
        check(headings);
        List<Heading> variables = variables(headings);
        boolean readsLabels = readsLabels();
        Map<String, Labels> labels = Labels.read(
                source,
                Heading.names(variables.stream()
                        .filter(heading -> readsLabels && !asNumbers(heading))
                        .toList()));
        Scales scales = scales();
        List<Column> columns = new ArrayList<>();
        List<String> unused = new ArrayList<>();
        for (Heading heading : variables) {
            column(heading, labels.getOrDefault(heading.name(), new Labels()), scales)
                    .ifPresentOrElse(columns::add, () -> unused.add(heading.name()));
        }
        if (columns.isEmpty()) {
            throw new Refusal(
                    "No column is left to analyse. " + unusedNote(unused).message());
        }
        Schema schema = Schema.of(columns);
        RowCoder coder = new RowCoder(headings, schema);
        int weight = Heading.names(headings).indexOf(settings.get(NodeOptions.WEIGHT));
        int[] read = IntStream.concat(Arrays.stream(coder.positions()), IntStream.of(weight))
                .filter(position -> position >= 0)
                .toArray();
        Table.Part whole = sink -> {
            double[] row = new double[schema.size()];
            source.read(read, cells -> sink.accept(coder.code(cells, row), weight(cells, weight)));
        };
        return Table.ofParts(schema, List.of(whole), () -> unused.isEmpty() ? List.of() : List.of(unusedNote(unused)));
    }

    private List<Heading> variables(List<Heading> headings) {
        Set<String> wanted = new HashSet<>(chosen);
        wanted.remove(settings.get(NodeOptions.WEIGHT));
        return headings.stream()
                .filter(heading -> wanted.contains(heading.name()) || isClass(heading))
                .toList();
    }

    private Optional<Column> column(Heading heading, Labels labels, Scales scales) {
        if (isClass(heading)) {
            return Optional.of(labels.nominal(heading));
        }
        if (asNumbers(heading)) {
            return Optional.of(Column.numeric(heading.name()));
        }
        return scales.ordinal(heading.name(), labels.found())
                .or(() -> nominal && (listed || labels.categorical())
                        ? Optional.of(labels.nominal(heading))
                        : Optional.empty());
    }

    private boolean asNumbers(Heading heading) {
        return !isClass(heading) && (nominal ? heading.type() == Heading.Type.NUMBER : heading.numeric());
    }

    private Diagnostic unusedNote(List<String> unused) {
        return Diagnostic.warning(
                "text-columns",
                nominal
                        ? "Not analysed, having too many different labels to be categories: " + Words.list(unused)
                                + ". Exclude such columns, or list them with Enforce inclusion."
                        : "Not analysed, being text: " + Words.list(unused) + ". Exclude such columns, convert them to"
                                + " numbers, or give the order of their labels in the option 'levels'.");
    }

    private static double weight(Cells cells, int position) {
        double weight = position < 0 ? 1 : cells.number(position);
        if (!(weight >= 0)) {
            throw new Refusal("The weight in the row " + cells.key() + " is " + (weight < 0 ? "negative" : "missing")
                    + ". Correct it or remove the row.");
        }
        return weight;
    }

    private boolean readsLabels() {
        return !scales().orders().isEmpty() || nominal;
    }

    private boolean isClass(Heading heading) {
        return heading.name().equals(named(NodeOptions.CLASS));
    }

    private String named(String option) {
        return settings.option(option).map(settings::text).orElse("");
    }

    private Scales scales() {
        return Scales.parse(settings.get(NodeOptions.LEVELS));
    }
}
