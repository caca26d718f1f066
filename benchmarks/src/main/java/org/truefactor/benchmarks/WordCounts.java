package org.truefactor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.rng.UniformRandomProvider;
import org.truefactor.data.Schema;
import org.truefactor.internal.run.Draws;

/** Documents of 70 words by Zipf's law, of which two in five are shifted into the vocabulary of one of 30 topics. */
final class WordCounts {
    private WordCounts() {}

    /** Writes sparse ARFF for us and svmlight for scikit-learn, and gives the latter. */
    static Path write(Path folder, String name, Schema schema, int documents, int seed) throws IOException {
        UniformRandomProvider random = new Draws(seed, 0).source();
        int p = schema.size();
        List<String> arff = new ArrayList<>(List.of("@relation words"));
        schema.names().forEach(word -> arff.add("@attribute " + word + " numeric"));
        arff.add("@data");
        List<String> svmlight = new ArrayList<>();
        for (int i = 0; i < documents; i++) {
            int topic = random.nextInt(30);
            Map<Integer, Integer> counts = new TreeMap<>();
            for (int word = 0; word < 70; word++) {
                int rank = (int) Math.pow(p, random.nextDouble()) - 1;
                counts.merge(random.nextDouble() < 0.4 ? (rank + 997 * topic) % p : rank, 1, Integer::sum);
            }
            arff.add("{" + cells(counts, " ", ",") + "}");
            svmlight.add("0 " + cells(counts, ":", " "));
        }
        Files.write(folder.resolve(name + ".arff"), arff);
        return Files.write(folder.resolve(name + ".svm"), svmlight);
    }

    private static String cells(Map<Integer, Integer> counts, String within, String between) {
        return counts.entrySet().stream()
                .map(cell -> cell.getKey() + within + cell.getValue())
                .collect(Collectors.joining(between));
    }
}
