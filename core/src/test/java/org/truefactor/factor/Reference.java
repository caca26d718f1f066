package org.truefactor.factor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.Moments;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;
import org.truefactor.result.Report;
import org.truefactor.testing.Examples;
import org.truefactor.text.Diagnostic;

/** R's values, from the file that factor-reference.R writes; its first line names the versions. */
final class Reference {
    private static final Properties VALUES = load();

    private Reference() {}

    static double[][] matrix(String key) {
        return Stream.of(VALUES.getProperty(key).split(";"))
                .map(row -> Stream.of(row.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    static double[] vector(String key) {
        return matrix(key)[0];
    }

    static Moments moments(double[][] correlations, int rows) {
        return Moments.ofMatrix(
                Schema.of(Column.numbered("v", correlations.length)).names(), correlations, rows);
    }

    /** Holzinger and Swineford's tests with the gaps that the script makes. */
    static Table gappy() {
        double[][] values = Examples.holzinger().values();
        return Examples.table(Matrices.of(values.length, 9, (row, column) -> {
            int i = row + 1;
            int j = column + 1;
            boolean gap = (i * j + i + 2 * j) % 7 < 3
                    || (i % 3 == 1 && List.of(1, 2, 4, 7, 8).contains(j));
            return gap ? Double.NaN : values[row][column];
        }));
    }

    static Rows completeBfi() {
        Rows bfi = Examples.bfi();
        return bfi.where(i -> Vectors.finite(bfi.values()[i]));
    }

    /** Factor analysis with options given as name, value, name, value. */
    static FactorAnalysis fa(String... options) {
        Settings settings = FactorAnalysis.defaults().settings();
        for (int i = 0; i < options.length; i += 2) {
            settings = settings.with(options[i], options[i + 1]);
        }
        return FactorAnalysis.defaults().with(settings);
    }

    static double[] numbers(Report report, String... keys) {
        return Stream.of(keys).mapToDouble(report.statistics()::get).toArray();
    }

    static String said(Model model, String code) {
        return model.info().diagnostics().stream()
                .filter(note -> note.code().equals(code))
                .map(Diagnostic::message)
                .collect(Collectors.joining(" "));
    }

    private static Properties load() {
        try (InputStream in = Reference.class.getResourceAsStream("reference.properties")) {
            Properties properties = new Properties();
            properties.load(in);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
