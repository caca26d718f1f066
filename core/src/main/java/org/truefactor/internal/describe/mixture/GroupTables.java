package org.truefactor.internal.describe.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.LatentGaussian;
import org.truefactor.model.Noise;
import org.truefactor.result.Block;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** The tables that describe each cluster or class. */
final class GroupTables {
    private GroupTables() {}

    /** The sizes, the means, and each group's loadings and noise, all in the data's own units. */
    static List<Section> of(MixtureModel model, String noun, String plural) {
        List<String> labels = model.groups().levels();
        List<String> variables = model.info().variables().names();
        List<LatentGaussian> parts = model.parts();
        double[] shares = model.shares();
        int[] present =
                IntStream.range(0, shares.length).filter(g -> shares[g] > 0).toArray();
        double[][] sizes = IntStream.range(0, shares.length)
                .mapToObj(g -> new double[] {
                    shares[g] * model.info().rows(),
                    100 * shares[g],
                    parts.get(g).dimensions()
                })
                .toArray(double[][]::new);
        double[][] means =
                Arrays.stream(present).mapToObj(g -> parts.get(g).mean()).toArray(double[][]::new);
        List<Block> loadings = new ArrayList<>();
        for (int g : present) {
            LatentGaussian part = parts.get(g);
            double[][] cells = part.loadings();
            double[] noiseSd = part.noiseSd();
            Arrays.setAll(cells, j -> Vectors.concat(cells[j], new double[] {noiseSd[j]}));
            List<String> columns = new ArrayList<>(ComponentText.names(part.dimensions()));
            columns.add("Noise SD");
            loadings.add(new Block.Grid(
                    "Loadings in " + labels.get(g), "Variable", variables, columns, cells, Block.Style.GENERAL));
        }
        return List.of(
                Section.of(
                        plural,
                        new Block.Grid(
                                "Sizes",
                                noun,
                                labels,
                                List.of("Rows", "% of rows", "Components"),
                                sizes,
                                Block.Style.GENERAL),
                        new Block.Grid(
                                "Means",
                                "Variable",
                                variables,
                                Arrays.stream(present).mapToObj(labels::get).toList(),
                                Matrices.transpose(means),
                                Block.Style.GENERAL)),
                new Section("Loadings and noise, in the data's units", loadings));
    }

    /** The same for the JSON result. */
    static List<Fields> fields(MixtureModel model) {
        double[] shares = model.shares();
        return IntStream.range(0, shares.length)
                .mapToObj(g -> Fields.builder()
                        .put("label", model.groups().levels().get(g))
                        .put("share", shares[g])
                        .putAll(LinearGaussian.toFields(model.parts().get(g)))
                        .build())
                .toList();
    }

    static String family(Noise noise) {
        return noise == Noise.ISOTROPIC ? "PPCA model" : "factor model";
    }

    static Block.Fact noise(Noise noise) {
        return new Block.Fact(
                "Noise",
                noise == Noise.ISOTROPIC
                        ? "isotropic: one variance for all columns"
                        : "diagonal: a variance for each column");
    }
}
