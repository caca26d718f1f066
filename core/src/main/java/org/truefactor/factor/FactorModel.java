package org.truefactor.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.rotate.DimensionNames;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.scale.ScaleKeys;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** A fitted factor model. Loadings and uniquenesses are those of the standardised variables. Immutable. */
public final class FactorModel extends AbstractModel {
    static final String PREFIX = "Factor";

    private final boolean hasMeans;
    private final double[] means;
    private final double[] units;
    private final Rotated rotated;
    private final double[] uniquenesses;
    private final List<String> names;
    private final boolean general;
    private final FactorScores scores;
    private final Supplier<LinearGaussian> standardized;
    private final Supplier<LinearGaussian> gaussian;
    private final Supplier<Transform> scorer;

    FactorModel(
            ModelInfo info,
            boolean hasMeans,
            double[] means,
            double[] units,
            Rotated rotated,
            double[] uniquenesses,
            List<String> names,
            boolean general,
            FactorScores scores) {
        super(info, names.size(), hasMeans ? outputs(info.variables(), scores) : List.of());
        this.names = List.copyOf(names);
        this.general = general;
        this.hasMeans = hasMeans;
        this.means = means;
        this.units = units;
        this.rotated = rotated;
        this.uniquenesses = uniquenesses;
        this.scores = scores;
        standardized = new Lazy<>(() -> new LinearGaussian(
                new double[means.length], rotated.unrotated(), Vectors.map(uniquenesses, Math::sqrt)));
        gaussian = new Lazy<>(() -> standardized.get().inUnits(means, units));
        scorer = new Lazy<>(() -> new Transform(columns(), scores.function(means, units, standardized.get(), rotated)));
    }

    static FactorModel read(ModelInfo info, Fields fields) {
        int p = info.variables().size();
        int k = fields.integer("factors", 0, p);
        double[][] unrotated = fields.matrix("unrotated", p, k);
        double[] uniquenesses = fields.positiveVector("uniquenesses", p);
        Fields.require(
                Arrays.stream(unrotated).allMatch(row -> Vectors.maxAbs(row) < 100),
                "unrotated",
                "loadings of standardised variables");
        Fields.require(
                Arrays.stream(uniquenesses).allMatch(psi -> psi > 1e-9 && psi < 100),
                "uniquenesses",
                "shares of variance");
        return new FactorModel(
                info,
                fields.flag("located"),
                fields.vector("mean", p),
                fields.positiveVector("sd", p),
                Rotated.fromFields(fields, unrotated, k),
                uniquenesses,
                DimensionNames.read(fields, PREFIX, k),
                fields.has("general") && fields.flag("general") && k > 1,
                FactorScores.fromFields(fields.fields("scores"), p, k));
    }

    @Override
    public Fields parameters() {
        return Fields.builder()
                .put("factors", dimensions())
                .put("located", hasMeans)
                .put("mean", means)
                .put("sd", units)
                .put("unrotated", rotated.unrotated())
                .put("uniquenesses", uniquenesses)
                .putAll(rotated.toFields())
                .put("names", names)
                .put("general", general)
                .put("scores", scores.toFields())
                .build();
    }

    /** The rotated loadings, p by k: the pattern, if the factors correlate. */
    public double[][] loadings() {
        return rotated.pattern();
    }

    /** The loadings as extracted, p by k: orthogonal, most variance first. */
    public double[][] unrotatedLoadings() {
        return Matrices.copy(rotated.unrotated());
    }

    /** The k by k matrix that turns the unrotated loadings into {@link #loadings()}. */
    public double[][] rotationMatrix() {
        return rotated.matrix();
    }

    /** The identity, unless the rotation is oblique. */
    public double[][] factorCorrelations() {
        return rotated.correlations();
    }

    /** Each variable's share of variance that the factors leave; at least {@link FactorAnalysis#MIN_UNIQUENESS}. */
    public double[] uniquenesses() {
        return uniquenesses.clone();
    }

    /** Each factor's correlation with its scores, for a complete row. */
    public double[] determinacy() {
        return scores.determinacy().clone();
    }

    @Override
    public Optional<Loadings> loadingTable() {
        return Optional.of(new Loadings(
                info().variables().names(), names, loadings(), factorCorrelations(), Vectors.filled(means.length, 1)));
    }

    @Override
    protected Transform compute(Output output) {
        if (output == Output.SCORES) {
            return scorer.get();
        } else if (output == Output.SCALE_MEANS) {
            return scaleKeys().means(info().variables());
        }
        GaussianOutputs outputs = new GaussianOutputs(info().variables(), gaussian.get(), columns(), rotated.axes());
        return output == Output.DISTANCES ? outputs.distances(1, info().rows()) : outputs.transform(output);
    }

    @Override
    public Table sample(int rows, long seed) {
        if (!scores.margins().isEmpty()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED_OUTPUT,
                    "Rows can be drawn only from a factor model of Pearson correlations.");
        }
        return GaussianOutputs.sample(info().variables(), rows, seed, gaussian.get()::draw);
    }

    /** How scores are estimated, as words for a sentence. */
    public String scoringMethod() {
        return scores.description();
    }

    /** Whether the first factor is a general one, as after a bifactor rotation. */
    boolean general() {
        return general;
    }

    ScaleKeys scaleKeys() {
        return ScaleKeys.byLargestLoading(loadingTable().orElseThrow(), general);
    }

    private List<Column> columns() {
        return Schema.numeric(names).columns();
    }

    /** A model of ranks or of latent responses has no density in the data's units. */
    private static List<Output> outputs(Schema variables, FactorScores scores) {
        List<Output> outputs =
                new ArrayList<>(scores.margins().isEmpty() ? GaussianOutputs.ALL : List.of(Output.SCORES));
        if (ScaleKeys.reversible(variables)) {
            outputs.add(Output.SCALE_MEANS);
        }
        return outputs;
    }
}
