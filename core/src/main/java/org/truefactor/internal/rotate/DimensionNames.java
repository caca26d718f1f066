package org.truefactor.internal.rotate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.QuotedList;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.screen.ColumnNames;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** The names and signs that the user gives to factors or components. */
public final class DimensionNames {
    private DimensionNames() {}

    /** Each name from the option 'names', or else from the target, or else the prefix and its number. */
    public static List<String> of(Settings settings, String prefix, int k) {
        List<String> given = listed(settings.get(RotationOptions.NAMES));
        if (given.size() > k) {
            throw Refusal.ofOption(
                    RotationOptions.NAMES.name(),
                    "The option 'names' has " + given.size() + " names, but the solution has "
                            + Words.count(k, prefix.toLowerCase(Locale.ROOT)) + ".");
        }
        List<String> names =
                new ArrayList<>(Schema.of(Column.numbered(prefix, k)).names());
        for (List<String> source :
                List.of(RotationTarget.of(settings).map(RotationTarget::factors).orElse(List.of()), given)) {
            IntStream.range(0, Math.min(k, source.size()))
                    .filter(f -> !source.get(f).isEmpty())
                    .forEach(f -> names.set(f, source.get(f)));
        }
        if (Set.copyOf(names).size() < k) {
            throw Refusal.ofOption(
                    RotationOptions.NAMES.name(), "The names " + Words.list(names) + " are not all different.");
        }
        return names;
    }

    /** For each of the names, -1 if the option 'flip' lists it or its number, and otherwise 1. */
    public static double[] signs(Settings settings, List<String> names) {
        double[] signs = Vectors.filled(names.size(), 1);
        for (String item : listed(settings.get(RotationOptions.FLIP))) {
            int named = new ColumnNames(names).find(item);
            int position = named < 0 && item.matches("[0-9]{1,6}") ? Integer.parseInt(item) - 1 : named;
            if (position < 0 || position >= signs.length) {
                throw Refusal.ofOption(
                        RotationOptions.FLIP.name(),
                        "The option 'flip' names " + CellText.shown(item) + ", but takes a number up to " + signs.length
                                + " or one of " + Words.list(names) + ".");
            }
            signs[position] = -1;
        }
        return signs;
    }

    /** The names in a model's parameters, which format 1 lacks. */
    public static List<String> read(Fields parameters, String prefix, int k) {
        List<String> names = parameters.has("names")
                ? parameters.texts("names")
                : Schema.of(Column.numbered(prefix, k)).names();
        Fields.require(names.size() == k && Set.copyOf(names).size() == k, "names", k + " different names");
        return names;
    }

    private static List<String> listed(String text) {
        return text.isBlank() ? List.of() : QuotedList.read(text, ",").get(0);
    }
}
