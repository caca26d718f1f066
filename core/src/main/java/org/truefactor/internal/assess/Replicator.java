package org.truefactor.internal.assess;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.Replication;

/**
 * Repeats a fit on other rows, and aligns the result with it.
 *
 * @param extract gives as many factors, in the same way, from other rows
 */
public record Replicator(FactorFit fit, Function<Table, Solution> extract) {
    private static final int LEAST_ROWS = 30;

    /** Refuses rows that give no converged solution. */
    Rotated solve(Table rows) {
        return Job.quietly(() -> {
            Solution solution = extract.apply(rows);
            Rotated rotated = fit.rotator().rotateLike(solution.loadings(), fit.rotated());
            if (!solution.converged() || !rotated.search().converged()) {
                throw new Refusal(Refusal.Code.NOT_ESTIMABLE, "The fit did not converge.");
            }
            return rotated;
        });
    }

    /** Refuses, by its name, a group that is too small or cannot be fitted. */
    public Replication ofGroups(Map<String, Table> groups) {
        try {
            return compare(groups);
        } catch (Refusal refusal) {
            throw Refusal.ofOption(
                    "group", refusal.getMessage() + " Merge it with another group, or leave its rows out.");
        }
    }

    /** Frequencies are split as the individuals that they count. */
    public Replication ofHalves(long seed) {
        String omitted = "Replication in random halves is left out. ";
        Rows rows = fit.data()
                .rowsIfFew()
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NOT_ESTIMABLE,
                        omitted
                                + (fit.data().hasMeans()
                                        ? "The table is large; the option 'group' compares any parts of it."
                                        : "It needs the rows themselves.")));
        double[] first = new Draws(seed, Long.MIN_VALUE)
                .half(rows.weights(), fit.data().weights().whole());
        Map<String, Table> halves = new LinkedHashMap<>();
        halves.put("First half", rows.reweighted(first).table());
        halves.put(
                "Second half",
                rows.reweighted(Vectors.minus(rows.weights(), first)).table());
        try {
            return compare(halves);
        } catch (Refusal refusal) {
            throw new Refusal(Refusal.Code.NOT_ESTIMABLE, omitted + refusal.getMessage());
        }
    }

    private Replication compare(Map<String, Table> tables) {
        List<Map.Entry<String, Table>> named = List.copyOf(tables.entrySet());
        List<Replication.Group> groups = Parallel.map(
                named.size(), g -> group(named.get(g).getKey(), named.get(g).getValue()));
        List<Replication.Congruence> pairs = new ArrayList<>();
        for (int g = 0; g < groups.size(); g++) {
            double[][] first = Matrices.transpose(groups.get(g).loadings());
            for (Replication.Group other : groups.subList(g + 1, groups.size())) {
                double[][] second = Matrices.transpose(other.loadings());
                pairs.add(new Replication.Congruence(
                        groups.get(g).name(),
                        other.name(),
                        Vectors.of(first.length, f -> Alignment.congruence(first[f], second[f]))));
            }
        }
        return new Replication(groups, pairs);
    }

    private Replication.Group group(String name, Table table) {
        Rows rows = Rows.of(table);
        double n = rows.count() == 0 ? 0 : rows.n();
        // With fewer rows than variables the matrix is singular, which only a wide whole has already allowed for.
        int least = Math.max(LEAST_ROWS, fit.data().wide() ? 0 : rows.schema().size() + 1);
        String group = "The group " + CellText.shown(name);
        if (n < least) {
            throw new Refusal(
                    Refusal.Code.TOO_FEW_ROWS,
                    group + " has " + Words.count(n, "row") + ", and needs at least " + least + ".");
        }
        try {
            return new Replication.Group(name, n, solve(table).pattern());
        } catch (Refusal refusal) {
            throw new Refusal(refusal.code(), group + " cannot be fitted. " + refusal.getMessage());
        }
    }
}
