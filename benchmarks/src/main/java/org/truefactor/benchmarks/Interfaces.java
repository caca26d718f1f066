package org.truefactor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.truefactor.Methods;
import org.truefactor.compare.Comparison;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.model.Applier;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.report.HtmlReport;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import weka.classifiers.AbstractClassifier;
import weka.clusterers.AbstractClusterer;
import weka.core.Instances;

/** Times the jobs that have no peer through Java, Weka and the command line, each on a small table and a large one. */
public final class Interfaces {
    private static final int SEED = 2;
    private static final String SCRATCH = "benchmarks/target/interfaces";

    /**
     * One method with its options, and what it gives: an output for every row, or else its report.
     *
     * @param scheme Weka's class for it; empty if there is none
     */
    private record Errand(String method, String options, String output, String scheme, Workload large) {
        List<String> words() {
            return options.isEmpty() ? List.of() : List.of(options.split(" ", -1));
        }
    }

    private static final List<Errand> ERRANDS = List.of(
            new Errand("fa", "", "scores", "FactorAnalysis", Workload.SQUARE),
            new Errand("fa", "", "scores", "FactorAnalysis", Workload.GAPPY),
            new Errand("fa", "", "report", "", Workload.BROAD),
            new Errand("fa", "", "report", "", Workload.BROADER),
            new Errand("fa", "", "report", "", Workload.TANGLED),
            new Errand("fa", "factors 5", "scores", "FactorAnalysis", Workload.MILLION),
            new Errand("fa", "factors 5", "html", "", Workload.WIDE),
            new Errand("fa", "factors 10 bootstrap 100", "report", "", Workload.LIKERT),
            new Errand("pca", "components 20", "scores", "PrincipalComponentAnalysis", Workload.SPARSE),
            new Errand("ppca", "", "scores", "ProbabilisticPCA", Workload.GAPPY),
            new Errand("ppca", "", "scores", "ProbabilisticPCA", Workload.RATINGS),
            new Errand("ppca", "components 10", "scores", "ProbabilisticPCA", Workload.RATINGS),
            new Errand("ppca", "components 5", "imputation", "ProbabilisticPCA", Workload.HOLES),
            new Errand("mixture", "", "membership", "LatentMixture", Workload.GROUPS),
            new Errand("classifier", "", "membership", "ClassDensity", Workload.GROUPS),
            new Errand("robust", "components 4", "scores", "RobustPCA", Workload.GROUPS),
            new Errand("robust", "", "scores", "RobustPCA", Workload.SMOOTH),
            new Errand("robust", "", "scores", "RobustPCA", Workload.WIDER),
            new Errand("discrete", "components 5", "scores", "LatentDiscreteAnalysis", Workload.LIKERT),
            new Errand("compare", "", "report", "", Workload.SQUARE));

    private Interfaces() {}

    /** Takes the first letters of the methods to time; none for all. */
    public static void main(String[] wanted) throws IOException, InterruptedException {
        Files.createDirectories(Path.of(SCRATCH));
        System.out.println("| Job | Gives | Large table | Java | Weka | Command line |\n|---|---|---|---|---|---|");
        for (Errand errand : ERRANDS) {
            if (wanted.length == 0 || Arrays.stream(wanted).anyMatch(errand.method::startsWith)) {
                double[] small = seconds(errand, Workload.BFI);
                double[] large = seconds(errand, errand.large);
                StringBuilder row = new StringBuilder("| `" + (errand.method + " " + errand.options).strip() + "` | "
                        + errand.output + " | " + errand.large.key() + " |");
                for (int i = 0; i < small.length; i++) {
                    row.append(
                                    Double.isNaN(small[i])
                                            ? ""
                                            : String.format(Locale.ROOT, " %.2f; %.2f", small[i], large[i]))
                            .append(" |");
                }
                System.out.println(row);
            }
        }
    }

