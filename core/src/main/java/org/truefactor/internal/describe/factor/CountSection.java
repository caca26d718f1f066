package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.FactorCount;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.retain.RetentionRules;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.statistics.NeighbouringSolution;
import org.truefactor.statistics.RuleCount;
import org.truefactor.text.Fields;

/** The part of a report on the number of factors: how it was chosen, what other rules say, and its neighbours. */
record CountSection(FactorResult result, FactorFit fit, ReportDraft draft) {
    private static final String TITLE = "Number of factors";

    /** For a methods paragraph: at most three sentences, without the last full stop. */
    static String method(FactorCount count, int draws) {
        String parallel = "Parallel analysis (95th percentile of " + draws + " random draws) found "
                + Words.count(count.parallel().count(), "factor");
        String scored =
                "maximised the log ratio of successive eigenvalues of the reduced correlation matrix plus six times the modularity, on the partial correlations, of the variables' varimax groups, with a penalty for very small groups";
        String found = "The number of factors, " + count.found() + ", ";
        String method =
                switch (count.basis()) {
                    case MODULARITY -> found + scored + ". " + parallel;
                    case LINKED_FORMS ->
                        "Correlations between the forms were those expected under a full-information fit, to which factors were added while BIC fell. "
                                + (count.found() == 0 ? "It had no factor" : found + scored);
                    case PARALLEL_ANALYSIS ->
                        parallel
                                + (count.found() == count.parallel().count()
                                        ? ""
                                        : ", of which " + count.found()
                                                + " could be identified and were some variable's main factor");
                    case CLASSIC_RULE ->
                        count.cited()
                                .filter(rule -> !rule.key().equals(RetentionRules.PARALLEL_KEY))
                                .map(rule -> rule.title() + " gave " + Words.count(rule.factors(), "factor"))
                                .orElse(parallel);
                };
        return method
                + (count.factors() > count.found()
                        ? ". A general factor was added for the bifactor rotation"
                        : count.factors() < count.found()
                                ? ", but these data identify at most " + count.factors()
                                : "");
    }

    private static String level(FactorCount count, int other) {
        int found = count.found();
        return "Two numbers are defensible: "
                + (other > found
                        ? Words.count(found, "broad factor") + ", or " + other
                                + " narrower ones (facets, or effects of wording)"
                        : found + " factors, or " + Words.count(other, "broader one"))
                + (other == count.parallel().count() ? ", which is what parallel analysis counts." : ".");
    }

    void add() {
        fit.count().filter(count -> FactorCount.most(fit.data()) > 0).ifPresent(this::addCount);
        draft.ifValid(result::eigenvalues).ifPresent(eigenvalues -> {
            draft.add(TITLE, eigenvalues(eigenvalues));
            draft.json().put("eigenvalues", eigenvalues);
        });
    }

    private void addCount(FactorCount count) {
        Fields.Builder fields = Fields.builder();
        result.otherLevel().ifPresent(other -> {
            draft.finding(level(count, other));
            fields.put("otherLevel", other);
        });
        count.runnerUp().ifPresent(other -> fields.put("runnerUp", other));
        if (count.factors() > 0) {
            draft.ifValid(result::neighbours).ifPresent(near -> addNeighbours(near, fields));
        }
        addRules(fields);
        draft.json()
                .put(
                        "numberOfFactors",
                        fields.put("chanceEigenvalues", count.parallel().thresholds())
                                .build());
    }

    private void addRules(Fields.Builder fields) {
        List<Block.Fact> facts = new ArrayList<>();
        for (RuleCount rule : result.ruleCounts()) {
            facts.add(new Block.Fact(rule.title(), rule.factors() + (rule.close() ? " (a close call)" : "")));
            fields.put(
                    rule.key(),
                    Fields.builder()
                            .put("factors", rule.factors())
                            .put("close", rule.close())
                            .build());
        }
        draft.add(TITLE, new Block.Facts("What the classic rules say", facts));
    }

    private void addNeighbours(List<NeighbouringSolution> near, Fields.Builder fields) {
        boolean tested = near.stream().anyMatch(solution -> solution.fit().isPresent());
        List<String> columns = new ArrayList<>(List.of("Explained", "Weakest", "Its items", "SRMR"));
        if (tested) {
            columns.addAll(List.of("RMSEA", "TLI", "BIC"));
        }
        List<String> keys =
                List.of("explained", "weakestShare", "weakestItemCount", "srmr", "rmsea", "tli", "relativeBic");
        double[][] table = near.stream().map(CountSection::row).toArray(double[][]::new);
        int k = result.model().dimensions();
        draft.add(
                TITLE,
                new Block.Grid(
                        "Neighbouring solutions",
                        "Factors",
                        near.stream()
                                .map(solution -> solution.factors() + (solution.factors() == k ? " (kept)" : ""))
                                .toList(),
                        columns,
                        table,
                        Block.Style.GENERAL));
        draft.add(
                TITLE,
                new Block.Note(
                        "Explained and Weakest are the shares of the variance of all factors and of the weakest, under oblimin."
                                + (tested ? " BIC is less the unrestricted model's." : "")
                                + (tested && fit.data().hasGaps()
                                        ? " These fits are to the EM covariance, so their indices differ a little from the full-information ones."
                                        : "")));
        fields.put(
                "neighbours",
                IntStream.range(0, table.length)
                        .mapToObj(i -> {
                            Fields.Builder row =
                                    Fields.builder().put("factors", near.get(i).factors());
                            IntStream.range(0, table[i].length).forEach(c -> row.put(keys.get(c), table[i][c]));
                            return row.build();
                        })
                        .toList());
    }

    private static double[] row(NeighbouringSolution solution) {
        return Vectors.concat(
                new double[] {
                    solution.explained(),
                    solution.weakestShare(),
                    solution.weakestItems().size(),
                    solution.srmr()
                },
                solution.fit()
                        .map(test -> new double[] {test.rmsea(), test.tli(), test.relativeBic()})
                        .orElse(new double[0]));
    }

    private Block eigenvalues(double[] eigenvalues) {
        Optional<ParallelAnalysis> parallel = fit.count().map(FactorCount::parallel);
        double[][] columns = parallel.map(found -> new double[][] {found.observed(), found.thresholds()})
                .orElse(new double[][] {eigenvalues});
        int shown = Math.min(result.model().dimensions() + 3, columns[0].length);
        return new Block.Grid(
                "Eigenvalues of the correlation matrix, not of the factors",
                "Position",
                IntStream.rangeClosed(1, shown).mapToObj(Integer::toString).toList(),
                List.of("Data", "Chance").subList(0, columns.length),
                Matrices.of(shown, columns.length, (i, c) -> columns[c][i]),
                Block.Style.GENERAL);
    }
}
