package org.truefactor.confirmatory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.assess.OrdinalScores;
import org.truefactor.internal.confirmatory.StandardSolution;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.scale.ScaleKeys;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/**
 * A fitted confirmatory model, with every item and factor of variance 1. Immutable. Its scores, one for each factor of
 * any order, are the factors' posterior mean or, given ordered answers, their posterior mode. A solution that is not
 * {@link #admissible()} has none.
 */
public final class ConfirmatoryModel extends AbstractModel {
    private final StandardSolution solution;
    private final double[] means;
    private final double[] units;
    private final List<Margin> margins;
    private final boolean hasMeans;
    private final boolean admissible;
    private final Supplier<StandardSolution.Orthogonal> orthogonal;

    ConfirmatoryModel(
            ModelInfo info,
            StandardSolution solution,
            double[] means,
            double[] units,
            List<Margin> margins,
            boolean hasMeans,
            boolean admissible) {
        super(
                info,
                solution.factors().size(),
                hasMeans && admissible ? outputs(info.variables(), margins.isEmpty()) : List.of());
        this.solution = solution;
        this.means = means;
        this.units = units;
        this.margins = margins;
        this.hasMeans = hasMeans;
        this.admissible = admissible;
        orthogonal = new Lazy<>(solution::orthogonal);
    }

    /** A model of latent responses has no density in the data's units. */
    private static List<Output> outputs(Schema variables, boolean continuous) {
        List<Output> outputs = new ArrayList<>(List.of(Output.SCORES));
        if (continuous) {
            Collections.addAll(
                    outputs, Output.SCORE_ERRORS, Output.IMPUTATION, Output.IMPUTATION_ERRORS, Output.LOG_DENSITY);
        }
        if (ScaleKeys.reversible(variables)) {
            outputs.add(Output.SCALE_MEANS);
        }
        return outputs;
    }

    static ConfirmatoryModel read(ModelInfo info, Fields fields) {
        int p = info.variables().size();
        List<Margin> margins =
                fields.list("margins").stream().map(Margin::fromFields).toList();
        Fields.require(margins.isEmpty() || margins.size() == p, "margins", "empty, or one for each variable");
        boolean admissible = fields.flag("admissible");
        return new ConfirmatoryModel(
                info,
                StandardSolution.fromFields(fields, p, admissible),
                fields.vector("mean", p),
                fields.positiveVector("sd", p),
                margins,
                fields.flag("located"),
                admissible);
    }

    @Override
    public Fields parameters() {
        return Fields.builder()
                .putAll(solution.toFields())
                .put("admissible", admissible)
                .put("located", hasMeans)
                .put("mean", means)
                .put("sd", units)
                .put("margins", margins.stream().map(Margin::toFields).toList())
                .build();
    }

    /** The names of all factors, those of higher order last. */
    public List<String> factors() {
        return solution.factors();
    }

    /** The standardised loadings of the items, in the table's order, on the factors that items measure; 0 where fixed so. */
    public double[][] loadings() {
        int[] columns = solution.firstOrder();
        return Matrices.mapRows(solution.loadings(), row -> Vectors.select(row, columns));
    }

    /** The correlations of those factors, whether they are parameters or follow from a higher factor. */
    public double[][] factorCorrelations() {
        return Matrices.select(solution.correlations(), solution.firstOrder());
    }

    /** Each item's residual share of variance; negative in a Heywood case. */
    public double[] uniquenesses() {
        return Matrices.diagonal(solution.residuals());
    }

    /** Whether the fit converged to one solution, with no negative variance and no correlation past 1. */
    public boolean admissible() {
        return admissible;
    }

    @Override
    public Optional<Loadings> loadingTable() {
        List<String> names =
                Arrays.stream(solution.firstOrder()).mapToObj(factors()::get).toList();
        return Optional.of(new Loadings(
                info().variables().names(), names, loadings(), factorCorrelations(), Vectors.filled(means.length, 1)));
    }

    @Override
    public Refusal lacks(Output output) {
        return admissible
                ? super.lacks(output)
                : new Refusal(
                                Refusal.Code.NOT_ESTIMABLE,
                                "This solution is improper or did not converge, so it cannot be applied to rows. Its report names the cause; change the model.")
                        .withOption("model");
    }

    @Override
    protected Transform compute(Output output) {
        if (output == Output.SCALE_MEANS) {
            return scaleKeys().means(info().variables());
        }
        List<Column> columns = factors().stream().map(Column::numeric).toList();
        LinearGaussian standardized = orthogonal.get().model();
        double[][] axes = orthogonal.get().axes();
        if (margins.isEmpty()) {
            return new GaussianOutputs(info().variables(), standardized.inUnits(means, units), columns, axes)
                    .transform(output);
        }
        OrdinalScores ordinal = new OrdinalScores(standardized, margins);
        double[] scales = Vectors.reciprocals(units);
        return GaussianOutputs.withWorkspace(columns, standardized::posterior, (row, posterior) -> {
            double[] values = Vectors.standardized(
                    Vectors.of(row.length, j -> margins.get(j).score(row[j])), means, scales);
            return Products.times(
                    axes, ordinal.mode(row, values, posterior.given(values).mean()));
        });
    }

    @Override
    public Table sample(int rows, long seed) {
        if (!admissible || !margins.isEmpty()) {
            return super.sample(rows, seed);
        }
        return GaussianOutputs.sample(
                info().variables(), rows, seed, orthogonal.get().model().inUnits(means, units)::draw);
    }

    ScaleKeys scaleKeys() {
        return ScaleKeys.byModel(loadingTable().orElseThrow());
    }

    StandardSolution solution() {
        return solution;
    }
}
