package org.truefactor.internal.describe.confirmatory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.confirmatory.ConfirmatoryResult;
import org.truefactor.confirmatory.InvarianceModel;
import org.truefactor.factor.Extraction;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.text.Words;

/** The R code that repeats an analysis in lavaan 0.7. */
final class LavaanCall {
    private static final Pattern R_NAME = Pattern.compile("(?!NA$)[A-Za-z][A-Za-z0-9._]*");

    private final ConfirmatoryResult result;
    private final ConfirmatoryMethods methods;
    private final Dataset data;
    private final List<String> items;
    /** lavaan's syntax has no quotes, so other names get a plain one. */
    private final Map<String, String> plain = new LinkedHashMap<>();

    LavaanCall(ConfirmatoryResult result, ConfirmatoryMethods methods) {
        this.result = result;
        this.methods = methods;
        data = methods.correlations().data();
        items = data.schema().names();
        List<String> all =
                Stream.concat(items.stream(), result.model().factors().stream()).toList();
        PrimitiveIterator.OfInt numbers = IntStream.iterate(1, i -> i + 1)
                .filter(i -> !all.contains("v" + i))
                .iterator();
        all.stream()
                .filter(name -> !R_NAME.matcher(name).matches())
                .forEach(name -> plain.put(name, "v" + numbers.nextInt()));
    }

    String text() {
        List<String> lines = new ArrayList<>();
        lines.add("# lavaan may reverse the sign of a factor. d holds "
                + (!data.hasMeans()
                        ? "the matrix."
                        : result.exploration().isPresent()
                                ? "the half of the rows that was tested."
                                : "the rows as they were analysed.")
                + (weighted()
                        ? " Its column w holds the weights."
                        : data.n() > data.weights().count() ? " Repeat each row as often as its weight says." : ""));
        lines.add("library(lavaan)");
        for (String item : items) {
            if (plain.containsKey(item)) {
                lines.add("colnames(d)[colnames(d) == " + quoted(item) + "] <- " + quoted(name(item)));
            }
        }
        if (!data.hasMeans() && !plain.isEmpty()) {
            lines.add("rownames(d) <- colnames(d)");
        }
        lines.add("model <- '");
        result.syntax()
                .renamed(this::name)
                .text()
                .lines()
                .forEach(line -> lines.add("  " + line.replace("\\", "\\\\").replace("'", "\\'")));
        lines.add("'");
        lines.add("fit <- cfa(model, " + arguments() + ")");
        lines.add("summary(fit, fit.measures = TRUE, standardized = TRUE)");
        if (!result.invariance().isEmpty()) {
            addInvariance(lines);
        }
        return String.join("\n", lines);
    }

    private void addInvariance(List<String> lines) {
        if (methods.correlations().margins().stream().anyMatch(margin -> margin.thresholds().length == 1)) {
            lines.add(
                    "# From the metric model on, we also free a binary item's residual variance in the groups after the first.");
        }
        lines.add("at <- function(equal, more = \"\") cfa(paste(model, more), " + arguments() + ",");
        lines.add("  group = " + quoted(methods.settings().get(ConfirmatoryAnalysis.GROUP)) + ", group.label = "
                + vector(result.invariance().get(0).groups().keySet().stream()) + ", group.equal = equal"
                + (methods.ordinal() ? ", parameterization = \"theta\"" : "")
                + (methods.partial().isEmpty()
                        ? ""
                        : ", group.partial = "
                                + vector(methods.partial().stream()
                                        .map(each -> name(each.left())
                                                + each.operator().symbol()
                                                + name(each.right()))))
                + ")");
        // lavaan would free the means of higher factors too, which nothing identifies.
        List<String> measured = result.model().loadingTable().orElseThrow().dimensions();
        String higher = result.model().factors().stream()
                .filter(factor -> !measured.contains(factor))
                .map(factor -> name(factor) + " ~ 0*1")
                .collect(Collectors.joining("; "));
        List<String> equal = new ArrayList<>();
        for (InvarianceModel model : result.invariance()) {
            equal.add(
                    switch (model.level()) {
                        case CONFIGURAL -> "";
                        case THRESHOLDS -> "thresholds";
                        case METRIC -> "loadings";
                        case SCALAR -> "intercepts";
                        case STRICT -> "residuals";
                    });
            lines.add(model.level().key() + " <- at(" + vector(equal.stream())
                    + (higher.isEmpty() ? "" : ", " + quoted(higher)) + ")");
            equal.remove("");
        }
        lines.add("lavTestLRT("
                + result.invariance().stream().map(model -> model.level().key()).collect(Collectors.joining(", "))
                + ")");
    }

    private String arguments() {
        List<String> arguments = new ArrayList<>(List.of(
                data.hasMeans() ? "data = d" : "sample.cov = d, sample.nobs = " + Words.number(data.n()),
                "std.lv = TRUE"));
        if (methods.settings().get(ConfirmatoryAnalysis.ORTHOGONAL)) {
            arguments.add("orthogonal = TRUE");
        }
        if (methods.ordinal()) {
            List<Margin> margins = methods.correlations().margins();
            int[] ordinal = data.schema().where(j -> margins.get(j).isOrdinal());
            arguments.add("ordered = "
                    + (ordinal.length == items.size()
                            ? "TRUE"
                            : vector(data.schema().namesAt(ordinal).stream().map(this::name))));
        }
        if (result.robust()) {
            arguments.add("estimator = "
                    + quoted(methods.likelihood() ? "MLR" : result.extraction() == Extraction.DWLS ? "WLSMV" : "ULSMV")
                    + (methods.likelihood() || methods.ordinal() ? "" : ", ordered = FALSE"));
        }
        if (data.hasGaps()) {
            arguments.add("missing = " + quoted(methods.likelihood() ? "ml" : "pairwise"));
        }
        if (weighted()) {
            arguments.add("sampling.weights = \"w\"");
        }
        return String.join(", ", arguments);
    }

    private boolean weighted() {
        return !data.weights().whole();
    }

    private String name(String name) {
        return plain.getOrDefault(name, name);
    }

    private static String vector(Stream<String> texts) {
        return texts.map(LavaanCall::quoted).collect(Collectors.joining(", ", "c(", ")"));
    }

    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
