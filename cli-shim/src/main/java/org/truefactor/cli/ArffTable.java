package org.truefactor.cli;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;
import org.truefactor.formats.csv.TextFile;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import weka.core.Attribute;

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
    public String name() {
        return text.content().shortName();
    }

    @Override
    public List<RawColumn> columns() {
        return columns;
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of(reader -> withReader(arff -> {
            while (arff.next() && reader.test(arff)) {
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
        void from(ArffRows arff) throws IOException;
    }

    private void withReader(Reading reading) {
        try (Reader in = text.reader()) {
            ArffRows rows;
            try {
                rows = new ArffRows(in, name());
            } catch (Refusal e) {
                throw e;
            } catch (IllegalArgumentException badDeclaration) {
                throw new IOException(badDeclaration.getMessage(), badDeclaration);
            }
            reading.from(rows);
        } catch (CharacterCodingException e) {
            throw text.unreadable(e);
        } catch (IOException e) {
            throw text.content()
                    .malformed("is not valid ARFF: "
                            + placed(String.valueOf(e.getMessage()).strip()) + ".");
        }
    }

    /** Having read a line's end, Weka's reader counts the next line. */
    private static String placed(String fault) {
        return Pattern.compile("read Token\\[EOL], line (\\d+)")
                .matcher(fault)
                .replaceFirst(match -> "on line " + (Long.parseLong(match.group(1)) - 1));
    }
}
