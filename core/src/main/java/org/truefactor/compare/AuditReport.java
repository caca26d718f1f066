package org.truefactor.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.Salience;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** Describes an audit: the verdict, how closely each family comes, and the table beside both. */
final class AuditReport implements Outcome {
    private static final int MOST_POINTS = 700;

    private final Dataset data;
    private final Settings settings;
    private final Judgement judgement;
    private final Published table;
    private final Match best;
    private final List<Match> sides;

    AuditReport(Dataset data, Settings settings, Judgement judgement) {
        this.data = data;
        this.settings = settings;
        this.judgement = judgement;
        table = judgement.table();
        best = judgement.best();
        sides = Stream.concat(Stream.of(best), judgement.rival().stream())
                .sorted(Comparator.comparing(match -> match.candidate().common()))
                .toList();
    }

    @Override
    public Report report() {
        List<Diagnostic> notes = new ArrayList<>(data.notes());
        notes.addAll(table.notes());
        if (judgement.rival().isEmpty()) {
            notes.add(Diagnostic.warning(
                    "one-family",
                    "Only " + family(best) + " could be fitted to these variables with "
                            + Words.count(table.dimensions(), "dimension")
                            + ", so there was nothing to compare it with."));
        }
        Fields.Builder result = Results.start(
                        "audit", table.variables(), table.dimensions(), data.n(), judgement.verdict())
                .put("roundingError", table.rounding())
                .put("printedLoadings", table.printed());
        for (Match side : sides) {
            result.put(
                    side.candidate().common() ? "commonFactor" : "pca",
                    Fields.builder()
                            .put("analysis", side.candidate().method())
                            .put("rotation", side.rotation())
                            .put("misfit", side.misfit())
                            .put("loadings", side.loadings())
                            .build());
        }
        return new Report(
                Audit.TITLE,
                findings(),
                notes,
                List.of(misfits(), loadings()),
                methods(),
                Results.finish(result, settings, notes));
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>(List.of(verdict()));
        findings.add("The closest analysis is " + described(best) + ". It misses the printed loadings by "
                + size(best.misfit()) + " on average, where rounding alone gives " + size(table.rounding()) + ".");
        judgement
                .rival()
                .ifPresent(rival -> findings.add("Rotated as freely, " + family(rival) + " misses them by at least "
                        + size(rival.misfit()) + "."));
        if (judgement.decided() && !judgement.exact()) {
            findings.add("The match is not exact, so the table may come from slightly different rows, or from a variant"
                    + " of the method.");
        }
        if (judgement.decided() && !best.candidate().common()) {
            findings.add("Components are not factors: their loadings count each variable's noise as structure, and so"
                    + " overstate what the variables share.");
        }
        return findings;
    }

    private String verdict() {
        if (judgement.decided()) {
            return best.candidate().common()
                    ? "These loadings came from a common-factor method, not from PCA."
                    : "These loadings came from PCA, not from a common-factor method.";
        }
        return judgement.reproduced()
                ? "Cannot tell: PCA and a common-factor method both come close to the loadings that are printed."
                : "Cannot tell: neither PCA nor a common-factor method reproduces this table. Check that it comes from"
                        + " these rows and variables, and that it shows every factor.";
    }

    private Section misfits() {
        Match.Freedom[] kinds = Match.Freedom.values();
        double[][] values = Matrices.of(
                kinds.length,
                2,
                (i, family) -> Judgement.closest(judgement.matches(), family == 1, kinds[i])
                        .map(Match::misfit)
                        .orElse(Double.NaN));
        return Section.of(
                "How close each method comes",
                new Block.Grid(
                        "Root mean square error of the loadings",
                        "Rotation",
                        Arrays.stream(kinds).map(Match.Freedom::title).toList(),
                        List.of("PCA", "Common factors"),
                        values,
                        Block.Style.CORRELATION),
                new Block.Note("The verdict rests on the first row that explains the table: "
                        + best.freedom().title().toLowerCase(Locale.ROOT) + ". A freer rotation lets the wrong method"
                        + " come closer. A blank counts only where a loading is too large to have been left blank."));
    }

    private Section loadings() {
        List<Block> blocks = new ArrayList<>(List.of(grid("As printed", table.cells())));
        sides.forEach(side -> blocks.add(grid("By " + described(side), side.loadings())));
        return new Section("Loadings", blocks);
    }

    private Block grid(String title, double[][] values) {
        return new Block.Grid(title, "Variable", table.variables(), table.columns(), values, Block.Style.CORRELATION);
    }

    private String methods() {
        long tried = judgement.matches().stream()
                .filter(match -> match.freedom() == Match.Freedom.ORTHOGONAL)
                .count();
        return "A table of " + table.printed() + " printed loadings, of "
                + Words.count(table.variables().size(), "variable")
                + " on " + Words.count(table.dimensions(), "dimension") + ", was held against " + tried
                + " principal-component and common-factor solutions from " + Words.count(data.n(), "row")
                + ". Each was rotated towards the table, with blanks treated as smaller than the printed values. The"
                + " closest was " + described(best) + " (root mean square error " + size(best.misfit()) + "). "
                + verdict() + " " + Results.credit(settings);
    }

    @Override
    public List<Chart> charts() {
        int k = table.dimensions();
        int[] rows = Salience.strongest(table.cells(), k, Math.max(1, MOST_POINTS / k));
        int[] cells = Arrays.stream(rows)
                .flatMap(j -> IntStream.range(j * k, j * k + k))
                .filter(cell -> !Double.isNaN(table.cells()[cell / k][cell % k]))
                .toArray();
        double[] printed = Vectors.of(cells.length, i -> table.cells()[cells[i] / k][cells[i] % k]);
        List<Chart.Series> series = new ArrayList<>();
        for (Match side : sides) {
            series.add(new Chart.Series(
                    side.candidate().common() ? "Common factors" : "PCA",
                    Vectors.map(printed, Math::abs),
                    Vectors.of(
                            cells.length,
                            i -> side.loadings()[cells[i] / k][cells[i] % k] * (printed[i] < 0 ? -1 : 1))));
        }
        return List.of(new Chart.Scatter(
                "Printed against recomputed loadings",
                "The points of the method that made the table lie on the line."
                        + Salience.cut(rows.length, table.cells().length, "strongest", "variable"),
                "Size of the printed loading",
                "Recomputed",
                series,
                List.of(new Chart.Mark(Chart.Mark.Kind.DIAGONAL, "", Double.NaN, Double.NaN))));
    }

    private static String described(Match match) {
        return match.candidate().method() + ", " + match.rotation();
    }

    private static String family(Match match) {
        return match.candidate().common() ? "a common-factor method" : "PCA";
    }

    private static String size(double error) {
        return Words.fixed(error, 3);
    }
}
