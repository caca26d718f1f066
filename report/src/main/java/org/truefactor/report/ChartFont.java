package org.truefactor.report;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.util.List;

/**
 * A sans-serif font whose measures are estimated, not read from a font file. The browser draws a report's text in its
 * own fonts anyway, and this way a chart is laid out alike on every machine, also on a server that has no fonts.
 */
final class ChartFont extends Font {
    static final ChartFont PLAIN_TEXT = new ChartFont(Font.PLAIN, 12);
    static final ChartFont BOLD_TEXT = new ChartFont(Font.BOLD, 12);
    static final ChartFont SMALL_TEXT = new ChartFont(Font.PLAIN, 11);

    private static final long serialVersionUID = 1L;
    private static final float ASCENT = 0.92f;
    private static final float DESCENT = 0.25f;

    private ChartFont(int style, int size) {
        // Not SANS_SERIF: the chart library keeps its own font in place of one that equals it.
        super(Font.DIALOG, style, size);
    }

    /** In pixels, for Helvetica and its kin. */
    static int width(Font font, String text) {
        double ems = text.codePoints().mapToDouble(ChartFont::ems).sum();
        return (int) Math.ceil(ems * font.getSize() * (font.isBold() ? 1.08 : 1));
    }

    /** The room that the widest text needs, with a margin for a broader typeface. */
    static int room(Font font, List<String> texts) {
        return (int)
                (1.15 * texts.stream().mapToInt(text -> width(font, text)).max().orElse(0));
    }

    private static double ems(int c) {
        if (c < 0x80) {
            return " .,:;!|'()[]-/fijlrtI".indexOf(c) >= 0
                    ? 0.29
                    : "mwMW%@".indexOf(c) >= 0
                            ? 0.86
                            : Character.isUpperCase(c) || "<>=+&#".indexOf(c) >= 0 ? 0.69 : 0.556;
        }
        return Math.min(1, 0.62 * DisplayText.width(Character.toString(c)));
    }

    static FontMetrics metrics(Font of) {
        return new FontMetrics(of) {
            private static final long serialVersionUID = 1L;

            @Override
            public int stringWidth(String text) {
                return width(font, text);
            }

            @Override
            public int getAscent() {
                return Math.round(ASCENT * font.getSize());
            }

            @Override
            public int getDescent() {
                return Math.round(DESCENT * font.getSize());
            }
        };
    }

    @Override
    public LineMetrics getLineMetrics(String text, FontRenderContext context) {
        return new LineMetrics() {
            @Override
            public int getNumChars() {
                return text.length();
            }

            @Override
            public float getAscent() {
                return ASCENT * size;
            }

            @Override
            public float getDescent() {
                return DESCENT * size;
            }

            @Override
            public float getLeading() {
                return 0;
            }

            @Override
            public float getHeight() {
                return getAscent() + getDescent();
            }

            @Override
            public int getBaselineIndex() {
                return Font.ROMAN_BASELINE;
            }

            @Override
            public float[] getBaselineOffsets() {
                return new float[3];
            }

            @Override
            public float getStrikethroughOffset() {
                return -getAscent() / 3;
            }

            @Override
            public float getStrikethroughThickness() {
                return 1;
            }

            @Override
            public float getUnderlineOffset() {
                return 1;
            }

            @Override
            public float getUnderlineThickness() {
                return 1;
            }
        };
    }
}
