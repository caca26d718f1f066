package org.truefactor.formats.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.run.Refusal;

/** Copies the saved values of a worksheet's cells into comma-separated text, a line for each row. */
final class SheetCopy {
    private static final int MOST_ROWS = 1 << 20;
    private static final int MOST_COLUMNS = 1 << 14;
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");

    /** The row that starts at line 1, and at each line after a cell with line breaks. */
    final NavigableMap<Long, Long> rowsByLine = new TreeMap<>(Map.of(1L, 1L));

    final BitSet hiddenColumns = new BitSet();
    long hiddenRows;
    int width;

    private final FileBytes file;
    private final List<String> strings;
    private final NumberFormats formats;
    private final List<String> cells = new ArrayList<>();
    private long characters;
    private long line = 1;
    private long row = 1;
    private String firstFormula = "";
    private boolean calculated;

    SheetCopy(FileBytes file, List<String> strings, NumberFormats formats) {
        this.file = file;
        this.strings = strings;
        this.formats = formats;
    }

    /** Takes whether the workbook asks to be calculated when it is opened, as those do whose writer saves 0 for a result. */
    void write(XmlParts parts, String part, boolean uncalculated, OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder().build(new OutputStreamWriter(out, UTF_8));
        try {
            parts.read(part, (element, xml) -> {
                if (element.equals("col") && XmlParts.flag(xml, "hidden")) {
                    hiddenColumns.set(number(xml, "min", 1, MOST_COLUMNS) - 1, number(xml, "max", 1, MOST_COLUMNS));
                } else if (element.equals("row")) {
                    copyRow(xml, csv);
                }
            });
            csv.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
        if (uncalculated && !calculated && !firstFormula.isEmpty()) {
            throw unsaved(firstFormula);
        }
    }

    private void copyRow(XMLStreamReader xml, CsvWriter csv) throws XMLStreamException {
        for (int number = number(xml, "r", 0, MOST_ROWS); row < number; row++, line++) {
            csv.writeRecord("");
        }
        boolean hidden = XmlParts.flag(xml, "hidden");
        cells.clear();
        long breaks = 0;
        for (int column = -1; XmlParts.nextInside(xml, "row"); ) {
            if (!xml.getLocalName().equals("c")) {
                continue;
            }
            String address = XmlParts.attribute(xml, "r");
            column = address.isEmpty() ? column + 1 : column(address);
            if (column < cells.size() || column >= MOST_COLUMNS) {
                throw new XMLStreamException("a cell of row " + row + " is out of place");
            }
            String cell = value(xml, address);
            if (!cell.isBlank()) {
                // One shared string may fill any number of cells.
                characters += cell.length() + column + 1 - cells.size();
                file.checkUnpacked(characters);
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(cell);
                breaks += cell.indexOf('\n') < 0 && cell.indexOf('\r') < 0
                        ? 0
                        : LINE_BREAK.matcher(cell).results().count();
            }
        }
        width = Math.max(width, cells.size() - Collections.frequency(cells, ""));
        hiddenRows += hidden && !cells.isEmpty() ? 1 : 0;
        csv.writeRecord(cells.isEmpty() ? List.of("") : cells);
        line += 1 + breaks;
        row++;
        if (breaks > 0) {
            rowsByLine.put(line, row);
        }
    }

    private String value(XMLStreamReader xml, String address) throws XMLStreamException {
        String type = XmlParts.attribute(xml, "t");
        int style = number(xml, "s", 0, Integer.MAX_VALUE);
        boolean formula = false;
        String saved = null;
        while (XmlParts.nextInside(xml, "c")) {
            switch (xml.getLocalName()) {
                case "f" -> formula = true;
                case "v" -> saved = xml.getElementText();
                case "is" -> saved = XmlParts.richText(xml);
                default -> {}
            }
        }
        if (formula) {
            String place = address.isEmpty() ? "in row " + row : address;
            if (saved == null || (saved.isEmpty() && !type.equals("str") && !type.equals("inlineStr"))) {
                throw unsaved(place);
            }
            firstFormula = firstFormula.isEmpty() ? place : firstFormula;
            calculated |= !saved.equals("0");
        }
        if (saved == null || saved.isBlank()) {
            return "";
        }
        return switch (type) {
            case "s" -> strings.get(Integer.parseInt(saved.strip()));
            case "b" -> saved.equals("1") || saved.equals("true") ? "TRUE" : "FALSE";
            case "d" ->
                saved.replace("T00:00:00", "")
                        .replace("Z", "")
                        .replace('T', ' ')
                        .strip();
            case "str" -> XmlParts.unescaped(saved);
            case "", "n" -> formats.text(saved, style);
            default -> saved;
        };
    }

    private Refusal unsaved(String place) {
        return new Refusal(
                Refusal.Code.INVALID_VALUE,
                "The cell " + place + " of " + file.name()
                        + " has a formula whose result was not saved. Open the workbook in a spreadsheet program and save it again.");
    }

    /** The position of the column in an address such as AB12. */
    private static int column(String address) {
        int column = 0;
        for (int i = 0; i < Math.min(4, address.length()) && address.charAt(i) >= 'A'; i++) {
            column = 26 * column + Character.toUpperCase(address.charAt(i)) - 'A' + 1;
        }
        return column - 1;
    }

    private static int number(XMLStreamReader xml, String attribute, int least, int most) {
        String text = XmlParts.attribute(xml, attribute);
        return text.isEmpty() ? least : Math.max(least, Math.min(most, Integer.parseInt(text)));
    }
}
