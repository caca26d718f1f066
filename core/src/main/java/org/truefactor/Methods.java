package org.truefactor;

import java.util.List;
import org.truefactor.components.Pca;
import org.truefactor.components.Ppca;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.discrete.DiscreteAnalysis;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.mixture.Mixture;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.result.Method;
import org.truefactor.robust.RobustPca;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** The catalogue of methods. A method that is listed here reaches the command line and the model file. */
public final class Methods {
    private Methods() {}

    public static List<Method<?>> all() {
        return List.of(
                FactorAnalysis.METHOD,
                ConfirmatoryAnalysis.METHOD,
                Pca.METHOD,
                Ppca.METHOD,
                Mixture.METHOD,
                DensityClassifier.METHOD,
                RobustPca.METHOD,
                DiscreteAnalysis.METHOD);
    }

    public static Method<?> named(String key) {
        return all().stream()
                .filter(method -> method.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.ofOption(
                        "method",
                        "There is no method '" + key + "'. The methods are "
                                + Words.list(all().stream().map(Method::key).toList()) + "."));
    }

    /** A model as one tree of plain values: what it says of itself, then its {@code parameters}. */
    public static Fields toFields(Model model) {
        return Fields.builder()
                .putAll(model.info().toFields())
                .put("parameters", model.parameters())
                .build();
    }

    /** Rebuilds and checks a model. */
    public static Model fromFields(Fields fields) {
        ModelInfo info = ModelInfo.fromFields(fields);
        return named(info.method()).reader().apply(info, fields.fields("parameters"));
    }
}
