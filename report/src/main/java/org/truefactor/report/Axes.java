package org.truefactor.report;

import java.awt.BasicStroke;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;

/** The look that all axes share. */
final class Axes {
    static final BasicStroke THIN = new BasicStroke(1);

    private static final int MOST_TICKS = 7;

    private Axes() {}

    /** An axis that covers the finite values, with a margin as a share of their range. */
    static NumberAxis covering(String label, DoubleStream values, double margin, boolean wholeNumbers) {
        double[] sorted = values.filter(Double::isFinite).sorted().toArray();
        double least = sorted.length == 0 ? 0 : sorted[0];
        double most = sorted.length == 0 ? 0 : sorted[sorted.length - 1];
        double size = Math.max(Math.abs(least), Math.abs(most));
        double room = most - least > 1e-6 * size ? margin * (most - least) : size > 0 ? size / 10 : 1;
        NumberAxis axis = new NumberAxis(DisplayText.harmless(label));
        axis.setRange(least - room, most + room);
        axis.setTickUnit(ticks(axis, MOST_TICKS, wholeNumbers));
        axis.setLabelFont(ChartFont.PLAIN_TEXT);
        axis.setLabelPaint(Palette.INK);
        axis.setTickLabelFont(ChartFont.SMALL_TEXT);
        axis.setTickLabelPaint(Palette.MUTED);
        axis.setAxisLinePaint(Palette.RULE);
        axis.setAxisLineStroke(THIN);
        axis.setTickMarksVisible(false);
        return axis;
    }

    static NumberTickUnit ticks(NumberAxis axis, int most, boolean wholeNumbers) {
        double step = Math.max(wholeNumbers ? 1 : 0, roundStep(axis.getRange().getLength() / most));
        double size = Math.max(Math.abs(axis.getLowerBound()), Math.abs(axis.getUpperBound()));
        String pattern = step < 1e-4 || size >= 1e7 ? "0.######E0" : "0.####";
        return new NumberTickUnit(step, new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT)));
    }

    static BasicStroke dashed(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {5, 3}, 0);
    }

    /** The next of 1, 2 or 5 times a power of ten. */
    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double digit = least / power;
        return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    }
}
