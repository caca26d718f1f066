package org.truefactor.benchmarks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.report.Json;
import org.truefactor.text.Fields;

/** Times each case beside its peers, one after another, and prints a table of ratios. Fails if a result of ours is worse. */
public final class Benchmark {
    private final int seed;
    private final Map<String, Timing> wekaTimings = new HashMap<>();
    private boolean allAsGood = true;

    private Benchmark(int seed) {
        this.seed = seed;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        boolean seeded = arguments.length > 1 && arguments[0].equals("--seed");
        Benchmark benchmark = new Benchmark(seeded ? Integer.parseInt(arguments[1]) : 1);
        List<String> wanted = List.of(arguments).subList(seeded ? 2 : 0, arguments.length);
        List<Case> cases = Case.all().stream()
                .filter(job -> wanted.isEmpty() || wanted.stream().anyMatch(job.name()::startsWith))
                .toList();
        System.out.println("Java " + Runtime.version() + ", "
                + Runtime.getRuntime().availableProcessors() + " processors, seed " + benchmark.seed);
        for (Peer peer :
                cases.stream().flatMap(job -> job.peers().stream()).distinct().toList()) {
            System.out.println(peer.versions());
        }
        System.out.println(
                "\n| Job | Fastest peer | Its seconds | Ours | Ratio | With the Vector API | Target | Our objective |\n|---|---|---|---|---|---|---|---|");
        for (Case job : cases) {
            System.out.println(benchmark.row(job));
        }
        if (cases.isEmpty() || !benchmark.allAsGood) {
            throw new IllegalStateException(
                    cases.isEmpty() ? "No job has such a name." : "A result of ours is worse than the peer's.");
        }
    }

    private String row(Case job) throws IOException, InterruptedException {
        Map<String, Timing> peers = new LinkedHashMap<>();
        for (Peer peer : job.peers()) {
            List<String> command =
                    peer.command(job.task().key(), job.workload().file(seed).toString(), Integer.toString(job.k()));
            peers.put(
                    peer.title,
                    job.task().process()
                            ? wholeProcess(
                                    command,
                                    Map.of(),
                                    output -> Timing.parse(output).objective())
                            : Timing.parse(Peer.output(command, Map.of())));
        }
        if (job.task().weka()) {
            peers.put("Weka", wekasOwn(job));
        }
        Map.Entry<String, Timing> fastest = Collections.min(
                peers.entrySet(),
                Comparator.comparingDouble(entry -> entry.getValue().seconds()));
        double seconds = fastest.getValue().seconds();
        Timing ours = job.task().process() ? commandLine(job) : inJvm(job, "ours");
        Timing vector = job.task().process() || job.task().weka()
                ? null
                : inJvm(job, "ours", "--add-modules=jdk.incubator.vector");
        boolean asGood = !job.comparable()
                || peers.values().stream()
                        .allMatch(peer -> job.asGood(ours.objective(), peer.objective())
                                && (vector == null || job.asGood(vector.objective(), peer.objective())));
        allAsGood &= asGood;
        return String.format(
                Locale.ROOT,
                "| %s | %s | %.3f | %.3f | %.1f | %s | %s | %s |",
                job.name(),
                fastest.getKey(),
                seconds,
                ours.seconds(),
                seconds / ours.seconds(),
                vector == null ? "" : Words.fixed(seconds / vector.seconds(), 1),
                Words.fixed(job.target(), job.target() < 1 ? 2 : 0),
                (asGood ? "" : "WORSE: ")
                        + (!job.comparable()
                                ? "not comparable"
                                : difference(
                                        ours.objective(), fastest.getValue().objective())));
    }

    private static String difference(double ours, double theirs) {
        return Math.abs(ours - theirs) <= 1e-9 * Math.abs(theirs)
                ? "equal"
                : String.format(Locale.ROOT, "%+.2g", ours - theirs);
    }

    /** Weka has no factor analysis, so ours is timed against the same run of its PCA. */
    private Timing wekasOwn(Case job) throws IOException, InterruptedException {
        String key = job.workload() + " " + (job.task() == Case.Task.WEKA_PCA_DEFAULT);
        Timing timing = wekaTimings.containsKey(key) ? wekaTimings.get(key) : inJvm(job, "weka");
        wekaTimings.put(key, timing);
        return timing;
    }

    private Timing inJvm(Case job, String side, String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(flags));
        if (!job.task().weka()) {
            // A warm JVM has its heap: the first touch of a page costs more than the fit in some virtual machines.
            command.addAll(List.of("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"));
        }
        command.addAll(List.of(
                "-DWEKA_HOME=benchmarks/target/weka-home",
                "-Dweka.packageManager.offline=true",
                "-cp",
                System.getProperty("java.class.path"),
                InMemory.class.getName(),
                job.name(),
                Integer.toString(seed),
                side));
        return Timing.parse(Peer.output(command, Map.of()));
    }

    private Timing commandLine(Case job) throws IOException, InterruptedException {
        String file = job.workload().file(seed).toString().replace(".svm", ".arff");
        String k = Integer.toString(job.k());
        List<String> command =
                switch (job.task()) {
                    case PROCESS_FA -> List.of("./truefactor", "fa", file, "--json", "--factors", k);
                    case PROCESS_PCA ->
                        List.of("./truefactor", "pca", file, "--json", "--components", k, "--no-standardize");
                    default -> List.of("./truefactor", "fa", file, "--json");
                };
        return wholeProcess(
                command,
                switch (job.workload()) {
                    case TALL -> Map.of("JAVA_OPTS", "-Xmx128m");
                    case WORDS -> Map.of("JAVA_OPTS", "-Xmx512m");
                    default -> Map.of();
                },
                output -> {
                    Fields result = json(output);
                    return switch (job.task()) {
                        case PROCESS_FA -> result.number("logLikelihood");
                        case PROCESS_PCA -> Vectors.sum(Arrays.copyOf(result.vector("eigenvalues"), job.k()));
                        default -> result.number("dimensions");
                    };
                });
    }

    /** The median of five runs, after one that fills the file cache. */
    private static Timing wholeProcess(
            List<String> command, Map<String, String> environment, ToDoubleFunction<String> objective)
            throws IOException, InterruptedException {
        String output = Peer.output(command, environment);
        List<Double> seconds = new ArrayList<>();
        for (int run = 0; run < 5; run++) {
            long start = System.nanoTime();
            output = Peer.output(command, environment);
            seconds.add(Timing.since(start));
        }
        return new Timing(Timing.median(seconds), objective.applyAsDouble(output));
    }

    private static Fields json(String text) {
        try {
            return Json.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
