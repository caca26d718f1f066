package org.truefactor.internal.describe.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.internal.compare.AuditResult;
import org.truefactor.internal.compare.TargetFit;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.text.Words;
import org.truefactor.model.ModelInfo;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Presentation;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/** Describes an audit: the verdict, how closely each family comes, and the table beside both. */
public record AuditReport(String title, Input input, Dataset data, Settings settings, AuditResult result)
        implements Outcome {
    private static final int MOST_POINTS = 700;
    private static final List<String> KINDS =
            List.of("Usual rotations", "Any orthogonal rotation", "Any oblique rotation");

    @Override
    public Report report() {
        List<Diagnostic> notes = new ArrayList<>(data.notes());
        notes.addAll(result.table().notes());
        if (result.rival().isEmpty()) {
            notes.add(Diagnostic.warning(
                    "one-family",
                    "Only " + family(result.best()) + " could be fitted to these variables with "
                            + Words.count(result.table().dimensions(), "dimension")
                            + ", so there was nothing to compare it with."));
        }
        Fields.Builder fields = Fields.builder()
                .put(
                        "verdict",
                        !result.decided()
                                ? "unclear"
                                : result.best().candidate().common() ? "common-factor" : "pca")
                .put("roundingError", result.table().rounding())
                .put("printedLoadings", result.table().printed());
        for (TargetFit side : sides()) {
            fields.put(
                    side.candidate().common() ? "commonFactor" : "pca",
                    Fields.builder()
                            .put("analysis", side.candidate().method())
                            .put("rotation", side.rotation())
                            .put("misfit", side.misfit())
                            .put("loadings", side.loadings())
                            .build());
        }
        ModelInfo info = new ModelInfo(
                "audit", Schema.numeric(result.table().variables()), settings.texts(), data.n(), true, notes);
        List<Section> sections = List.of(misfits(), loadings());
        return Report.on(info, result.table().dimensions(), title, findings(), sections, methods(), fields.build())
                .with(Presentation.of(info, input.name(), input.schema(), Set.of()));
    }

    /** PCA's closest fit, then that of the common-factor methods. */
    private List<TargetFit> sides() {
        return Stream.concat(Stream.of(result.best()), result.rival().stream())
                .sorted(Comparator.comparing(fit -> fit.candidate().common()))
                .toList();
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>(List.of(verdict()));
        if (!result.decided()) {
            findings.add(bothMisfits());
            return findings;
        }
        findings.add("The closest analysis is " + described(result.best()) + ". It misses the printed loadings by "
                + size(result.best().misfit()) + " on average, where rounding alone gives "
                + size(result.table().rounding()) + ".");
        result.rival()
                .ifPresent(rival -> findings.add("Rotated as freely, " + family(rival) + " misses them by at least "
                        + size(rival.misfit()) + "."));
        if (!result.exact()) {
            findings.add("The match is not exact, so the table may come from slightly different rows, or from a variant"
                    + " of the method.");
        }
        if (!result.best().candidate().common()) {
            findings.add("Components are not factors: their loadings count each variable's noise as structure, and so"
                    + " overstate what the variables share.");
        }
        return findings;
    }

    /** Favours neither family. */
    private String bothMisfits() {
        return "The printed loadings are missed on average by "
                + Words.list(sides().stream()
                        .map(side -> size(side.misfit()) + " by " + family(side))
                        .toList())
                + ", where rounding alone gives " + size(result.table().rounding()) + ".";
    }

    private String verdict() {
        if (result.decided()) {
            return result.best().candidate().common()
                    ? "These loadings came from a common-factor method, not from PCA."
                    : "These loadings came from PCA, not from a common-factor method.";
        }
        return result.reproduced()
                ? "Cannot tell: PCA and a common-factor method both come close to the loadings that are printed."
                : "Cannot tell: neither PCA nor a common-factor method reproduces this table. Check that it comes from"
                        + " these rows and variables, and that it shows every factor.";
    }

    private Section misfits() {
        TargetFit.RotationKind[] kinds = TargetFit.RotationKind.values();
        double[][] values = Matrices.of(
                kinds.length,
                2,
                (i, family) -> AuditResult.closest(result.matches(), family == 1, kinds[i])
                        .map(TargetFit::misfit)
                        .orElse(Double.NaN));
        return Section.of(
                "How close each method comes",
                new Block.Grid(
                        "Root mean square error of the loadings",
                        "Rotation",
                        KINDS,
                        List.of("PCA", "Common factors"),
                        values,
                        Block.Style.CORRELATION),
                new Block.Note((result.decided()
                                ? "The verdict rests on the first row that explains the table: "
                                : "No row decides. The tables below are from ")
                        + KINDS.get(List.of(kinds).indexOf(result.best().kind()))
                                .toLowerCase(Locale.ROOT) + ". A freer rotation lets the wrong method"
                        + " come closer. A blank counts only where a loading is too large to have been left blank."));
    }

    private Section loadings() {
        List<Block> blocks =
                new ArrayList<>(List.of(grid("As printed", result.table().cells())));
        sides().forEach(side -> blocks.add(grid("By " + described(side), side.loadings())));
        return new Section("Loadings", blocks);
    }

    private Block grid(String title, double[][] values) {
        return new Block.Grid(
                title,
                "Variable",
                result.table().variables(),
                result.table().columns(),
                values,
                Block.Style.CORRELATION);
    }

    private String methods() {
        long tried = result.matches().stream()
                .filter(match -> match.kind() == TargetFit.RotationKind.ORTHOGONAL)
                .count();
        return "A table of " + result.table().printed() + " printed loadings, of "
                + Words.count(result.table().variables().size(), "variable")
                + " on " + Words.count(result.table().dimensions(), "dimension") + ", was held against " + tried
                + " principal-component and common-factor solutions from " + Words.count(data.n(), "row")
                + ". Each was rotated towards the table, with blanks treated as smaller than the printed values. "
                + (result.decided()
                        ? "The closest was " + described(result.best()) + " (root mean square error "
                                + size(result.best().misfit()) + ")."
                        : bothMisfits())
                + " "
                + verdict();
    }

    @Override
    public List<Chart> charts() {
        int k = result.table().dimensions();
        int[] rows = LoadingOrder.strongest(result.table().cells(), k, Math.max(1, MOST_POINTS / k));
        int[] cells = Arrays.stream(rows)
                .flatMap(j -> IntStream.range(j * k, j * k + k))
                .filter(cell -> !Double.isNaN(result.table().cells()[cell / k][cell % k]))
                .toArray();
        double[] printed = Vectors.of(cells.length, i -> result.table().cells()[cells[i] / k][cells[i] % k]);
        List<Chart.Series> series = new ArrayList<>();
        for (TargetFit side : sides()) {
            series.add(new Chart.Series(
                    side.candidate().common() ? "Common factors" : "PCA",
                    Vectors.map(printed, Math::abs),
                    Vectors.of(
                            cells.length,
                            i -> side.loadings()[cells[i] / k][cells[i] % k] * (printed[i] < 0 ? -1 : 1))));
        }
        return List.of(new Chart.Scatter(
                "Printed against recomputed loadings",
                "A method that reproduces the table has its points on the line."
                        + LoadingOrder.cut(rows.length, result.table().cells().length, "strongest", "variable"),
                "Size of the printed loading",
                "Recomputed",
                series,
                List.of(new Chart.Mark(Chart.Mark.Kind.DIAGONAL, "", Double.NaN, Double.NaN))));
    }

    private static String described(TargetFit match) {
        return match.candidate().method() + ", " + match.rotation();
    }

    private static String family(TargetFit match) {
        return match.candidate().common() ? "a common-factor method" : "PCA";
    }

    private static String size(double error) {
        return Words.fixed(error, 3);
    }
}
