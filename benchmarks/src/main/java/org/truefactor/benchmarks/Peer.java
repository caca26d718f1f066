package org.truefactor.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The programs that we are timed against. An environment variable can point to each one's interpreter. */
enum Peer {
    SCIKIT_LEARN("scikit-learn", "PYTHON", "python3", "peers.py"),
    R("R", "RSCRIPT", "Rscript", "peers.R"),
    LAVAAN("lavaan", "RSCRIPT", "Rscript", "inference.R"),
    EFATOOLS("EFAtools", "RSCRIPT", "Rscript", "inference.R"),
    PCA_METHODS("pcaMethods", "PCAMETHODS_RSCRIPT", "Rscript", "peers.R");

    final String title;
    private final String variable;
    private final String interpreter;
    private final String script;

    Peer(String title, String variable, String interpreter, String script) {
        this.title = title;
        this.variable = variable;
        this.interpreter = interpreter;
        this.script = script;
    }

    List<String> command(String... arguments) {
        return Stream.concat(
                        Stream.of(System.getenv().getOrDefault(variable, interpreter), "benchmarks/peers/" + script),
                        Stream.of(arguments))
                .toList();
    }

    String versions() throws IOException, InterruptedException {
        return output(
                        switch (this) {
                            case SCIKIT_LEARN -> command("--version");
                            case R ->
                                command(
                                        "versions",
                                        "psych",
                                        "GPArotation",
                                        "lavaan",
                                        "data.table",
                                        "softImpute",
                                        "RSpectra");
                            case PCA_METHODS -> command("versions", "pcaMethods");
                            case LAVAAN, EFATOOLS -> command("versions", title);
                        },
                        Map.of())
                .strip();
    }

    /** Runs a command and returns what it printed. */
    static String output(List<String> command, Map<String, String> environment)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        Path.of("benchmarks/target/errors.log").toFile()));
        // These would hold the peers' OpenBLAS to a slower kernel.
        builder.environment().keySet().removeAll(List.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed; see benchmarks/target/errors.log");
        }
        return output;
    }
}
