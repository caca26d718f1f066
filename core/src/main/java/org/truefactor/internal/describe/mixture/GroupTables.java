package org.truefactor.internal.describe.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.mixture.GroupDensities;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.LatentGaussian;
import org.truefactor.model.Noise;
import org.truefactor.text.Fields;

/** The tables that describe each cluster or class. */
final class GroupTables {
    private GroupTables() {}

    /** The sizes and the means, in the data's own units. */
    static void sizes(ReportDraft draft, MixtureModel model, GroupDensities densities, String noun, String plural) {
        List<String> labels = model.groups().levels();
        double[] shares = model.shares();
        double[][] sizes = new double[shares.length][];
        Arrays.setAll(sizes, g -> new double[] {
            Math.rint(shares[g] * model.info().rows()),
            100 * shares[g],
            model.parts().get(g).dimensions()
        });
        draft.add(plural, ComponentText.grid("Sizes", noun, labels, List.of("Rows", "% of rows", "Components"), sizes));
        int[] present =
                IntStream.range(0, shares.length).filter(g -> shares[g] > 0).toArray();
        double[][] means = Arrays.stream(present)
                .mapToObj(g -> model.parts().get(g).mean())
                .toArray(double[][]::new);
        List<String> shown = Arrays.stream(present).mapToObj(labels::get).toList();
        List<String> variables = densities.numeric().names();
        if (!variables.isEmpty()) {
            draft.add(plural, ComponentText.grid("Means", "Variable", variables, shown, Matrices.transpose(means)));
        }
        if (!densities.categories().isEmpty()) {
            double[] unknown = Vectors.filled(densities.nominal().size(), Double.NaN);
            double[][] levels = Arrays.stream(present)
                    .mapToObj(g -> densities.categories().get(g).expected(unknown))
                    .toArray(double[][]::new);
            List<String> names = new OneHotCoding(densities.nominal()).names();
            draft.add(
                    plural,
                    ComponentText.grid("Probabilities of levels", "Level", names, shown, Matrices.transpose(levels)));
        }
    }

    /** Each group's loadings and noise. */
    static void parts(ComponentText text, MixtureModel model, GroupDensities densities, Noise noise) {
        List<String> variables = densities.numeric().names();
        double[] shares = model.shares();
        List<Fields> json = new ArrayList<>();
        for (int g = 0; g < shares.length; g++) {
            LatentGaussian part = model.parts().get(g);
            String label = model.groups().levels().get(g);
            json.add(Fields.builder()
                    .put("label", label)
                    .put("share", shares[g])
                    .putAll(densities.toFields(g))
                    .build());
            double[][] cells = part.loadings();
            double[] noiseSd = part.noiseSd();
            Arrays.setAll(cells, j -> Vectors.concat(cells[j], new double[] {noiseSd[j]}));
            List<String> columns = new ArrayList<>(GaussianOutputs.names(part.dimensions()));
            columns.add("Noise SD");
            if (shares[g] > 0 && cells.length > 0) {
                text.draft()
                        .add(
                                "Loadings and noise, in the data's units",
                                ComponentText.grid("Loadings in " + label, "Variable", variables, columns, cells));
            }
        }
        text.draft().json().put("parts", json);
        text.convention(
                "Noise",
                noise == Noise.ISOTROPIC
                        ? "isotropic: one variance for all columns"
                        : "diagonal: a variance for each column");
    }

    static String family(Noise noise) {
        return noise == Noise.ISOTROPIC ? "PPCA model" : "factor model";
    }
}
