package org.truefactor.report;

import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaModel;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Analysis;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Seeded tables and hand-made reports for the tests. */
final class Examples {
    static final List<String> AWKWARD_NAMES =
            List.of("<b>x</b>", "=1+1", "满意度", "a & \"b\"", "<html><i>y", "</svg><script>z()</script>");

    private Examples() {}

    /** Rows from two factors, each of which drives every other column. */
    static Table twoFactors(List<String> names, int rows) {
        Draws draws = new Draws(3, 0);
        double[][] factors = draws.normals(rows, 2);
        return Table.of(
                names, Matrices.of(rows, names.size(), (i, j) -> 0.8 * factors[i][j % 2] + 0.6 * draws.normal()));
    }

    static List<String> names(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(j -> "v" + j).toList();
    }

    /** Whole questions with one stem, as Google Forms writes them. */
    static List<String> questions(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(j -> "Please indicate how far you agree with each statement. [I enjoy pastime number " + j
                        + " more than I enjoy doing anything else.]")
                .toList();
    }

    static Analysis<PcaModel> pca(Table table) {
        return Pca.defaults().withComponents(2).analyse(table);
    }

    static Report reportOf(Block... blocks) {
        return new Report(
                "Title",
                List.of("A finding."),
                List.of(),
                List.of(Section.of("Part", blocks)),
                "The methods.",
                Fields.builder().build());
    }

    static Block.Grid grid(List<String> rows, List<String> columns, double[][] values, Block.Style style) {
        return new Block.Grid("Part", "Variable", rows, columns, values, style);
    }
}
