package org.truefactor.internal.confirmatory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.confirmatory.InvarianceLevel;
import org.truefactor.confirmatory.InvarianceModel;
import org.truefactor.internal.structure.Parameter;
import org.truefactor.internal.structure.ScoreTests;
import org.truefactor.run.Refusal;

/**
 * Finds the parameters that break one level of invariance. One item's bias makes the others look biased too, so each is
 * freed before the next is sought (Yoon and Millsap 2007).
 */
public final class Offenders {

    private static final int MOST = 10;
    private static final int LEAST_ANCHORS = 2;

    private Offenders() {}

    public static List<InvarianceModel.Offender> of(FittedModel first, InvarianceLevel level) {
        List<InvarianceModel.Offender> found = new ArrayList<>();
        FittedModel fitted = first;
        int candidates = 0;
        while (found.size() < MOST && fitted.converged()) {
            Constraints constraints = fitted.constraints();
            List<Specification.Cell> cells = constraints.model().rules.keySet().stream()
                    .filter(cell -> constraints.equal(cell)
                            && Constraints.levelOf(constraints.model(), cell).equals(Optional.of(level))
                            && leavesAnchors(constraints, cell))
                    .toList();
            List<InvarianceModel.Test> tests = tests(fitted, cells);
            candidates = Math.max(candidates, cells.size());
            double alpha = InvarianceModel.ALPHA / candidates;
            // Chi-squares of equal degrees of freedom still rank where their p-values underflow.
            Optional<Integer> worst = IntStream.range(0, cells.size())
                    .boxed()
                    .filter(c -> tests.get(c).pValue() < alpha)
                    .max(Comparator.comparingDouble(c -> tests.get(c).chiSquare()));
            if (worst.isEmpty()) {
                break;
            }
            found.add(new InvarianceModel.Offender(
                    constraints.model().statement(cells.get(worst.get())), tests.get(worst.get())));
            try {
                fitted = ModelSearch.refit(fitted, constraints.exempting(cells.get(worst.get())));
            } catch (Refusal notIdentified) {
                break;
            }
        }
        return List.copyOf(found);
    }

    /** Each cell's score test of differing in the groups after the first. */
    private static List<InvarianceModel.Test> tests(FittedModel fitted, List<Specification.Cell> cells) {
        List<Parameter> probes = cells.stream()
                .map(cell -> new Parameter(cell.kind(), cell.a(), cell.b(), Parameter.FIXED, 0))
                .toList();
        return ScoreTests.acrossGroups(fitted.fit(), probes).stream()
                .map(test -> new InvarianceModel.Test(test.chiSquare(), test.df()))
                .toList();
    }

    /** Partial invariance needs two equal loadings or intercepts of each factor (Byrne, Shavelson and Muthen 1989). */
    private static boolean leavesAnchors(Constraints constraints, Specification.Cell cell) {
        Specification model = constraints.model();
        return cell.kind() != Parameter.Kind.PATH
                || model.factors()
                        .filter(f ->
                                model.indicators(f).contains(cell.a()) && (cell.b() == model.items || cell.b() == f))
                        .allMatch(f -> model.indicators(f).stream()
                                        .filter(v -> !constraints.exempt().contains(Specification.loading(v, cell.b())))
                                        .count()
                                > LEAST_ANCHORS);
    }
}
