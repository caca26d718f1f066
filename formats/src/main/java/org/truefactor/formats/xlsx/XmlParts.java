package org.truefactor.formats.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.run.Job;

/** The XML documents of an Office package, streamed under the limit on unpacked bytes. */
final class XmlParts {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final ZipFile zip;
    private final FileBytes file;
    private final XMLInputFactory factory = new InputFactoryImpl();
    private long unpacked;

    /** Looks at an element that has just opened. It may read on inside it. */
    @FunctionalInterface
    interface Visitor {
        void element(String name, XMLStreamReader xml) throws XMLStreamException, IOException;
    }

    /** A link from one part to another, whose type is the last word of its URI, such as "worksheet". */
    record Link(String type, String target) {}

    XmlParts(ZipFile zip, FileBytes file) {
        this.zip = zip;
        this.file = file;
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    void read(String part, Visitor visitor) throws IOException, XMLStreamException {
        ZipArchiveEntry entry = zip.getEntry(part);
        if (entry == null) {
            throw new IOException("it lacks " + part);
        }
        // The sizes that a zip file declares may be false.
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                Job.check();
                int count = super.read(into, from, length);
                unpacked += Math.max(0, count);
                file.checkUnpacked(unpacked);
                return count;
            }
        }) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    visitor.element(xml.getLocalName(), xml);
                }
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("the checksum of " + part + " is wrong");
            }
        }
    }

    /** A part's links by their ids. The package's own are those of the empty name. */
    Map<String, Link> links(String part) throws IOException, XMLStreamException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        String list = folder + "_rels/" + part.substring(folder.length()) + ".rels";
        Map<String, Link> links = new HashMap<>();
        if (zip.getEntry(list) != null) {
            read(list, (name, xml) -> {
                String type = attribute(xml, "Type");
                String target = attribute(xml, "Target");
                links.put(
                        attribute(xml, "Id"),
                        new Link(
                                type.substring(type.lastIndexOf('/') + 1),
                                target.startsWith("/") ? target.substring(1) : folder + target));
            });
        }
        return links;
    }

    static Optional<String> target(Map<String, Link> links, String type) {
        return links.values().stream()
                .filter(link -> link.type().equals(type))
                .map(Link::target)
                .findFirst();
    }

    /** An attribute in any namespace; empty if there is none. */
    static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    static boolean flag(XMLStreamReader xml, String name) {
        return attribute(xml, name).equals("1") || attribute(xml, name).equals("true");
    }

    /** Moves to the next element at any depth inside the named one; false at that one's end. */
    static boolean nextInside(XMLStreamReader xml, String parent) throws XMLStreamException {
        int event = xml.next();
        while (event != XMLStreamConstants.START_ELEMENT
                && !(event == XMLStreamConstants.END_ELEMENT
                        && xml.getLocalName().equals(parent))) {
            event = xml.next();
        }
        return event == XMLStreamConstants.START_ELEMENT;
    }

    /** The runs of a string element, without its phonetic guides, which come last. */
    static String richText(XMLStreamReader xml) throws XMLStreamException {
        String parent = xml.getLocalName();
        StringBuilder text = new StringBuilder();
        boolean phonetic = false;
        while (nextInside(xml, parent)) {
            phonetic |= xml.getLocalName().equals("rPh");
            if (xml.getLocalName().equals("t") && !phonetic) {
                text.append(xml.getElementText());
            }
        }
        return unescaped(text.toString());
    }

    /** Excel writes a character that XML forbids as _x000D_. */
    static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(match ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))))
                : text;
    }
}
