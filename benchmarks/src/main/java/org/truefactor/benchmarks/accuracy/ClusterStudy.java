package org.truefactor.benchmarks.accuracy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.Mixture;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.Output;

/** Compares the default mixture's clusters with the labels of scikit-learn's data sets, beside its own search by BIC. */
public final class ClusterStudy {
    private static final Path FOLDER = Path.of("benchmarks/target/workloads");

    private ClusterStudy() {}

    public static void main(String[] arguments) throws IOException {
        System.out.println(
                "| Data | Labels | Clusters | Components | Adjusted Rand index | scikit-learn's |\n|---|---|---|---|---|---|");
        for (String name : List.of("iris", "wine", "breast_cancer", "digits")) {
            Path file = exported(name);
            double[][] rows = ImputationStudy.read(file, 1);
            int[] labels = labels(name);
            MixtureModel model = Mixture.defaults().fit(LowRank.table(rows));
            String peer = python("mixture-search", file.toString(), "0").strip();
            System.out.println(String.join(
                    " | ",
                    "| " + name,
                    Long.toString(Arrays.stream(labels).distinct().count()),
                    Integer.toString(model.shares().length),
                    Integer.toString(model.dimensions()),
                    Words.fixed(adjustedRand(model, rows, labels), 2),
                    Words.fixed(Double.parseDouble(peer.substring(peer.indexOf(' '))), 2) + " |"));
        }
    }

    /** One of scikit-learn's data sets as CSV, written on first use. */
    public static Path exported(String name) throws IOException {
        Path file = Files.createDirectories(FOLDER).resolve(name + ".csv");
        if (!Files.exists(file)) {
            python("--export", name, file.toString());
        }
        return file;
    }

    public static int[] labels(String name) throws IOException {
        return Files.readAllLines(exported(name).resolveSibling(name + ".labels")).stream()
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    /** Hubert and Arabie's (1985) agreement of the likeliest clusters with some labels: 0 by chance, and 1 at best. */
    public static double adjustedRand(MixtureModel model, double[][] rows, int[] labels) {
        double[][] table = new double[model.shares().length]
                [1 + Arrays.stream(labels).max().orElseThrow()];
        for (int i = 0; i < rows.length; i++) {
            table[(int) model.apply(Output.MEMBERSHIP, rows[i])[0]][labels[i]]++;
        }
        double both = pairs(Arrays.stream(table).flatMapToDouble(Arrays::stream));
        double inClusters = pairs(Arrays.stream(table).mapToDouble(Vectors::sum));
        double inLabels = pairs(Arrays.stream(Matrices.transpose(table)).mapToDouble(Vectors::sum));
        double chance = inClusters * inLabels / pairs(DoubleStream.of(rows.length));
        return (both - chance) / ((inClusters + inLabels) / 2 - chance);
    }

    private static double pairs(DoubleStream counts) {
        return counts.map(count -> count * (count - 1) / 2).sum();
    }

    private static String python(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(System.getenv().getOrDefault("PYTHON", "python3"), "benchmarks/peers/peers.py"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed.");
        }
        return output;
    }
}
