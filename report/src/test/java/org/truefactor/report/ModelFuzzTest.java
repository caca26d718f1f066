package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** Damages each fixture in seeded ways. {@code -Dfuzz=20000} makes a long run. */
class ModelFuzzTest {
    private static final int TRIALS = Integer.getInteger("fuzz", 200);
    private static final double[] NUMBERS = {0, -1, 1, 2, 0.5, -0.001, 1e6, 2147483647, Double.NaN};
    private static final double[] EXTREMES = {1e308, -1e308, 1e200, 1e-200, 1e-320};
    private static final List<String> TEXTS = List.of(
            "",
            "x1",
            "nominal",
            "ordinal",
            "numeric",
            "fa",
            "pca",
            "ppca",
            "mixture",
            "classifier",
            "robust",
            "discrete");

    @ParameterizedTest
    @MethodSource("org.truefactor.report.Fixtures#names")
    void changedBytesAreRefusedOrChangeNothing(String name) throws IOException {
        byte[] intact = Files.readAllBytes(Fixtures.model(name));
        byte[] expected = ModelFile.toBytes(ModelFile.fromBytes(intact));
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Random random = new Random(trial);
            byte[] bytes = Arrays.copyOf(intact, trial % 10 == 0 ? 1 + random.nextInt(intact.length) : intact.length);
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(ModelFile.toBytes(ModelFile.fromBytes(bytes)))
                        .as("trial " + trial)
                        .isEqualTo(expected);
            } catch (Refusal refusal) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(TRIALS / 2);
    }

    /** The checksum is removed, so that each method's own checks are reached. */
    @ParameterizedTest
    @MethodSource("org.truefactor.report.Fixtures#names")
    void changedValuesAreRefusedOrGiveAWorkingModel(String name) throws IOException {
        Map<String, Object> file = Fixtures.read(Fixtures.model(name)).entries();
        file.remove("checksum");
        Object intact = file.get("model");
        double[][] rows = Fixtures.matrix(Fixtures.recorded(name), "rows");
        List<String> faults = new ArrayList<>();
        int working = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            boolean extreme = trial % 4 == 0;
            Mutation mutation = new Mutation(new SplittableRandom(trial), extreme ? EXTREMES : NUMBERS);
            file.put("model", mutation.inside(intact));
            try {
                use(ModelFile.fromBytes(Fixtures.bytes(Fields.of(file))), rows, extreme);
                working++;
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).endsWith(".");
            } catch (RuntimeException | AssertionError fault) {
                faults.add(mutation.where + ": " + fault + " at " + fault.getStackTrace()[0]);
            }
        }
        assertThat(faults.stream().distinct()).isEmpty();
        assertThat(working).isBetween(1, TRIALS - 1);
    }

    /** The first row has no gap, so its outputs are finite unless an extreme parameter makes them overflow. */
    private static void use(Model model, double[][] rows, boolean extreme) {
        ModelFile.fromBytes(ModelFile.toBytes(model));
        model.loadingTable().ifPresent(Loadings::communalities);
        for (Output output : model.outputs()) {
            double[][] results = Fixtures.apply(model, output, rows);
            assertThat(extreme || Vectors.finite(results[0]))
                    .as("finite " + output.key())
                    .isTrue();
            for (double[] row : results) {
                assertThat(row)
                        .as(output.key())
                        .hasSize(model.transform(output).columns().size());
            }
        }
        if (model.outputs().contains(Output.LOG_DENSITY)) {
            model.sample(3, 1)
                    .read((row, weight) -> assertThat(row)
                            .hasSameSizeAs(model.sample(0, 1).schema().columns()));
        }
    }

    /** Walks down a tree at random, mostly into the parameters, and changes one thing. */
    private static final class Mutation {
        private final SplittableRandom random;
        private final double[] numbers;
        private final StringBuilder where = new StringBuilder();

        Mutation(SplittableRandom random, double[] numbers) {
            this.random = random;
            this.numbers = numbers;
        }

        Object inside(Object value) {
            if (value instanceof Fields fields && !fields.entries().isEmpty()) {
                Map<String, Object> entries = fields.entries();
                String key = fields.has("parameters") && random.nextInt(4) > 0
                        ? "parameters"
                        : any(List.copyOf(entries.keySet()));
                where.append('.').append(key);
                entries.compute(key, (same, inner) -> random.nextInt(20) == 0 ? null : changed(inner));
                return Fields.of(entries);
            } else if (value instanceof List<?> list && !list.isEmpty()) {
                List<Object> items = new ArrayList<>(list);
                int at = random.nextInt(items.size());
                switch (random.nextInt(8)) {
                    case 0 -> items.remove(at);
                    case 1 -> items.add(items.get(at));
                    case 2 -> items.set(at, any(list));
                    default -> items.set(at, changed(items.get(at)));
                }
                return items;
            } else if (value instanceof double[] vector && vector.length > 0) {
                double[] copy =
                        Arrays.copyOf(vector, vector.length + (random.nextInt(4) == 0 ? random.nextInt(-1, 2) : 0));
                double number = number();
                int at = random.nextInt(vector.length);
                boolean all = random.nextInt(4) == 0;
                return Vectors.of(copy.length, i -> all || i == at ? number : copy[i]);
            }
            return value instanceof Boolean flag ? (Object) !flag : value instanceof String ? any(TEXTS) : number();
        }

        private Object changed(Object value) {
            return random.nextInt(12) > 0
                    ? inside(value)
                    : any(List.of(
                            List.of(),
                            true,
                            "text",
                            3L,
                            new double[] {1},
                            Fields.builder().build()));
        }

        private double number() {
            double number = numbers[random.nextInt(numbers.length)];
            where.append('=').append(number);
            return number;
        }

        private <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
