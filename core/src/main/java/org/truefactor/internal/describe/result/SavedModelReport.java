package org.truefactor.internal.describe.result;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a model that was read from a file. */
public final class SavedModelReport {
    private SavedModelReport() {}

    public static Report of(Model model, String title) {
        ModelInfo info = model.info();
        String fitted = "was fitted to " + Words.count(info.rows(), "row") + " of "
                + Words.count(info.variables().size(), "variable") + ", and has "
                + Words.count(model.dimensions(), "dimension") + ".";
        List<Section> sections = new ArrayList<>();
        model.loadingTable().filter(table -> model.dimensions() > 0).ifPresent(table -> {
            List<String> dimensions = table.dimensions();
            Block.Style style = LoadingOrder.rescaled(table) ? Block.Style.GENERAL : Block.Style.LOADINGS;
            List<Block> blocks = new ArrayList<>();
            blocks.add(new Block.Grid("", "Variable", table.variables(), dimensions, table.pattern(), style));
            if (table.oblique()) {
                blocks.add(new Block.Grid(
                        "Correlations", "", dimensions, dimensions, table.correlations(), Block.Style.CORRELATION));
            }
            sections.add(new Section("Loadings", blocks));
        });
        List<Block.Fact> settings = info.settings().entrySet().stream()
                .filter(setting -> !setting.getValue().isEmpty())
                .map(setting -> new Block.Fact(setting.getKey(), setting.getValue()))
                .toList();
        sections.add(Section.of("Settings", new Block.Facts("", settings)));
        List<String> findings =
                List.of("This saved model " + fitted, "It holds no rows, so there is no statistic of fit.");
        return Report.on(
                info,
                model.dimensions(),
                title,
                findings,
                sections,
                "The model " + fitted,
                Fields.builder().build());
    }
}
