package org.truefactor.cli;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.truefactor.cli.input.DataFile;
import org.truefactor.cli.input.Syntax;
import org.truefactor.run.Refusal;

/** The options that say how a file is written. */
final class FileFlags {
    static final Flag NA =
            Flag.values("na", "TEXT", "A further code for a missing value, such as 99. Repeat it for several.");
    static final Flag LEVELS = Flag.values(
            "levels",
            "A,B,C",
            "The order of an ordinal column's labels. It applies to each chosen column that holds them. Repeat it for several scales.");
    private static final Flag SHEET =
            Flag.value("sheet", "NAME", "The sheet of an xlsx workbook. By default, the first visible one.");
    private static final Flag ENCODING = Flag.value(
            "encoding",
            "NAME",
            "The encoding of text that has no byte-order mark, such as windows-1252. By default, UTF-8.");
    private static final Flag SEPARATOR = Flag.value(
            "separator",
            "CHAR",
            "What stands between cells: comma, semicolon, tab, space or one character. By default it is detected.");
    private static final Flag DECIMAL = Flag.value(
            "decimal",
            "MARK",
            "The decimal mark, point or comma. The other then groups thousands. By default it is detected.");
    private static final Flag HEADER =
            Flag.toggle("header", "Whether the first row holds the columns' names. By default it is detected.");
    private static final Flag SKIP =
            Flag.value("skip", "N", "The number of lines above the table. By default it is detected.");
    private static final Flag LABEL_ROWS = Flag.value(
            "label-rows", "N", "The number of rows of questions or units under the header. By default it is detected.");

    static final List<Flag> ALL = List.of(NA, LEVELS, SHEET, ENCODING, SEPARATOR, DECIMAL, HEADER, SKIP, LABEL_ROWS);

    private static final String STANDARD_INPUT = "-";

    private FileFlags() {}

    static Syntax syntax(Arguments arguments) {
        return new Syntax(
                arguments.text(ENCODING).map(FileFlags::encoding).orElse(StandardCharsets.UTF_8),
                arguments.text(SHEET),
                arguments.text(SEPARATOR).map(FileFlags::separator),
                arguments.text(DECIMAL).map(FileFlags::decimal),
                arguments.toggled(HEADER),
                arguments.count(SKIP),
                arguments.count(LABEL_ROWS),
                arguments.all(NA),
                arguments.all(LEVELS).stream().map(FileFlags::levels).toList());
    }

    static DataFile open(String operand, Syntax syntax, Console console) {
        return operand.equals(STANDARD_INPUT)
                ? DataFile.open(console.in(), syntax)
                : DataFile.open(Arguments.path(operand), syntax);
    }

    /** The file behind an operand, so that no output replaces it. Standard input may be redirected from one. */
    static Path behind(String operand) {
        return Arguments.path(operand.equals(STANDARD_INPUT) ? "/dev/stdin" : operand);
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new Refusal("The option --encoding cannot be '" + name
                    + "'. It takes a name such as UTF-8, windows-1252, ISO-8859-1, UTF-16LE, GBK or Shift_JIS.");
        }
    }

    private static char separator(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "comma" -> ',';
            case "semicolon" -> ';';
            case "tab", "\\t" -> '\t';
            case "space" -> ' ';
            default -> {
                if (text.length() != 1 || !DataFile.canSeparate(text.charAt(0))) {
                    throw new Refusal("The option --separator cannot be '" + text
                            + "'. It takes comma, semicolon, tab, space or one ASCII punctuation mark.");
                }
                yield text.charAt(0);
            }
        };
    }

    private static char decimal(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "point", "." -> '.';
            case "comma", "," -> ',';
            default -> throw new Refusal("The option --decimal cannot be '" + text + "'. It takes point or comma.");
        };
    }

    /** The list is a line of CSV, so that a label may hold a comma. */
    private static List<String> levels(String list) {
        List<String> labels;
        try {
            labels = CsvReader.builder().trimWhitespacesAroundQuotes(true).ofSingleCsvRecord(list).getFields().stream()
                    .map(String::strip)
                    .toList();
        } catch (CsvParseException e) {
            labels = List.of();
        }
        long distinct = labels.stream()
                .map(label -> label.toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        if (distinct < Math.max(2, labels.size()) || labels.contains("")) {
            throw new Refusal("The option --levels cannot be '" + list + "'. It takes two or more different labels,"
                    + " lowest first, with commas between them. Put a label that holds a comma in double quotes.");
        }
        return labels;
    }
}
