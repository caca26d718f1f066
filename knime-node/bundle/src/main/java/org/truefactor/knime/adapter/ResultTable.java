package org.truefactor.knime.adapter;

import static org.truefactor.knime.adapter.TableHeader.numbers;
import static org.truefactor.knime.adapter.TableHeader.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.factor.FactorModel;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Diagnostic;

/** A table of results for an output port. */
public record ResultTable(TableHeader header, List<Line> lines) {
    public static final TableHeader STATISTICS = new TableHeader(List.of(text("Statistic"), numbers("Value")));
    public static final TableHeader VERDICT = new TableHeader(List.of(text("Verdict"), text("Findings")));
    public static final TableHeader REPORT = new TableHeader(
            List.of(text("Section"), text("Table"), text("Row"), text("Column"), numbers("Value"), text("Text")));

    /** A row. Each value is a String or a Double; empty text and NaN are missing cells. */
    public record Line(String key, List<Object> values) {}

    /** The header of {@link #loadings}, which a node can announce before it runs. */
    public static TableHeader loadingHeader(Learner learner, List<String> dimensions) {
        List<RawColumn> columns = new ArrayList<>(List.of(text("Variable")));
        dimensions.forEach(name -> columns.add(numbers(name)));
        learner.summaries().forEach(name -> columns.add(numbers(name)));
        return new TableHeader(columns);
    }

    /** A row for each variable, keyed by its name. */
    public static ResultTable loadings(Learner learner, Model model) {
        Loadings loadings = model.loadingTable().orElseThrow();
        List<double[]> summaries = learner.summaries().stream()
                .map(name -> name.equals(Learner.UNIQUENESS)
                        ? ((FactorModel) model).uniquenesses()
                        : loadings.communalities())
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int j = 0; j < loadings.variables().size(); j++) {
            List<Object> values = new ArrayList<>(List.of(loadings.variables().get(j)));
            Arrays.stream(loadings.pattern()[j]).forEach(values::add);
            for (double[] summary : summaries) {
                values.add(summary[j]);
            }
            lines.add(new Line(loadings.variables().get(j), values));
        }
        return new ResultTable(loadingHeader(learner, loadings.dimensions()), lines);
    }

    /** Every single number of the result, and whether the fit converged as 1 or 0. */
    public static ResultTable statistics(Report report) {
        Map<String, Double> statistics = new LinkedHashMap<>(report.statistics());
        if (report.result().has("converged")) {
            statistics.put("converged", report.result().flag("converged") ? 1.0 : 0.0);
        }
        return new ResultTable(
                STATISTICS,
                statistics.entrySet().stream()
                        .map(entry -> new Line(entry.getKey(), List.of(entry.getKey(), entry.getValue())))
                        .toList());
    }

    /** One row: a comparison's verdict and its findings. */
    public static ResultTable verdict(Report comparison) {
        List<Object> values = List.of(comparison.result().text("verdict"), String.join(" ", comparison.findings()));
        return new ResultTable(VERDICT, List.of(new Line("Row0", values)));
    }

    /** The whole report, with a row for each sentence and for each cell of its tables. */
    public static ResultTable report(Report report) {
        List<List<Object>> rows = new ArrayList<>();
        report.findings().forEach(finding -> rows.add(words("Findings", "", "", finding)));
        for (Diagnostic diagnostic : report.diagnostics()) {
            String kind = diagnostic.warning() ? "Warnings" : "Notes";
            rows.add(words("Diagnostics", kind, diagnostic.code(), diagnostic.message()));
        }
        for (Section section : report.sections()) {
            section.blocks().forEach(block -> add(section.title(), block, rows));
        }
        rows.add(words("Methods", "", "", report.methods()));
        return new ResultTable(
                REPORT,
                IntStream.range(0, rows.size())
                        .mapToObj(i -> new Line("Row" + i, rows.get(i)))
                        .toList());
    }

    private static void add(String section, Block block, List<List<Object>> rows) {
        if (block instanceof Block.Note note) {
            rows.add(words(section, "", "", note.text()));
        } else if (block instanceof Block.Facts facts) {
            facts.facts().forEach(fact -> rows.add(words(section, facts.title(), fact.label(), fact.value())));
        } else {
            Block.Grid grid = (Block.Grid) block;
            for (int i = 0; i < grid.rows().size(); i++) {
                for (int j = 0; j < grid.columns().size(); j++) {
                    double value = grid.values()[i][j];
                    if (!Double.isNaN(value)) {
                        rows.add(List.of(
                                section,
                                grid.title(),
                                grid.rows().get(i),
                                grid.columns().get(j),
                                value,
                                ""));
                    }
                }
            }
        }
    }

    private static List<Object> words(String section, String table, String row, String text) {
        return List.of(section, table, row, "", Double.NaN, text);
    }
}
