package org.truefactor.internal.mixture;

import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.text.Fields;

/**
 * Each cluster's or class's density: a latent Gaussian for the numeric and ordinal variables, times a latent class
 * model for the nominal ones.
 *
 * @param categories one for each group; none if no variable is nominal
 */
public record GroupDensities(Schema variables, GaussianMixture mixture, List<LatentClasses> categories) {
    /** The positions of the nominal variables, or of the others. */
    public static int[] positions(Schema variables, boolean nominal) {
        return variables.where(j -> (variables.column(j).kind() == Column.Kind.NOMINAL) == nominal);
    }

    public Schema numeric() {
        return variables.select(positions(variables, false));
    }

    public Schema nominal() {
        return variables.select(positions(variables, true));
    }

    /** One group's parameters. */
    public Fields toFields(int group) {
        Fields.Builder fields =
                Fields.builder().putAll(LinearGaussian.toFields(mixture.parts().get(group)));
        return (categories.isEmpty()
                        ? fields
                        : fields.put("nominal", categories.get(group).toFields()))
                .build();
    }

    public static GroupDensities fromFields(Schema variables, double[] shares, List<Fields> parts) {
        Schema nominal = variables.select(positions(variables, true));
        int p = variables.size() - nominal.size();
        List<LinearGaussian> gaussians = parts.stream()
                .map(part -> LinearGaussian.fromFields(part, p, part.integer("dimensions", 0, Math.max(0, p - 1))))
                .toList();
        List<LatentClasses> categories = parts.stream()
                .filter(part -> nominal.size() > 0)
                .map(part -> LatentClasses.fromFields(part.fields("nominal"), nominal))
                .toList();
        return new GroupDensities(variables, new GaussianMixture(shares, gaussians), categories);
    }
}
