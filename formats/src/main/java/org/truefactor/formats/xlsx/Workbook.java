package org.truefactor.formats.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.truefactor.formats.csv.TextFile;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Copies one sheet of an xlsx workbook into comma-separated text, a line for each row. */
public final class Workbook {
    /** What a number format prints as it stands: quoted text, escapes, padding, colours and conditions. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]{3,}]");

    private static final Pattern DATE_CODES = Pattern.compile("(?i)[ymdhs]");
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");
    private static final int MOST_ROWS = 1 << 20;

    private final NavigableMap<Long, Long> rowsByLine = new TreeMap<>(Map.of(1L, 1L));
    private final Map<Integer, Boolean> dateFormats = new HashMap<>();
    private long line = 1;
    private long row = 1;
    private long hidden;

    private Workbook() {}

    /** Copies the named sheet, or the first visible one. */
    public static TextFile asText(FileBytes content, Optional<String> sheetName) {
        try (ZipFile zip =
                ZipFile.builder().setSeekableByteChannel(content.channel()).get()) {
            checkPackage(zip, content);
            ReadingOptions options = new ReadingOptions(zip.getEntry("xl/styles.xml") != null, true);
            try (ReadableWorkbook book = new ReadableWorkbook(content.stream(0), options)) {
                return new Workbook().copy(book, sheetName, content);
            }
        } catch (Refusal e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library reports damage with many kinds of unchecked exception.
            throw content.malformed("is a workbook that is damaged, cut short or of an unusual kind (" + e.getMessage()
                    + "). Save it again as xlsx, or as CSV.");
        }
    }

    /** Counts the real unpacked bytes, since the sizes that a zip file declares may be false. */
    private static void checkPackage(ZipFile zip, FileBytes content) throws IOException {
        if (zip.getEntry("xl/workbook.xml") == null) {
            throw content.malformed("is a zip archive, an OpenDocument spreadsheet or a binary workbook,"
                    + " not an xlsx workbook. Unpack it, or save the table as xlsx or CSV.");
        }
        long total = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            try (InputStream in = zip.getInputStream(entry)) {
                total = content.unpack(in, OutputStream.nullOutputStream(), total);
            }
        }
    }

    private TextFile copy(ReadableWorkbook book, Optional<String> wanted, FileBytes content) throws IOException {
        List<String> names = book.getSheets().map(sheet -> sheet.getName()).toList();
        var sheet = book.getSheets()
                .filter(each -> wanted.map(each.getName()::equalsIgnoreCase)
                        .orElse(each.getVisibility() == SheetVisibility.VISIBLE))
                .findFirst()
                .orElseThrow(() -> content.malformed("has no sheet " + wanted.orElse("that is visible")
                        + ". Its sheets are " + Words.list(names) + "."));
        FileBytes copy;
        try (Stream<Row> rows = sheet.openStream()) {
            copy = FileBytes.copy(content.name(), out -> write(rows.iterator(), out, content));
        }
        List<Diagnostic> notes = new ArrayList<>();
        if (names.size() > 1 && wanted.isEmpty()) {
            notes.add(Diagnostic.note(
                    "sheet",
                    "Read the sheet " + sheet.getName() + ". The workbook's sheets are " + Words.list(names)
                            + "; --sheet picks another."));
        }
        if (hidden > 0) {
            notes.add(Diagnostic.warning(
                    "hidden-rows",
                    "Read like the others, though hidden or filtered out in the sheet: "
                            + Words.count((double) hidden, "row") + "."));
        }
        return new TextFile(copy, 0, rowsByLine, true, notes);
    }

    private void write(Iterator<Row> rows, OutputStream out, FileBytes content) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        CsvWriter csv = CsvWriter.builder().bufferSize(0).build(writer);
        long characters = 0;
        while (rows.hasNext()) {
            Row next = rows.next();
            for (; row < Math.min(next.getRowNum(), MOST_ROWS); row++, line++) {
                csv.writeRecord("");
            }
            List<String> cells = new ArrayList<>();
            for (Cell cell : next) {
                cells.add(cell == null ? "" : text(cell, content));
            }
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isBlank()) {
                cells.remove(cells.size() - 1);
            }
            hidden += next.isHidden() && !cells.isEmpty() ? 1 : 0;
            long breaks = 0;
            for (String cell : cells) {
                characters += cell.length() + 1;
                breaks += cell.indexOf('\n') < 0 && cell.indexOf('\r') < 0
                        ? 0
                        : LINE_BREAK.matcher(cell).results().count();
            }
            // One shared string may fill any number of cells.
            content.checkUnpacked(characters);
            csv.writeRecord(cells.isEmpty() ? List.of("") : cells);
            line += 1 + breaks;
            row++;
            if (breaks > 0) {
                rowsByLine.put(line, row);
            }
        }
        writer.flush();
    }

    private String text(Cell cell, FileBytes content) {
        Object value = cell.getValue();
        if (cell.getType() == CellType.FORMULA && cell.getRawValue() == null) {
            throw new Refusal(
                    Refusal.Code.INVALID_VALUE,
                    "The cell " + cell.getAddress() + " of " + content.name() + " has a formula whose result"
                            + " was not saved. Open the workbook in a spreadsheet program and save it again.");
        }
        if (value instanceof Boolean flag) {
            return flag ? "TRUE" : "FALSE";
        }
        if (value instanceof Number && isDate(cell)) {
            LocalDateTime moment = cell.asDate();
            return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? moment.toLocalDate().toString()
                    : moment.toString();
        }
        return Objects.requireNonNullElse(cell.getRawValue(), "");
    }

    /** A date is stored as a number, and only its format tells. The numbered formats are ECMA-376's. */
    private boolean isDate(Cell cell) {
        Integer id = cell.getDataFormatId();
        return id != null
                && dateFormats.computeIfAbsent(id, unseen -> {
                    String format = cell.getDataFormatString();
                    return format == null
                            ? (id >= 27 && id <= 36) || (id >= 50 && id <= 58)
                            : !format.equalsIgnoreCase("Standard")
                                    && DATE_CODES
                                            .matcher(LITERALS.matcher(format).replaceAll(""))
                                            .find();
                });
    }
}
