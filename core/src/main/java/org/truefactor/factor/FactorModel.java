package org.truefactor.factor;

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
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** A fitted factor model. Loadings and uniquenesses are those of the standardised variables. Immutable. */
public final class FactorModel extends AbstractModel {
    private final boolean hasMeans;
    private final double[] means;
    private final double[] units;
    private final Rotated rotated;
    private final double[] uniquenesses;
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
            FactorScores scores) {
        // A model of ranks or of latent responses has no density in the data's units, so it gives only scores.
        super(
                info,
                rotated.axes().length,
                !hasMeans ? List.of() : scores.margins().isEmpty() ? GaussianOutputs.ALL : List.of(Output.SCORES));
        this.hasMeans = hasMeans;
        this.means = means;
        this.units = units;
        this.rotated = rotated;
        this.uniquenesses = uniquenesses;
        this.scores = scores;
        standardized = new Lazy<>(() -> new LinearGaussian(
                new double[means.length], rotated.unrotated(), Vectors.map(uniquenesses, Math::sqrt)));
        gaussian = new Lazy<>(() -> standardized.get().inUnits(means, units));
        scorer = new Lazy<>(() -> new Transform(
                columns(rotated.axes().length), scores.function(means, units, standardized.get(), rotated)));
    }

    static FactorModel read(ModelInfo info, Fields fields) {
        int p = info.variables().size();
        int k = fields.integer("factors", 0, p);
        double[][] axes = fields.matrix("axes", k, k);
        Fields.require(
                Arrays.stream(axes).allMatch(axis -> Math.abs(Vectors.dot(axis, axis) - 1) < 1e-6)
                        && Matrices.inverse(axes).isPresent(),
                "axes",
                "independent rows of length 1");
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
                Rotated.of(unrotated, axes, fields.flag("oblique")),
                uniquenesses,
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
                .put("oblique", rotated.oblique())
                .put("axes", rotated.axes())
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
        List<String> names = Schema.of(columns(dimensions())).names();
        return Optional.of(new Loadings(
                info().variables().names(), names, loadings(), factorCorrelations(), Vectors.filled(means.length, 1)));
    }

    @Override
    protected Transform compute(Output output) {
        if (output == Output.SCORES) {
            return scorer.get();
        }
        GaussianOutputs outputs =
                new GaussianOutputs(info().variables(), gaussian.get(), columns(dimensions()), rotated.axes());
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

    static List<Column> columns(int count) {
        return Column.numbered("Factor", count);
    }
}
