package org.truefactor.benchmarks.accuracy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.truefactor.compare.Audit;
import org.truefactor.data.Table;
import org.truefactor.report.Json;
import org.truefactor.text.Fields;

/** Audits the tables that loadings.R wrote to a folder, and prints how often the verdict was right. */
public final class AuditStudy {
    private AuditStudy() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, int[]> counts = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(Path.of(arguments[0]))) {
            for (Path file : files.sorted().toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    count(Json.read(in), file, counts);
                }
            }
        }
        System.out.println("| Table | Tables | Right | Cannot tell | Wrong |\n|---|---|---|---|---|");
        counts.forEach((condition, n) ->
                System.out.printf("| %s | %d | %d | %d | %d |%n", condition, n[0] + n[1] + n[2], n[0], n[1], n[2]));
    }

    private static void count(Fields set, Path file, Map<String, int[]> counts) {
        Table data = Table.of(set.texts("variables"), withGaps(set, "rows"));
        for (Fields table : set.list("tables")) {
            String verdict = Audit.defaults()
                    .audit(data, table.texts("variables"), withGaps(table, "loadings"))
                    .report()
                    .result()
                    .text("verdict");
            int outcome = verdict.equals(table.text("truth")) ? 0 : verdict.equals("unclear") ? 1 : 2;
            counts.computeIfAbsent(table.text("condition"), condition -> new int[3])[outcome]++;
            if (outcome == 2) {
                System.err.println("Wrong: " + file + ", " + table.text("program") + ", " + table.text("condition"));
            }
        }
    }

    private static double[][] withGaps(Fields fields, String key) {
        return ((List<?>) Objects.requireNonNull(fields.entries().get(key))).toArray(double[][]::new);
    }
}
