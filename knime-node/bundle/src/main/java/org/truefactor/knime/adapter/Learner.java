package org.truefactor.knime.adapter;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.Methods;
import org.truefactor.knime.adapter.NodeInfo.Port;
import org.truefactor.option.Settings;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;

/** The nodes that fit a model, one for each of core's methods. */
public enum Learner {
    FACTOR_ANALYSIS("fa", "Factor Analysis", "EFA", "exploratory factor analysis", "rotation", "polychoric"),
    PCA("pca", "PCA", "principal components", "dimensionality reduction"),
    PPCA("ppca", "Probabilistic PCA", "PPCA", "missing values", "dimensionality reduction"),
    MIXTURE("mixture", "Latent Mixture", "clustering", "mixture of PPCA", "mixture of factor analysers"),
    CLASSIFIER("classifier", "Density Classifier", "classification", "PPCA"),
    ROBUST("robust", "Robust PCA", "outliers", "dimensionality reduction"),
    DISCRETE("discrete", "Latent Discrete Analysis", "categorical", "nominal", "mixed data");

    static final String UNIQUENESS = "Uniqueness";
    private static final String COMMUNALITY = "Communality";

    private final String key;
    private final String title;
    private final String keywords;

    Learner(String key, String title, String... keywords) {
        this.key = key;
        this.title = title;
        this.keywords = String.join(",", keywords);
    }

    /** Core's method, which supplies the options, the help and the fit. */
    public Method<?> method() {
        return Methods.named(key);
    }

    /** Whether the model has one set of loadings. The others have a set for each group, in their report. */
    public boolean hasLoadings() {
        return this != MIXTURE && this != CLASSIFIER;
    }

    /** The columns that follow the loadings. A nominal level's loadings are log-odds, which share out no variance. */
    List<String> summaries() {
        return switch (this) {
            case FACTOR_ANALYSIS -> List.of(COMMUNALITY, UNIQUENESS);
            case DISCRETE -> List.of();
            default -> List.of(COMMUNALITY);
        };
    }

    /** The method with its share of the node's settings. */
    public Estimator<?> estimator(Settings node) {
        Estimator<?> defaults = method().defaults();
        return defaults.with(NodeOptions.load(defaults.settings(), node.texts()));
    }

    /** The node's ports, settings and description. */
    public NodeInfo info() {
        Method<?> method = method();
        List<String> intro = new ArrayList<>(
                List.of(
                        method.summary(),
                        "Connect the model to Latent Model Apply for new rows and further outputs, or to Latent Model Writer to use it in Weka or on the command line. A doubtful result or unused data puts a warning on the node."));
        for (Method.Reference source : method.references()) {
            intro.add(source.authors() + " (" + source.year() + "). " + source.title() + ". " + source.source() + ".");
        }
        return new NodeInfo(
                title + " Learner",
                "Learner",
                key,
                intro,
                List.of(keywords.split(",")),
                NodeOptions.join(method.defaults().settings(), List.of(NodeOptions.WEIGHT)),
                true,
                List.of(Nodes.DATA),
                outPorts());
    }

    private List<Port> outPorts() {
        List<Port> ports = new ArrayList<>(List.of(Port.model("The fitted model.")));
        if (hasLoadings()) {
            ports.add(
                    Port.table(
                            "Scores",
                            "Every input row, in order, with its scores appended: where the row lies on each dimension. These are not loadings."));
            ports.add(
                    Port.table(
                            "Loadings",
                            this == DISCRETE
                                    ? "What each dimension is made of: a row for each numeric variable, and one in log-odds for each level of the others."
                                    : "What each dimension is made of: a row for each variable, with its loadings (the pattern, after an oblique rotation) and its communality, the variance that the dimensions account for. Factor analysis adds its uniqueness."));
        } else {
            ports.add(Port.table(
                    "Membership",
                    "Every input row, in order, with its most probable group and the probability of each appended."));
        }
        ports.addAll(List.of(Nodes.STATISTICS, Nodes.REPORT));
        return ports;
    }
}
