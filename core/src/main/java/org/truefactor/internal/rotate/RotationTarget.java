package org.truefactor.internal.rotate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.PlainNumber;
import org.truefactor.internal.data.QuotedList;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.screen.ColumnNames;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;

/**
 * The loadings that a target rotation aims at.
 *
 * @param factors the names in its first row; blank where there is none
 * @param rows each variable's cells, NaN where free
 */
public record RotationTarget(List<String> factors, Map<String, double[]> rows) {
    /** The target of the settings, if their rotation is towards one. Refuses one without the other. */
    public static Optional<RotationTarget> of(Settings settings) {
        String text = settings.option(RotationOptions.TARGET.name())
                .map(settings::text)
                .orElse("");
        if ((settings.get(RotationOptions.ROTATION) == Rotation.TARGET) == text.isBlank()) {
            throw refusal(
                    text.isBlank()
                            ? "The rotation 'target' needs the option 'target': the loadings to aim at."
                            : "The option 'target' is used only where 'rotation' is target.");
        }
        return text.isBlank() ? Optional.empty() : Optional.of(parse(text));
    }

    /** The settings with the target's number of columns as the count, where they have a target and no count. */
    public static Settings counting(Settings settings, Option<Integer> count) {
        return of(settings)
                .filter(target -> settings.find(count).isEmpty())
                .map(target -> settings.with(count, target.factors.size()))
                .orElse(settings);
    }

    private static RotationTarget parse(String text) {
        List<List<String>> lines = QuotedList.read(text.replace('\t', ',').replaceAll("\\R", ";"), ",;").stream()
                .filter(line -> !String.join("", line).isEmpty())
                .toList();
        int k = lines.stream().mapToInt(List::size).max().orElse(0) - 1;
        if (k < 2) {
            throw refusal("The target must have a name and then a cell for each of at least 2 factors in every row.");
        }
        List<String> first = lines.get(0);
        boolean header = first.get(0).isEmpty() || first.stream().skip(1).anyMatch(cell -> !isCell(cell));
        Map<String, double[]> rows = new LinkedHashMap<>();
        for (List<String> line : lines.subList(header ? 1 : 0, lines.size())) {
            if (line.size() != k + 1) {
                throw refusal("The target's row for " + line.get(0) + " has " + Words.count(line.size() - 1, "cell")
                        + ", not " + k + ".");
            }
            if (rows.put(line.get(0), Vectors.of(k, f -> cell(line, f + 1))) != null) {
                throw refusal("The target has two rows for " + line.get(0) + ".");
            }
        }
        // R writes no cell above the rows' names.
        List<String> names = first.subList(first.size() == k ? 0 : 1, first.size());
        return new RotationTarget(header && names.size() == k ? names : Collections.nCopies(k, ""), rows);
    }

    /** The cells with one row per factor, for the variables in order. Refuses a target that does not fit or fix them. */
    double[][] columns(Schema variables) {
        List<String> listed = List.copyOf(rows.keySet());
        ColumnNames names = new ColumnNames(listed);
        int[] found = variables.names().stream().mapToInt(names::find).toArray();
        int[] absent = variables.where(j -> found[j] < 0);
        if (absent.length > 0) {
            throw refusal("The target has no row for " + variables.listed(absent)
                            + ". Add one, blank if it is to be free.")
                    .withColumns(variables.select(absent).names());
        }
        List<String> unknown = new ArrayList<>(listed);
        unknown.removeAll(Arrays.stream(found).mapToObj(listed::get).collect(Collectors.toSet()));
        if (!unknown.isEmpty()) {
            throw refusal("The target has a row for " + Words.list(unknown) + ", which the analysis does not include.")
                    .withColumns(unknown);
        }
        double[][] columns = Matrices.transpose(Matrices.rows(rows.values().toArray(double[][]::new), found));
        for (int f = 0; f < columns.length; f++) {
            // An axis has k - 1 free coordinates.
            if (found.length - Vectors.gaps(columns[f]).length < columns.length - 1) {
                throw refusal("The target does not fix factor " + (f + 1) + ": give it at least "
                        + Words.count(columns.length - 1, "cell")
                        + ", such as zeros for the variables of other factors.");
            }
        }
        return columns;
    }

    private static boolean isCell(String text) {
        return CellText.isGap(text) || Double.isFinite(PlainNumber.parse(text));
    }

    private static double cell(List<String> line, int position) {
        String text = line.get(position);
        if (!isCell(text)) {
            throw refusal("The target's row for " + line.get(0) + " has " + CellText.shown(text)
                    + ", which is neither a number nor blank.");
        }
        return PlainNumber.parse(text);
    }

    static Refusal refusal(String message) {
        return Refusal.ofOption(RotationOptions.TARGET.name(), message);
    }
}
