package org.truefactor.internal.describe.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.result.SpectralAxis;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Section;

/** Loadings along an axis. The findings, the chart and the tables all name the same peaks. */
public final class LoadingCurves {
    private static final int MOST_CURVES = 6;
    private static final int MOST_IN_FINDINGS = 3;
    private static final int PEAKS = 3;
    private static final int MOST_POINTS = 1200;

    private final Loadings table;
    private final SpectralAxis axis;
    private final boolean standardized;
    private final double[][] curves;
    private final int[][] peaks;

    private LoadingCurves(Model model, Loadings table, SpectralAxis axis) {
        this.table = table;
        this.axis = axis;
        String option = model.info().settings().get("standardize");
        standardized = option == null ? !LoadingOrder.rescaled(table) : Boolean.parseBoolean(option);
        curves = IntStream.range(0, Math.min(MOST_CURVES, table.dimensions().size()))
                .mapToObj(f -> Matrices.column(table.pattern(), f))
                .toArray(double[][]::new);
        peaks = Arrays.stream(curves).map(curve -> axis.peaks(curve, PEAKS)).toArray(int[][]::new);
    }

    static Optional<LoadingCurves> of(Model model) {
        return model.loadingTable()
                .flatMap(table -> SpectralAxis.of(table).map(axis -> new LoadingCurves(model, table, axis)));
    }

    SpectralAxis axis() {
        return axis;
    }

    Set<String> peakNames() {
        return Arrays.stream(peaks)
                .flatMapToInt(Arrays::stream)
                .mapToObj(table.variables()::get)
                .collect(Collectors.toSet());
    }

    List<String> findings() {
        int[] on = axis.variables();
        List<String> names = table.variables();
        List<String> findings = new ArrayList<>();
        findings.add(on.length + " columns lie along an axis, from " + names.get(on[0]) + " to "
                + names.get(on[on.length - 1])
                + (standardized
                        ? ". Each was standardised, so quiet stretches and their noise count as much as peaks. Spectra are"
                                + " usually only centred: use PCA or PPCA with 'standardize' off."
                        : ". They were centred, and not standardised."));
        List<String> off = IntStream.range(0, names.size())
                .filter(j -> Arrays.binarySearch(on, j) < 0)
                .mapToObj(names::get)
                .toList();
        if (!off.isEmpty()) {
            findings.add("Analysed with them, but not on the axis and not drawn: " + Words.list(off) + ".");
        }
        for (int f = 0; f < Math.min(MOST_IN_FINDINGS, curves.length) && peaks[f].length > 0; f++) {
            double[] curve = curves[f];
            findings.add(table.dimensions().get(f) + " peaks at "
                    + Words.list(Arrays.stream(peaks[f])
                            .mapToObj(j -> names.get(j) + (curve[j] < 0 ? " (negatively)" : ""))
                            .toList())
                    + ".");
        }
        return findings;
    }

    Section section() {
        List<int[]> cells = IntStream.range(0, curves.length)
                .boxed()
                .flatMap(f -> Arrays.stream(peaks[f]).mapToObj(j -> new int[] {f, j}))
                .toList();
        Block.Grid grid = new Block.Grid(
                "",
                "Variable",
                cells.stream().map(cell -> table.variables().get(cell[1])).toList(),
                List.of("Loading"),
                cells.stream()
                        .map(cell -> new double[] {curves[cell[0]][cell[1]]})
                        .toArray(double[][]::new),
                Block.Style.GENERAL);
        return Section.of(
                "Peaks of the loadings",
                grid.withRemarks(
                        "Peak of",
                        cells.stream()
                                .map(cell -> table.dimensions().get(cell[0]))
                                .toList()));
    }

    List<Chart> charts() {
        String along = axis.label().isEmpty() ? "Position on the axis" : "Position on the axis (" + axis.label() + ")";
        List<Chart.Series> series = IntStream.range(0, curves.length)
                .mapToObj(f -> series(table.dimensions().get(f), curves[f], peaks[f]))
                .toList();
        double[] communalities = table.communalities();
        double[] variances = table.variances();
        double[] shares = Vectors.of(variances.length, j -> Math.min(1, communalities[j] / variances[j]));
        return List.of(
                new Chart.Curves(
                        "Loadings along the axis",
                        (standardized ? "Loadings of the standardised variables" : "Loadings in the data's own units")
                                + ", with the largest peaks named."
                                + LoadingOrder.cut(
                                        curves.length, table.dimensions().size(), "first", "dimension"),
                        along,
                        series),
                new Chart.Curves(
                        "Variance explained along the axis",
                        "The share of each variable's variance that the model accounts for. It dips where there is"
                                + " mostly noise, or where a further dimension is needed.",
                        along,
                        List.of(series("Share", shares, new int[0]))));
    }

    /** Of very many points, each short stretch keeps the one furthest from zero. */
    private Chart.Series series(String name, double[] curve, int[] named) {
        int[] on = axis.variables();
        double[] sizes = Vectors.map(Vectors.select(curve, on), Math::abs);
        int step = (on.length + MOST_POINTS - 1) / MOST_POINTS;
        int[] kept = IntStream.iterate(0, from -> from < on.length, from -> from + step)
                .map(from -> Vectors.indexOfLargest(sizes, from, Math.min(on.length, from + step)))
                .toArray();
        List<String> labels = Arrays.stream(kept)
                .mapToObj(i -> Arrays.stream(named).anyMatch(j -> j == on[i])
                        ? table.variables().get(on[i])
                        : "")
                .toList();
        return new Chart.Series(
                name, Vectors.select(axis.values(), kept), Vectors.of(kept.length, i -> curve[on[kept[i]]]), labels);
    }
}
