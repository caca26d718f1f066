package org.truefactor.report;

/** Text inside HTML or SVG. */
final class Markup {
    private Markup() {}

    /** Safe as an element's content, and as an attribute's value in double quotes. */
    static String escaped(String text) {
        return Glyphs.harmless(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
