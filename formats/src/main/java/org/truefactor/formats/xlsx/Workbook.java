package org.truefactor.formats.xlsx;

import com.fasterxml.aalto.UncheckedStreamException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.truefactor.formats.csv.TextFile;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** An xlsx workbook (ECMA-376). Only the values that were saved are read: no formula is parsed or run. */
public final class Workbook {
    private final FileBytes file;
    private final XmlParts parts;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();
    private final NumberFormats formats;
    private boolean from1904;
    private boolean uncalculated;

    private record Sheet(String name, boolean visible, String part) {}

    private Workbook(FileBytes file, XmlParts parts) throws IOException, XMLStreamException {
        this.file = file;
        this.parts = parts;
        String book = XmlParts.target(parts.links(""), "officeDocument")
                .filter(part -> part.endsWith(".xml") && !part.startsWith("word/") && !part.startsWith("ppt/"))
                .orElseThrow(() -> file.malformed("is a zip archive, an OpenDocument spreadsheet or a binary workbook,"
                        + " not an xlsx workbook. Unpack it, or save the table as xlsx or CSV."));
        Map<String, XmlParts.Link> links = parts.links(book);
        parts.read(book, (element, xml) -> {
            XmlParts.Link link = links.get(XmlParts.attribute(xml, "id"));
            if (element.equals("sheet") && link != null && link.type().equals("worksheet")) {
                boolean hidden = XmlParts.attribute(xml, "state").endsWith("idden");
                sheets.add(new Sheet(XmlParts.attribute(xml, "name"), !hidden, link.target()));
            }
            from1904 |= XmlParts.flag(xml, "date1904");
            uncalculated |= XmlParts.flag(xml, "fullCalcOnLoad");
        });
        formats = new NumberFormats(from1904);
        Optional<String> styles = XmlParts.target(links, "styles");
        if (styles.isPresent()) {
            parts.read(styles.get(), formats::add);
        }
        Optional<String> shared = XmlParts.target(links, "sharedStrings");
        if (shared.isPresent()) {
            parts.read(shared.get(), (element, xml) -> {
                if (element.equals("si")) {
                    strings.add(XmlParts.richText(xml));
                }
            });
        }
    }

    /** Copies the named sheet, or else the first visible one that has more than a column of notes, to a temporary text. */
    public static TextFile asText(FileBytes file, Optional<String> sheet) {
        try (ZipFile zip =
                ZipFile.builder().setSeekableByteChannel(file.channel()).get()) {
            return new Workbook(file, new XmlParts(zip, file)).copy(sheet);
        } catch (Refusal e) {
            throw e;
        } catch (IOException
                | XMLStreamException
                | UncheckedStreamException
                | IllegalArgumentException
                | IndexOutOfBoundsException e) {
            throw file.malformed("is a workbook that is damaged, cut short or of an unusual kind ("
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse("")
                    + "). Save it again as xlsx, or as CSV.");
        }
    }

    private TextFile copy(Optional<String> wanted) throws IOException {
        for (Sheet sheet : sheets) {
            if (wanted.map(sheet.name()::equalsIgnoreCase).orElse(sheet.visible())) {
                SheetCopy cells = new SheetCopy(file, strings, formats);
                FileBytes copy =
                        FileBytes.copy(file.name(), out -> cells.write(parts, sheet.part(), uncalculated, out));
                if (cells.width > (wanted.isPresent() || sheets.size() == 1 ? 0 : 1)) {
                    List<Diagnostic> notes = notes(wanted.isEmpty() && sheets.size() > 1, sheet, cells.hiddenRows);
                    return new TextFile(
                            copy, 0, new TextFile.Origin("row", cells.rowsByLine, cells.hiddenColumns, notes), true);
                }
                copy.close();
            }
        }
        throw file.malformed("has no " + wanted.map(name -> "sheet " + name).orElse("visible sheet")
                        + " with a table in it. Its sheets are " + names() + ".")
                .withOption("sheet");
    }

    private List<Diagnostic> notes(boolean chosen, Sheet sheet, long hiddenRows) {
        List<Diagnostic> notes = new ArrayList<>();
        if (chosen) {
            notes.add(Diagnostic.note(
                            "sheet",
                            "Read the sheet " + sheet.name() + ". The workbook's sheets are " + names()
                                    + "; --sheet picks another.")
                    .withOption("sheet"));
        }
        if (hiddenRows > 0) {
            notes.add(Diagnostic.warning(
                    "hidden-rows",
                    "Read like the others, though hidden or filtered out in the sheet: "
                            + Words.count((double) hiddenRows, "row") + "."));
        }
        return notes;
    }

    private String names() {
        return Words.list(sheets.stream().map(Sheet::name).toList());
    }
}
