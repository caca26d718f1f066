package org.truefactor.internal.describe.factor;

import java.util.List;
import java.util.stream.Stream;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.result.Block;
import org.truefactor.statistics.Hierarchy;
import org.truefactor.text.Fields;

/** The part of a report on a general factor. */
final class HierarchySection {
    private static final String TITLE = "General factor";

    private HierarchySection() {}

    static void add(ReportDraft draft, Loadings loadings, Hierarchy found) {
        double[] secondOrder = found.secondOrder();
        List<String> all = loadings.dimensions();
        List<String> groups = all.subList(secondOrder.length == 0 ? 1 : 0, all.size());
        draft.finding("A general factor accounts for " + Words.percent(found.omegaHierarchical())
                + " of the variance of the total score (omega hierarchical " + Words.fixed(found.omegaHierarchical(), 2)
                + "), and " + Words.percent(found.ecv()) + " of the common variance.");
        draft.add(
                TITLE,
                new Block.Facts(
                        "",
                        List.of(
                                Block.Fact.of("Omega hierarchical", found.omegaHierarchical(), 3),
                                Block.Fact.of("Omega total", found.omegaTotal(), 3),
                                Block.Fact.of("Explained common variance", found.ecv(), 3))));
        double[][] byGroup = secondOrder.length == 0
                ? new double[][] {found.groupOmegas()}
                : new double[][] {found.groupOmegas(), secondOrder};
        List<String> figures = List.of("Group omega", "Second-order loading").subList(0, byGroup.length);
        draft.add(
                TITLE,
                new Block.Grid(
                        "Group factors", "Factor", groups, figures, Matrices.transpose(byGroup), Block.Style.GENERAL));
        draft.add(
                TITLE,
                new Block.Note(
                        "A group omega is the share of the variance of that factor's own scale that is due to it, apart from the general factor."));
        Fields.Builder json = Fields.builder()
                .put("omegaHierarchical", found.omegaHierarchical())
                .put("omegaTotal", found.omegaTotal());
        json.put("ecv", found.ecv()).put("groupOmegas", found.groupOmegas());
        if (secondOrder.length > 0) {
            List<String> columns =
                    Stream.concat(Stream.of("General"), groups.stream()).toList();
            draft.add(
                    TITLE,
                    new Block.Grid(
                            "Schmid-Leiman loadings",
                            "Variable",
                            loadings.variables(),
                            columns,
                            found.loadings(),
                            Block.Style.CORRELATION));
            json.put("secondOrderLoadings", secondOrder).put("loadings", found.loadings());
        }
        draft.json().put("hierarchy", json.build());
    }
}
