package org.truefactor.discrete;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.components.ComponentEstimator;
import org.truefactor.components.Ppca;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.describe.discrete.DiscreteReport;
import org.truefactor.internal.latent.ComponentPruning;
import org.truefactor.internal.latent.FitNotes;
import org.truefactor.internal.latent.VariationalEm;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.model.ModelInfo;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Method;
import org.truefactor.text.Diagnostic;

/** Finds latent dimensions in nominal, ordinal and mixed tables. */
public final class DiscreteAnalysis extends ComponentEstimator<DiscreteAnalysis, DiscreteModel> {

    /** The number of components. */
    public static final Option<Integer> COMPONENTS = Ppca.COMPONENTS;

    /** The entry in the catalogue of methods. */
    public static final Method<DiscreteModel> METHOD = new Method<>(
            "discrete",
            "Latent discrete analysis",
            "Latent discrete analysis finds a few numeric dimensions behind nominal answers, or a mix of nominal and numeric columns, and fills gaps with the most probable answer. Unlike PCA of dummy codes it models each answer's probability, and so never takes categories for numbers.",
            List.of(new Method.Reference(
                    "M. E. Khan and B. M. Marlin and G. Bouchard and K. P. Murphy",
                    2010,
                    "Variational bounds for mixed-data factor analysis",
                    "Advances in Neural Information Processing Systems 23")),
            defaults(),
            DiscreteModel::read);

    private DiscreteAnalysis(Settings settings) {
        super(settings, DiscreteAnalysis::new);
    }

    /** The method with every option at its default. */
    public static DiscreteAnalysis defaults() {
        return new DiscreteAnalysis(TableOptions.after(COMPONENTS));
    }

    @Override
    public boolean readsNominal() {
        return true;
    }

    @Override
    public Analysis<DiscreteModel> analyse(Input input) {
        Settings settings = settings();
        MixedRows table = MixedRows.of(input, settings);
        OneHotCoding layout = table.layout();
        Rows rows = table.rows();
        int most = Math.max(0, Math.min(layout.free() - 1, rows.count() - 2));
        CellHoldout heldOut = new CellHoldout(layout, rows, settings.get(Option.SEED));
        Dimension dimension = settings.find(COMPONENTS)
                .map(Dimension::given)
                .orElseGet(() -> heldOut.choose(Math.min(most, layout.schema().size() - 1)));
        Dimension.requireAtMost(most, dimension.count());
        VariationalEm fit = DiscreteEm.of(layout, rows, dimension.count(), DiscreteEm.FINAL);
        LinearGaussian gaussian = signed(ComponentPruning.settled(
                fit.gaussian(), settings.find(COMPONENTS).isPresent()));
        List<Diagnostic> notes = new ArrayList<>(table.notes());
        notes.addAll(FitNotes.convergence(fit.converged()));
        notes.addAll(ComponentPruning.notes(gaussian));
        DiscreteModel model = new DiscreteModel(
                new ModelInfo("discrete", layout.schema(), settings.texts(), rows.n(), fit.converged(), notes),
                gaussian.inUnits(table.scaling().centres(), table.scaling().units()),
                table.scaling().units());
        double[] observed = rows.observedWeights();
        double bound = fit.bound() + table.scaling().logJacobian(layout.spread(j -> observed[j], 0));
        return Analysis.of(
                model,
                input,
                () -> {
                    CellHoldout.Scores scores = heldOut.at(model.dimensions());
                    double answers = scores.answers();
                    return DiscreteReport.of(
                            model,
                            dimension,
                            bound,
                            answers,
                            scores.right() / answers,
                            heldOut.at(0).right() / answers);
                },
                () -> ComponentText.curve(dimension));
    }

    /** A column's loadings sum to 0 over its levels, so the usual rule for signs would follow rounding. */
    private static LinearGaussian signed(LinearGaussian gaussian) {
        double[][] columns = Matrices.transpose(gaussian.loadings());
        double[] signs = Vectors.of(columns.length, f -> {
            double large = (1 - 1e-6) * Vectors.maxAbs(columns[f]);
            double first = Arrays.stream(columns[f])
                    .filter(loading -> Math.abs(loading) >= large)
                    .findFirst()
                    .orElse(1);
            return first < 0 ? -1 : 1;
        });
        return new LinearGaussian(
                gaussian.mean(), Matrices.scaleColumns(gaussian.loadings(), signs), gaussian.noiseSd());
    }
}
