package org.truefactor.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.result.Block;

/**
 * The part of a grid that a reader is shown, rounded: the same in text, HTML and Swing.
 *
 * @param shaded how many of the first columns hold loadings or correlations
 * @param omission says what was cut; empty if nothing was
 */
record RoundedGrid(
        List<String> rows, List<String> columns, double[][] values, String[][] cells, int shaded, String omission) {
    /** The longest questionnaires are shown whole. A longer table is not read line by line, so it is cut hard. */
    private static final int MOST_ROWS = 300;

    private static final int CUT_ROWS = 40;
    private static final int MOST_COLUMNS = 40;
    private static final int CUT_COLUMNS = 20;

    static RoundedGrid of(Block.Grid grid) {
        double[][] all = grid.values();
        int height = grid.rows().size();
        int width = grid.columns().size() > MOST_COLUMNS
                ? CUT_COLUMNS
                : grid.columns().size();
        int shaded = grid.style() == Block.Style.CORRELATION
                ? Math.min(width, grid.columns().size() - grid.summaries())
                : 0;
        boolean byStrength = shaded > 0;
        int[] kept = height > MOST_ROWS && byStrength
                ? LoadingOrder.strongest(all, shaded, CUT_ROWS)
                : IntStream.range(0, height > MOST_ROWS ? CUT_ROWS : height).toArray();
        List<String> rows = new ArrayList<>();
        double[][] values = new double[kept.length][];
        for (int i = 0; i < kept.length; i++) {
            rows.add(grid.rows().get(kept[i]));
            values[i] = Arrays.copyOf(all[kept[i]], width);
        }
        String[][] cells = new String[kept.length][width];
        for (int j = 0; j < width; j++) {
            NumberStyle style = NumberStyle.of(Matrices.column(values, j), grid.style());
            for (int i = 0; i < kept.length; i++) {
                cells[i][j] = style.format(values[i][j]);
            }
        }
        List<String> parts = new ArrayList<>();
        if (kept.length < height) {
            parts.add(
                    byStrength
                            ? "the " + kept.length + " of " + height + " rows that hold the largest values"
                            : "the first " + kept.length + " of " + height + " rows");
        }
        if (width < grid.columns().size()) {
            parts.add("the first " + width + " of " + grid.columns().size() + " columns");
        }
        String omission = parts.isEmpty() ? "" : "Only " + Words.list(parts) + " are shown.";
        return new RoundedGrid(rows, grid.columns().subList(0, width), values, cells, shaded, omission);
    }

    /** 1 or -1 for a loading or correlation that is large enough to pick out, and otherwise 0. */
    int emphasis(int row, int column) {
        double value = values[row][column];
        return column < shaded && Math.abs(value) >= Loadings.SALIENT ? (int) Math.signum(value) : 0;
    }
}
