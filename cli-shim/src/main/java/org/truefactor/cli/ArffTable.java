package org.truefactor.cli;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;
import org.truefactor.formats.csv.TextFile;
import org.truefactor.internal.text.Decimals;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.converters.ArffLoader.ArffReader;

/** A dense or sparse ARFF file, streamed through Weka's reader. */
final class ArffTable implements RawTable {
    private final TextFile text;
    private final List<RawColumn> columns = new ArrayList<>();

    ArffTable(TextFile text) {
        this.text = text;
        withReader(arff -> {
            for (Attribute attribute : Collections.list(arff.getStructure().enumerateAttributes())) {
                columns.add(column(attribute));
            }
        });
    }

    @Override
    public List<RawColumn> columns() {
        return columns;
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of(reader -> withReader(arff -> {
            ArffRow row = new ArffRow(arff);
            while (row.next() && reader.test(row)) {
                Job.check();
            }
        }));
    }

    private static RawColumn column(Attribute attribute) {
        return switch (attribute.type()) {
            case Attribute.NUMERIC -> RawColumn.of(attribute.name(), RawColumn.Type.NUMBERS);
            case Attribute.STRING -> RawColumn.of(attribute.name(), RawColumn.Type.TEXT);
            case Attribute.NOMINAL ->
                RawColumn.ofLevels(
                        attribute.name(),
                        IntStream.range(0, attribute.numValues())
                                .mapToObj(attribute::value)
                                .toList());
            default -> RawColumn.of(attribute.name(), RawColumn.Type.OTHER);
        };
    }

    @FunctionalInterface
    private interface Reading {
        void from(ArffReader arff) throws IOException;
    }

    private void withReader(Reading reading) {
        try (Reader in = new Ending(text.reader())) {
            reading.from(parsed(() -> new StrictReader(in), "its header cannot be read"));
        } catch (CharacterCodingException e) {
            throw text.unreadable(e);
        } catch (IOException e) {
            throw text.content()
                    .malformed("is not valid ARFF: "
                            + placed(String.valueOf(e.getMessage()).strip()) + ".");
        }
    }

    @FunctionalInterface
    private interface Parsing<T> {
        T run() throws IOException;
    }

    /** Weka's reader answers some faults of the text with whatever exception they happen to cause. */
    private static <T> T parsed(Parsing<T> parsing, String fault) throws IOException {
        try {
            return parsing.run();
        } catch (Refusal e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        } catch (RuntimeException e) {
            throw new IOException(fault, e);
        }
    }

    /** Weka's own ignores a value past the last attribute, though it shows that the others have moved. */
    private static final class StrictReader extends ArffReader {
        StrictReader(Reader in) throws IOException {
            super(in, 0, false);
        }

        @Override
        protected double getInstanceWeight() throws IOException {
            double weight = super.getInstanceWeight();
            if (Double.isNaN(weight)
                    && m_Tokenizer.ttype != StreamTokenizer.TT_EOL
                    && m_Tokenizer.ttype != StreamTokenizer.TT_EOF) {
                errorMessage("a weight in braces or the end of the line expected");
            }
            return weight;
        }
    }

    /** Ends the last line. Weka's reader would ask for ever for the end of a declaration that has none. */
    private static final class Ending extends FilterReader {
        private int ends;

        Ending(Reader in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            if (next < 0 && ++ends > 100) {
                throw new IOException("it ends inside a declaration");
            }
            return next < 0 && ends == 1 ? '\n' : next;
        }
    }

    /** Having read a line's end, Weka's reader counts the next line. */
    private static String placed(String fault) {
        return Pattern.compile("read Token\\[EOL], line (\\d+)")
                .matcher(fault)
                .replaceFirst(match -> "on line " + (Long.parseLong(match.group(1)) - 1));
    }

    private final class ArffRow implements RawRow {
        private final ArffReader arff;
        private final Instances structure;
        private Instance row = new DenseInstance(0);
        private double[] numbers = {};

        ArffRow(ArffReader arff) {
            this.arff = arff;
            structure = arff.getStructure();
        }

        boolean next() throws IOException {
            row = parsed(
                    () -> arff.readInstance(structure),
                    "after line " + (arff.getLineNo() - 1)
                            + " a row has a repeated index, or a weight that is no number");
            numbers = row == null ? new double[0] : row.toDoubleArray();
            for (int j = 0; j < numbers.length; j++) {
                numbers[j] = structure.attribute(j).type() > Attribute.NOMINAL ? Double.NaN : numbers[j];
            }
            return row != null;
        }

        @Override
        public double[] numbers() {
            return numbers;
        }

        @Override
        public String text(int column) {
            Attribute attribute = structure.attribute(column);
            double value = row.value(column);
            if (Double.isNaN(value)) {
                return "";
            }
            return switch (attribute.type()) {
                case Attribute.NUMERIC -> Decimals.cell(value);
                case Attribute.DATE -> attribute.formatDate(value);
                case Attribute.RELATIONAL ->
                    attribute.relation((int) value).stream()
                            .map(Instance::toString)
                            .collect(Collectors.joining("\n"));
                default -> (int) value < attribute.numValues() ? attribute.value((int) value) : "";
            };
        }

        @Override
        public double weight() {
            return row.weight();
        }

        @Override
        public String place() {
            return "line " + (arff.getLineNo() - 1) + " of " + text.content().name();
        }
    }
}
