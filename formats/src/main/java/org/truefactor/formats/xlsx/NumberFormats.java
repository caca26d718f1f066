package org.truefactor.formats.xlsx;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.truefactor.formats.io.DateCells;
import org.truefactor.internal.text.Decimals;

/** A date or a time is stored as a number of days, and only the cell's format tells. */
final class NumberFormats {
    /** What a format prints as it stands: quoted text, escapes, padding, colours and conditions, but not [h]. */
    private static final Pattern LITERALS =
            Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|standard|general");

    private static final double DAY = 86_400;

    private final Map<Integer, String> codes = new HashMap<>();
    private final List<Kind> styles = new ArrayList<>();
    private final boolean from1904;

    private enum Kind {
        NUMBER,
        DATE,
        TIME
    }

    NumberFormats(boolean from1904) {
        this.from1904 = from1904;
    }

    /** Takes an element of the styles. */
    void add(String element, XMLStreamReader xml) throws XMLStreamException {
        if (element.equals("numFmt")) {
            codes.putIfAbsent(id(xml), XmlParts.attribute(xml, "formatCode"));
        }
        while (element.equals("cellXfs") && XmlParts.nextInside(xml, element)) {
            if (xml.getLocalName().equals("xf")) {
                styles.add(kind(id(xml)));
            }
        }
    }

    /** A stored number as text: without the stray last digits that Excel writes, or as a date or a time. */
    String text(String stored, int style) {
        Kind kind = style < styles.size() ? styles.get(style) : Kind.NUMBER;
        if (kind == Kind.NUMBER) {
            return stored.length() < 17 ? stored : Decimals.cell(JavaDoubleParser.parseDouble(stored));
        }
        double days = JavaDoubleParser.parseDouble(stored);
        if (kind == Kind.TIME || (days < 1 && !from1904)) {
            return DateCells.duration(DAY * days);
        }
        // Excel counts a 29 February 1900.
        return DateCells.moment(
                from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, days < 60 ? 31 : 30), DAY * days);
    }

    /** The numbered formats are ECMA-376's. */
    private Kind kind(int id) {
        String code = codes.get(id);
        if (code == null) {
            boolean time = (id >= 18 && id <= 21) || id == 32 || id == 33 || (id >= 45 && id <= 47);
            boolean date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
            return time ? Kind.TIME : date ? Kind.DATE : Kind.NUMBER;
        }
        String letters =
                LITERALS.matcher(code).replaceAll("").toLowerCase(Locale.ROOT).replaceAll("[^ymdhs]", "");
        if (letters.isEmpty()) {
            return Kind.NUMBER;
        }
        return letters.matches("m*[hs][mhs]*") || code.contains("[m") ? Kind.TIME : Kind.DATE;
    }

    private static int id(XMLStreamReader xml) {
        return Integer.parseInt("0" + XmlParts.attribute(xml, "numFmtId"));
    }
}
