package org.truefactor.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.mixture.GroupDensities;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.Applier;
import org.truefactor.model.LatentGaussian;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.text.Fields;

/** A fitted mixture or classifier: one latent Gaussian for each cluster or class, joined by Bayes' rule. Its dimensions are the most that any has. */
public final class MixtureModel extends AbstractModel {
    private static final List<Output> OUTPUTS = List.of(
            Output.MEMBERSHIP,
            Output.SCORES,
            Output.RECONSTRUCTION,
            Output.IMPUTATION,
            Output.IMPUTATION_ERRORS,
            Output.LOG_DENSITY);

    private final Column groups;
    private final Column likeliest;
    private final GroupDensities densities;
    private final Supplier<MixtureOutputs> outputs;

    /** Takes the name of the output that holds the likeliest group. */
    MixtureModel(ModelInfo info, Column groups, String likeliest, GroupDensities densities) {
        super(
                info,
                densities.mixture().parts().stream()
                        .mapToInt(LatentGaussian::dimensions)
                        .max()
                        .orElseThrow(),
                OUTPUTS);
        this.likeliest = Column.nominal(likeliest, groups.levels());
        this.groups = groups;
        this.densities = densities;
        outputs = new Lazy<>(() -> new MixtureOutputs(densities));
    }

    static MixtureModel read(ModelInfo info, Fields fields, String likeliest) {

        List<String> labels = fields.texts("labels");
        double[] shares = fields.vector("shares", labels.size());
        Fields.require(
                Arrays.stream(shares).allMatch(share -> share >= 0) && Math.abs(Vectors.sum(shares) - 1) < 1e-9,
                "shares",
                "probabilities that sum to 1");
        List<Fields> parts = fields.list("parts");
        Fields.require(parts.size() == labels.size(), "parts", "one for each label");
        return new MixtureModel(
                info,
                Column.nominal(fields.text("column"), labels),
                likeliest,
                GroupDensities.fromFields(info.variables(), shares, parts));
    }

    @Override
    public Fields parameters() {
        return Fields.builder()
                .put("column", groups.name())
                .put("labels", groups.levels())
                .put("shares", shares())
                .put(
                        "parts",
                        IntStream.range(0, shares().length)
                                .mapToObj(g -> Fields.builder()
                                        .put("dimensions", parts().get(g).dimensions())
                                        .putAll(densities.toFields(g))
                                        .build())
                                .toList())
                .build();
    }

    /** The nominal column whose levels are the clusters, or the classifier's class column. */
    public Column groups() {
        return groups;
    }

    /** The prior probability of each cluster or class; 0 for a class that had no row. */
    public double[] shares() {
        return densities.mixture().shares();
    }

    /** Each cluster's or class's density of the variables that are not nominal, in the data's own units. */
    public List<LatentGaussian> parts() {
        return List.copyOf(densities.mixture().parts());
    }

    /** The log-density of a row's observed cells within each cluster or class; 0 if nothing is observed. */
    public double[] logDensities(double... row) {
        Applier.checkRow(info().variables(), row);
        return outputs.get().logDensities(row);
    }

    /** Scores and the reconstruction are those within the row's most probable cluster or class. */
    @Override
    protected Transform compute(Output output) {
        return output == Output.MEMBERSHIP
                ? outputs.get().membership(membershipColumns(likeliest))
                : outputs.get().transform(output, dimensions());
    }

    /** Draws rows, with a last column that says which cluster or class each came from. */
    @Override
    public Table sample(int rows, long seed) {
        List<Column> columns = new ArrayList<>(info().variables().columns());
        columns.addAll(Applier.avoiding(info().variables().names(), List.of(groups)));
        return GaussianOutputs.sample(Schema.of(columns), rows, seed, outputs.get()::draw);
    }

    static List<Column> membershipColumns(Column likeliest) {
        return Stream.concat(
                        Stream.of(likeliest),
                        likeliest.levels().stream().map(label -> Column.numeric("Probability_" + label)))
                .toList();
    }
}
