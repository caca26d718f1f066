package org.truefactor.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import weka.core.Attribute;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.converters.ArffLoader.ArffReader;

/** A dense or sparse ARFF file, streamed through Weka's reader. It declares its columns, so nothing is guessed. */
final class ArffSource implements Source {
    private static final Pattern AT_LINE_END = Pattern.compile("read Token\\[EOL], line (\\d+)");

    private final Text text;
    private final Notation notation;
    private final List<Field> fields = new ArrayList<>();

    private ArffSource(Text text, Syntax syntax) {
        this.text = text;
        notation = Notation.provisional(syntax);
        withReader((arff, structure) -> {
            for (Attribute attribute : Collections.list(structure.enumerateAttributes())) {
                fields.add(field(attribute));
            }
        });
    }

    /** Returns the interface, so that callers' code can be checked and run without loading Weka. */
    static Source of(Text text, Syntax syntax) {
        return new ArffSource(text, syntax);
    }

    @Override
    public List<Field> fields() {
        return fields;
    }

    @Override
    public Shape shape() {
        return new Shape(fields.size(), fields.size(), false, false);
    }

    @Override
    public Notation notation() {
        return notation;
    }

    @Override
    public boolean certain() {
        return true;
    }

    @Override
    public List<Diagnostic> notes() {
        return List.of();
    }

    @Override
    public Style style() {
        return Style.PLAIN;
    }

    @Override
    public List<Run> runs(int bytes) {
        return List.of(cells -> withReader((arff, structure) -> read(arff, structure, cells)));
    }

    @Override
    public List<Run> safeRuns(int bytes) {
        return runs(bytes);
    }

    private void read(ArffReader arff, Instances structure, Cells cells) throws IOException {
        for (Instance row = arff.readInstance(structure); row != null; row = arff.readInstance(structure)) {
            double[] values = row.toDoubleArray();
            for (int j = 0; j < values.length; j++) {
                Attribute attribute = structure.attribute(j);
                if (attribute.type() == Attribute.NUMERIC || Double.isNaN(values[j])) {
                    cells.number(values[j]);
                } else {
                    cells.text(label(attribute, values[j]));
                }
            }
            cells.weight(row.weight());
            try {
                cells.end(arff.getLineNo());
            } catch (BadRow fault) {
                // The reader has taken the row's line end, unless it is the last and has none.
                throw fault.at("line " + (arff.getLineNo() - 1), text.content().name());
            }
        }
    }

    private static String label(Attribute attribute, double value) {
        if (attribute.isDate()) {
            return attribute.formatDate(value);
        }
        if (attribute.isRelationValued()) {
            return attribute.relation((int) value).stream()
                    .map(Instance::toString)
                    .collect(Collectors.joining("\n"));
        }
        return (int) value < attribute.numValues() ? attribute.value((int) value) : "";
    }

    private static Field field(Attribute attribute) {
        List<String> levels = attribute.isNominal()
                ? IntStream.range(0, attribute.numValues())
                        .mapToObj(attribute::value)
                        .toList()
                : List.of();
        Field.Type type = attribute.type() == Attribute.NUMERIC
                ? Field.Type.NUMBERS
                : attribute.isNominal() ? Field.Type.DECLARED : Field.Type.TEXT;
        return new Field(attribute.name(), attribute.name(), type, 0, 0, levels);
    }

    @FunctionalInterface
    private interface Reading {
        void from(ArffReader arff, Instances structure) throws IOException;
    }

    private void withReader(Reading reading) {
        Content content = text.content();
        try (Reader in = new BufferedReader(new InputStreamReader(content.stream(text.start()), UTF_8.newDecoder()))) {
            ArffReader arff;
            try {
                arff = new ArffReader(in, 0, false);
            } catch (IllegalArgumentException badDeclaration) {
                throw new IOException(badDeclaration.getMessage(), badDeclaration);
            }
            reading.from(arff, arff.getStructure());
        } catch (CharacterCodingException e) {
            throw Text.notIn(UTF_8, content);
        } catch (IOException e) {
            throw new Refusal(content.title() + " is not valid ARFF: "
                    + placed(String.valueOf(e.getMessage()).strip()) + ".");
        }
    }

    /** Having read a line's end, Weka's reader counts the next line. */
    private static String placed(String fault) {
        return AT_LINE_END.matcher(fault).replaceFirst(match -> "on line " + (Long.parseLong(match.group(1)) - 1));
    }
}