    private static double[] seconds(Errand errand, Workload workload) throws IOException, InterruptedException {
        Schema schema = schema(errand, workload);
        double[][] values = coded(workload.values(SEED), schema);
        Instances data = WekaFilters.instances(schema, values, workload == Workload.SPARSE);
        List<String> command = command(errand, file(errand, workload, data));
        return new double[] {
            Timing.brief(() -> inJava(errand, Table.of(schema, values), values)),
            errand.scheme.isEmpty() ? Double.NaN : Timing.brief(() -> inWeka(errand, data)),
            Timing.brief(() -> Peer.output(command, Map.of()))
        };
    }

    /** Answers are nominal for the discrete model, and the classifier predicts each row's group. */
    private static Schema schema(Errand errand, Workload workload) {
        List<Column> columns = new ArrayList<>(workload.schema().columns());
        if (errand.method.equals("discrete")) {
            columns.replaceAll(column -> Column.nominal(
                    column.name(),
                    Schema.of(Column.numbered("a", workload == Workload.BFI ? 6 : 5))
                            .names()));
        } else if (errand.method.equals("classifier")) {
            columns.add(Workload.group());
        }
        return Schema.of(columns);
    }

    private static double[][] coded(double[][] values, Schema schema) {
        return Matrices.of(
                values.length,
                schema.size(),
                (i, j) -> j == values[i].length
                        ? i % Workload.GROUP_COUNT
                        : values[i][j] - (schema.column(j).hasLevels() ? 1 : 0));
    }

    private static Object inJava(Errand errand, Table table, double[][] values) {
        if (errand.method.equals("compare")) {
            return Comparison.defaults().compare(table).report();
        }
        Estimator<?> estimator = Methods.named(errand.method).defaults();
        Settings settings = estimator.settings();
        for (int i = 0; i < errand.words().size(); i += 2) {
            settings = settings.with(errand.words().get(i), errand.words().get(i + 1));
        }
        Analysis<?> analysis = estimator.with(settings).analyse(table);
        return switch (errand.output) {
            case "report" -> analysis.report();
            case "html" -> HtmlReport.render(analysis.report(), analysis.charts());
            default ->
                Applier.of(
                                analysis.model(),
                                table.schema(),
                                List.of(Output.valueOf(errand.output.toUpperCase(Locale.ROOT))))
                        .apply(values);
        };
    }

    private static Object inWeka(Errand errand, Instances data) throws Exception {
        String command = errand.scheme + " " + errand.options.replaceAll("([a-z]+) ", "-$1 ");
        if (errand.method.equals("classifier")) {
            data.setClassIndex(data.numAttributes() - 1);
            AbstractClassifier classifier =
                    WekaFilters.scheme(AbstractClassifier.class, "weka.classifiers.bayes." + command);
            classifier.buildClassifier(data);
            return classifier.distributionsForInstances(data);
        } else if (errand.method.equals("mixture")) {
            AbstractClusterer clusterer = WekaFilters.scheme(AbstractClusterer.class, "weka.clusterers." + command);
            clusterer.buildClusterer(data);
            double[][] found = new double[data.numInstances()][];
            for (int i = 0; i < found.length; i++) {
                found[i] = clusterer.distributionForInstance(data.instance(i));
            }
            return found;
        }
        return WekaFilters.filter(command + " -output " + errand.output, data);
    }

    /** Sparse and nominal tables go as ARFF. */
    private static Path file(Errand errand, Workload workload, Instances data) throws IOException {
        return workload == Workload.SPARSE || List.of("discrete", "classifier").contains(errand.method)
                ? Files.writeString(Path.of(SCRATCH, "table.arff"), data.toString())
                : workload.file(SEED);
    }

    private static List<String> command(Errand errand, Path file) {
        List<String> command = new ArrayList<>(List.of("./truefactor", errand.method, file.toString()));
        for (int i = 0; i < errand.words().size(); i += 2) {
            command.addAll(List.of("--" + errand.words().get(i), errand.words().get(i + 1)));
        }
        command.addAll(
                switch (errand.output) {
                    case "report" -> List.of();
                    case "html" -> List.of("--report", SCRATCH + "/report.html");
                    default -> List.of("--scores", SCRATCH + "/rows.csv", "--output", errand.output);
                });
        return command;
    }
}
