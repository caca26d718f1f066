package org.truefactor.cli;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.RawTable;
import org.truefactor.data.TableOptions;
import org.truefactor.formats.DataFile;
import org.truefactor.formats.csv.FileSyntax;
import org.truefactor.internal.data.QuotedList;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;

/** The options that say how a file is written. */
final class FileOptions {
    static final String FILE = "CSV, TSV, xlsx, SPSS or ARFF, plain, gzipped or zipped, or - for standard input.";

    private final Console console;
    private final Supplier<Optional<String>> sheet;
    private final Supplier<Optional<Charset>> encoding;
    private final Supplier<Optional<Character>> separator;
    private final Supplier<Optional<Character>> decimal;
    private final Supplier<Optional<Boolean>> header;
    private final Supplier<Optional<Integer>> skip;
    private final Supplier<Optional<Integer>> labelRows;
    private final Supplier<Optional<Boolean>> transpose;

    FileOptions(Command command) {
        console = command.console;
        sheet = command.value(
                "--sheet",
                "NAME",
                "The sheet of an xlsx workbook. By default, the first visible one that has several columns.");
        encoding = command.value(
                "--encoding",
                "NAME",
                FileOptions::encoding,
                "The encoding of text that has no byte-order mark, such as windows-1252. By default UTF-8, or what an SPSS file declares.");
        separator = command.value(
                "--separator",
                "CHAR",
                FileOptions::separator,
                "What stands between cells: comma, semicolon, tab, space or one character. By default it is detected.");
        decimal = command.value(
                "--decimal",
                "MARK",
                FileOptions::decimal,
                "The decimal mark, point or comma. The other then groups thousands. By default it is detected.");
        header = command.toggle(
                "--header", "Whether the first row holds the columns' names. By default it is detected.");
        skip = command.value(
                "--skip", "N", Command::count, "The number of lines above the table. By default it is detected.");
        labelRows = command.value(
                "--label-rows",
                "N",
                Command::count,
                "The number of rows of questions or units under the header. By default it is detected.");
        transpose = command.toggle(
                "--transpose",
                "The columns are the samples, and the variables, such as wavelengths or genes, run down the side.");
    }

    /** Opens the data. The settings tell which words are answers or gaps. */
    DataFile open(String name, Settings settings) {
        return open(
                name,
                new FileSyntax(
                        encoding.get(),
                        sheet.get(),
                        separator.get(),
                        decimal.get(),
                        header.get(),
                        skip.get(),
                        labelRows.get(),
                        transpose.get(),
                        items(settings, TableOptions.NA),
                        items(settings, TableOptions.LEVELS)));
    }

    /** Opens a second file, such as a table of loadings, which shares only the data's encoding. */
    DataFile openBeside(String name) {
        return open(name, FileSyntax.of(encoding.get()));
    }

    RawTable table(DataFile file, boolean weighted) {
        return file.isArff() && !transpose.get().orElse(false) ? new ArffTable(file.text()) : file.table(weighted);
    }

    private DataFile open(String name, FileSyntax syntax) {
        return name.equals("-")
                ? DataFile.open(console.in(), "(standard input)", syntax)
                : DataFile.open(Command.path(name), syntax);
    }

    private static List<String> items(Settings settings, Option<String> option) {
        String text = settings.texts().getOrDefault(option.name(), "");
        return text.isEmpty()
                ? List.of()
                : QuotedList.read(text, ",;").stream().flatMap(List::stream).toList();
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw Command.notOneOf(name, "a name such as UTF-8, windows-1252, ISO-8859-1, UTF-16LE, GBK or Shift_JIS");
        }
    }

    private static char separator(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "comma" -> ',';
            case "semicolon" -> ';';
            case "tab", "\\t" -> '\t';
            case "space" -> ' ';
            default -> {
                if (text.length() != 1 || !FileSyntax.canSeparate(text.charAt(0))) {
                    throw Command.notOneOf(text, "comma, semicolon, tab, space or one ASCII punctuation mark");
                }
                yield text.charAt(0);
            }
        };
    }

    private static char decimal(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "point", "." -> '.';
            case "comma", "," -> ',';
            default -> throw Command.notOneOf(text, "point or comma");
        };
    }
}
