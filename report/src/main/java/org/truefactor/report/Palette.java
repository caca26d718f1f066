package org.truefactor.report;

import java.awt.Color;
import org.truefactor.model.Loadings;

/** Colours that colour-blind readers can tell apart: those of Okabe and Ito (2008), and a blue to orange scale. */
final class Palette {
    static final Color INK = new Color(0x1F2933);
    static final Color MUTED = new Color(0x5F6B78);
    static final Color RULE = new Color(0xB8C1CA);
    static final Color FAINT = new Color(0xE9EDF1);
    static final Color POSITIVE = new Color(0x0B63A5);
    static final Color NEGATIVE = new Color(0xC4540A);

    private static final int[] GROUPS = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0x000000, 0x999999
    };

    private Palette() {}

    static Color group(int index) {
        return new Color(GROUPS[index % GROUPS.length]);
    }

    /** One of several rising ranges, from yellow through green to dark blue. Anything past them is grey. */
    static Color grade(int index, int count) {
        float share = index / Math.max(1f, count - 1);
        return index < count ? Color.getHSBColor(0.13f + 0.55f * share, 0.85f, 0.92f - 0.47f * share) : RULE;
    }

    /** White at 0, and full at -1 and 1. Small values stay pale, so that the structure stands out. */
    static Color shade(double value) {
        double share = Math.pow(Math.min(1, Math.abs(value)), 1.4);
        Color full = value < 0 ? NEGATIVE : POSITIVE;
        return new Color(
                towards(full.getRed(), share), towards(full.getGreen(), share), towards(full.getBlue(), share));
    }

    /** The colour of text on {@link #shade}. */
    static Color onShade(double value) {
        return Math.abs(value) > 0.8 ? Color.WHITE : Math.abs(value) < Loadings.SALIENT ? MUTED : Color.BLACK;
    }

    static Color translucent(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }

    static String hex(Color colour) {
        return "#" + Integer.toHexString(colour.getRGB() | 0xFF000000).substring(2);
    }

    private static int towards(int channel, double share) {
        return (int) Math.round(255 + share * (channel - 255));
    }
}
