package org.truefactor.internal.describe.scale;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.statistics.ItemSummary;
import org.truefactor.statistics.Scale;
import org.truefactor.text.Fields;

/** The tables of scales and of items. */
public final class ScaleSections {
    /** Beyond this many variables they are measurements rather than items, and are not listed one by one. */
    public static final int MOST_ITEMS = 300;

    private static final String SCALES = "Scales";
    private static final int MOST_ANSWERS = 12;

    private ScaleSections() {}

    public static void addScales(ReportDraft draft, List<Scale> scales) {
        List<String> names = scales.stream().map(Scale::name).toList();
        double[] alphas = scales.stream().mapToDouble(Scale::alpha).toArray();
        double[] ordinal = scales.stream().mapToDouble(Scale::ordinalAlpha).toArray();
        boolean anyOrdinal = !Vectors.unobserved(ordinal);
        List<String> columns = List.of("Items", "Alpha", "Ordinal alpha").subList(0, anyOrdinal ? 3 : 2);
        double[][] cells = {Vectors.of(names.size(), f -> scales.get(f).items().size()), alphas, ordinal};
        draft.add(
                SCALES,
                new Block.Grid(
                        "Internal consistency",
                        "Scale",
                        names,
                        columns,
                        Matrices.of(names.size(), columns.size(), (f, c) -> cells[c][f]),
                        Block.Style.GENERAL),
                new Block.Note("Alpha is that of the sum of the raw items, with those that load negatively reversed."
                        + (anyOrdinal
                                ? " Ordinal alpha is that of the continuous responses behind the answers, so it overstates the sum's own."
                                : "")
                        + " The output scale-means gives each row's mean on each scale."));
        List<Scale.Item> items =
                scales.stream().flatMap(scale -> scale.items().stream()).toList();
        if (!items.isEmpty() && items.size() <= MOST_ITEMS) {
            List<String> homes = scales.stream()
                    .flatMap(scale ->
                            scale.items().stream().map(item -> scale.name() + (item.reversed() ? ", reversed" : "")))
                    .toList();
            double[][] values = items.stream()
                    .map(item -> new double[] {item.itemRest(), item.alphaWithout()})
                    .toArray(double[][]::new);
            draft.add(
                    SCALES,
                    new Block.Grid(
                                    "Items in their scales",
                                    "Item",
                                    items.stream().map(Scale.Item::name).toList(),
                                    List.of("Item-rest correlation", "Alpha without it"),
                                    values,
                                    Block.Style.GENERAL)
                            .withRemarks("Scale", homes));
        }
        Fields.Builder json = Fields.builder().put("alpha", alphas).put("ordinalAlpha", ordinal);
        json.put(
                        "items",
                        scales.stream().map(scale -> names(scale, item -> true)).toList())
                .put(
                        "reversed",
                        scales.stream()
                                .map(scale -> names(scale, Scale.Item::reversed))
                                .toList())
                .put("itemRest", byItem(scales, Scale.Item::itemRest))
                .put("alphaWithout", byItem(scales, Scale.Item::alphaWithout));
        draft.json().put("scales", json.build());
    }

    public static void addItems(ReportDraft draft, List<ItemSummary> items) {
        List<Double> all = items.stream()
                .flatMap(item -> item.counts().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        List<Double> answers = all.size() <= MOST_ANSWERS ? all : List.of();
        List<String> columns = new ArrayList<>(List.of("Mean", "SD", "Gaps"));
        answers.forEach(answer -> columns.add("Answer " + Words.number(answer)));
        double[][] cells = items.stream()
                .map(item -> Vectors.concat(
                        new double[] {item.mean(), item.sd(), item.gaps()},
                        Vectors.of(
                                answers.size(),
                                c -> item.counts()
                                        .getOrDefault(
                                                answers.get(c), item.counts().isEmpty() ? Double.NaN : 0))))
                .toArray(double[][]::new);
        List<String> names = items.stream().map(ItemSummary::name).toList();
        draft.add(
                "Items",
                new Block.Grid("Items as answered, none reversed", "Item", names, columns, cells, Block.Style.GENERAL));
        draft.json().put("items", items.stream().map(ScaleSections::fields).toList());
    }

    private static Fields fields(ItemSummary item) {
        Fields.Builder counts = Fields.builder();
        item.counts().forEach((answer, count) -> counts.put(Words.number(answer), count));
        Fields.Builder fields = Fields.builder()
                .put("name", item.name())
                .put("mean", item.mean())
                .put("sd", item.sd());
        return fields.put("gaps", item.gaps()).put("counts", counts.build()).build();
    }

    private static List<String> names(Scale scale, Predicate<Scale.Item> which) {
        return scale.items().stream().filter(which).map(Scale.Item::name).toList();
    }

    private static double[][] byItem(List<Scale> scales, ToDoubleFunction<Scale.Item> figure) {
        return scales.stream()
                .map(scale -> scale.items().stream().mapToDouble(figure).toArray())
                .toArray(double[][]::new);
    }
}
