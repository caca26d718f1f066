package org.truefactor.internal.describe.components;

import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.components.PredictionError;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.text.Fields;

/** Describes PCA's cross-validated error. */
public final class PredictionSection {
    private static final String TITLE = "Cross-validated error";

    private PredictionSection() {}

    static void add(ReportDraft draft, PredictionError error) {
        double[] errors = error.rootMeanSquares();
        List<String> counts =
                IntStream.range(0, errors.length).mapToObj(Integer::toString).toList();
        double[][] cells = Matrices.of(
                errors.length, 2, (k, c) -> c == 0 ? errors[k] : 100 * (1 - Math.pow(errors[k] / errors[0], 2)));
        List<String> columns = List.of("Root mean square error", "% of variance predicted");
        draft.add(
                TITLE, new Block.Note(reading(error)), ComponentText.grid(TITLE, "Components", counts, columns, cells));
        draft.finding(
                error.best() == errors.length - 1
                        ? "The cross-validated error is still falling at " + Words.count(error.best(), "component")
                                + ", the most that were tried."
                        : "The cross-validated error is least with " + Words.count(error.best(), "component") + ".");
        Fields.Builder json = Fields.builder().put("folds", error.folds()).put("best", error.best());
        draft.json()
                .put("crossValidation", json.put("rootMeanSquareErrors", errors).build());
    }

    public static Chart chart(PredictionError error) {
        double[] errors = error.rootMeanSquares();
        Chart.Series series = new Chart.Series("Root mean square error", Vectors.of(errors.length, k -> k), errors);
        return new Chart.Lines(TITLE, reading(error), "Components", series.name(), List.of(series));
    }

    private static String reading(PredictionError error) {
        return "In " + error.folds() + " folds of " + Words.count(error.rows(), "complete row")
                + ", each cell was predicted from the rest of its row by components of the other folds. Lower is better: components past the least error fit noise.";
    }
}
