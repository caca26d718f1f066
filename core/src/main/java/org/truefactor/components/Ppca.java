package org.truefactor.components;

import java.util.List;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.screen.Screening;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Method;

/** Probabilistic PCA: principal components with equal noise in every column, and so with a likelihood. */
public final class Ppca extends ComponentEstimator<Ppca, PpcaModel> {

    /** The number of components. */
    public static final Option<Integer> COMPONENTS = Option.integer(
            "components", null, 0, 100_000, "Number of components. By default it is chosen from the data.");

    /** The rule for the number of components. */
    public static final Option<Criterion> CRITERION = Option.choice(
            "criterion",
            Criterion.EVIDENCE,
            "How to choose the number of components, where 'components' is not given: evidence (Minka's Bayesian rule), relevance (Bayesian PCA switches off those not needed), bic (tends to fewer), or cross-validation (how well held-out rows are predicted).");

    /** Whether columns are scaled first. */
    public static final Option<Boolean> STANDARDIZE = Option.flag(
            "standardize",
            false,
            "Scale the columns to the same spread first. Use it when they are in different units. Leave it off when they share a unit, since scaling makes equal noise unequal.");

    /** The entry in the catalogue of methods. */
    public static final Method<PpcaModel> METHOD = new Method<>(
            "ppca",
            "Probabilistic PCA",
            "PPCA is PCA with noise of the same size in every column, so it has a likelihood, uses rows with gaps and can choose its own number of components. Unlike factor analysis it does not give each column its own noise, so it suits columns in one unit, such as spectra.",
            List.of(
                    new Method.Reference(
                            "M. E. Tipping and C. M. Bishop",
                            1999,
                            "Probabilistic principal component analysis",
                            "Journal of the Royal Statistical Society B 61"),
                    new Method.Reference(
                            "T. P. Minka",
                            2000,
                            "Automatic choice of dimensionality for PCA",
                            "Advances in Neural Information Processing Systems 13")),
            defaults(),
            PpcaModel::read);

    private Ppca(Settings settings) {
        super(settings, Ppca::new);
    }

    /** The method with every option at its default. */
    public static Ppca defaults() {
        return new Ppca(TableOptions.after(COMPONENTS, CRITERION, STANDARDIZE, Pca.SOLVER));
    }

    @Override
    public PpcaResult analyse(Input input) {
        return PpcaResult.of(input, Screening.of(input, settings()), settings());
    }
}
