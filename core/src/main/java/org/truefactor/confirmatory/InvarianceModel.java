package org.truefactor.confirmatory;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.numbers.gamma.RegularizedGamma;
import org.truefactor.internal.confirmatory.Estimates;
import org.truefactor.internal.confirmatory.FittedModel;
import org.truefactor.internal.confirmatory.Misfit;
import org.truefactor.internal.confirmatory.Offenders;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.structure.ScaledTests;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.FitIndices;
import org.truefactor.syntax.Statement;

/**
 * The model of all groups at one level of invariance. What is not valid for the fit throws a {@link Refusal} with the
 * code {@code NOT_ESTIMABLE}.
 */
public final class InvarianceModel {
    /** The level of the tests. */
    public static final double ALPHA = 0.05;

    /**
     * A chi-square test of some constraints.
     *
     * @param df the number of constraints
     */
    public record Test(double chiSquare, double df) {
        /** The chance of so large a chi-square if the constraints hold; NaN if there is none. */
        public double pValue() {
            return df > 0 ? RegularizedGamma.Q.value(df / 2, chiSquare / 2) : Double.NaN;
        }
    }

    /**
     * A parameter that differs between the groups.
     *
     * @param test the score test of its equality, with the offenders before it already freed
     */
    public record Offender(Statement parameter, Test test) {}

    private final InvarianceLevel level;
    private final FittedModel fitted;
    private final Optional<FittedModel> previous;
    private final Supplier<List<Offender>> offenders;

    InvarianceModel(InvarianceLevel level, FittedModel fitted, Optional<FittedModel> previous) {
        this.level = level;
        this.fitted = fitted;
        this.previous = previous;
        offenders = new Lazy<>(() ->
                previous.isPresent() && differenceTest().pValue() < ALPHA ? Offenders.of(fitted, level) : List.of());
    }

    /** What is held equal. */
    public InvarianceLevel level() {
        return level;
    }

    /** Each group's name and sample size, in order. */
    public Map<String, Double> groups() {
        Map<String, Double> sizes = new LinkedHashMap<>();
        fitted.groups().forEach(group -> sizes.put(group.name(), group.data().n()));
        return sizes;
    }

    /** Whether the search reached a minimum. */
    public boolean converged() {
        return fitted.converged();
    }

    /** Whether it converged to one solution, with no negative variance and no correlation past 1. */
    public boolean admissible() {
        return fitted.admissible();
    }

    /** The uncorrected test. RMSEA is multiplied by the root of the number of groups. */
    public FitIndices fitIndices() {
        return fitted.fit().test();
    }

    /** The corrected test; see {@link ConfirmatoryResult#scaledFit()}. */
    public FitIndices scaledFit() {
        return fitted.scaledTest();
    }

    /** As {@link ConfirmatoryResult#srmr()}, averaged over the groups by their sizes. */
    public double srmr() {
        return Misfit.srmr(fitted);
    }

    /**
     * The test against the level before, corrected where errors are robust: as by Satorra and Bentler (2001) for the
     * likelihood, and by Satorra (2000) for least squares. Refused at the configural level, and unless both converged.
     */
    public Test differenceTest() {
        FittedModel wider = previous.filter(before -> before.converged() && converged())
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NOT_ESTIMABLE,
                        "The " + level.key()
                                + " model has no difference test: that needs it and the model before it to converge."));
        return new Test(
                ScaledTests.difference(fitted.fit(), wider.fit()),
                fitted.fit().df() - wider.fit().df());
    }

    /** The RMSEA of {@link #differenceTest()}: the misfit for each constraint of this level (Savalei, Brace and Fouladi 2024). */
    public double differenceRmsea() {
        Test test = differenceTest();
        return Math.sqrt(Math.max(0, test.chiSquare() - test.df())
                / (test.df() * fitIndices().size()));
    }

    /**
     * Where the difference test rejects at 5%, the parameters of this level that break it, worst first. Each is freed
     * before the next is sought, for as long as a score test is significant after Bonferroni's correction, and every
     * factor keeps two invariant items.
     */
    public List<Offender> offenders() {
        return offenders.get();
    }

    /**
     * The parameters in the group at this position. From the scalar level on, a factor's intercept is its mean less that
     * in the first group.
     */
    public List<ParameterEstimate> parameters(int group) {
        return Estimates.of(fitted, group);
    }
}
