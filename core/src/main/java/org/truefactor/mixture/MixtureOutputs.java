package org.truefactor.mixture;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.mixture.GroupDensities;
import org.truefactor.internal.mixture.LatentClasses;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.run.Refusal;

/** What a mixture or classifier computes for a row. */
final class MixtureOutputs {
    private final Schema variables;
    private final GaussianMixture mixture;
    private final List<LatentClasses> categories;
    private final OneHotCoding coding;
    private final int[] numeric;
    private final int[] nominal;
    private final double[][] noiseSds;

    /** Columns with one density in every part, as constant ones have. Set to their mean, they cannot drown Bayes' rule. */
    private final int[] uninformative;

    MixtureOutputs(GroupDensities densities) {
        variables = densities.variables();
        mixture = densities.mixture();
        categories = densities.categories();
        coding = new OneHotCoding(densities.nominal());
        numeric = GroupDensities.positions(variables, false);
        nominal = GroupDensities.positions(variables, true);
        List<LinearGaussian> parts = mixture.parts();
        noiseSds = parts.stream().map(LinearGaussian::noiseSd).toArray(double[][]::new);
        double[][] means = parts.stream().map(LinearGaussian::mean).toArray(double[][]::new);
        List<double[][]> loadings = parts.stream().map(LinearGaussian::loadings).toList();
        uninformative = densities
                .numeric()
                .where(j -> IntStream.range(0, means.length)
                        .allMatch(g -> means[g][j] == means[0][j]
                                && noiseSds[g][j] == noiseSds[0][j]
                                && Vectors.maxAbs(loadings.get(g)[j]) == 0));
    }

    Transform membership(List<Column> columns) {
        return each(columns, uninformative, (row, member) -> {
            double[] result = new double[1 + noiseSds.length];
            result[0] = member.likeliest();
            System.arraycopy(member.probabilities(), 0, result, 1, noiseSds.length);
            return result;
        });
    }

    /** Scores are padded with zeros to k. */
    Transform transform(Output output, int k) {
        List<Column> columns = variables.columns();
        return switch (output) {
            case SCORES ->
                each(
                        GaussianOutputs.components(k),
                        uninformative,
                        (row, member) ->
                                Arrays.copyOf(member.within(member.likeliest()).scores(), k));
            case RECONSTRUCTION ->
                each(
                        columns,
                        uninformative,
                        (row, member) -> GaussianOutputs.onLevels(
                                variables, decoded(expected(row, member, member.likeliest()))));
            case IMPUTATION ->
                each(
                        columns,
                        uninformative,
                        (row, member) -> GaussianOutputs.filled(variables, row, () -> decoded(expected(row, member))));
            case IMPUTATION_ERRORS ->
                each(GaussianOutputs.suffixed(variables.select(numeric).columns(), "_sd"), uninformative, this::errors);
            default ->
                each(List.of(Column.numeric("LogDensity")), new int[0], (row, member) ->
                        new double[] {member.logDensity()});
        };
    }

    double[] logDensities(double[] row) {
        double[] logs = nominalLogs(row);
        double[] values = Vectors.select(row, numeric);
        return Vectors.of(
                noiseSds.length,
                g -> (logs.length > 0 ? logs[g] : 0)
                        + mixture.parts().get(g).posterior().given(values).logDensity());
    }

    /** A row, and then the group that it came from. */
    double[] draw(Draws draws) {
        int group = draws.pick(mixture.shares());
        double[] row = merged(
                mixture.parts().get(group).draw(draws),
                categories.isEmpty() ? new double[0] : categories.get(group).draw(draws));
        return Vectors.concat(row, new double[] {group});
    }

    /** By the law of total variance: the parts' own variances, and the spread of their means. */
    private double[] errors(double[] row, GaussianMixture.Membership member) {
        double[] errors = new double[numeric.length];
        int[] gaps = Vectors.gaps(Vectors.select(row, numeric));
        double[] overall = gaps.length > 0 ? expected(row, member) : errors;
        for (int g = 0; gaps.length > 0 && g < noiseSds.length; g++) {
            double[] within = expected(row, member, g);
            double root = Math.sqrt(member.probabilities()[g]);
            RowPosterior z = member.within(g);
            for (int j : gaps) {
                errors[j] = Math.hypot(
                        errors[j], root * Math.hypot(noiseSds[g][j] * z.predictiveSd(j), within[j] - overall[j]));
            }
        }
        return errors;
    }

    /** The numeric variables' means within one part, and then the probabilities of the nominal ones' levels. */
    private double[] expected(double[] row, GaussianMixture.Membership member, int part) {
        double[] means = mixture.parts().get(part).expected(member.within(part).scores());
        return categories.isEmpty()
                ? means
                : Vectors.concat(means, categories.get(part).expected(Vectors.select(row, nominal)));
    }

    /** Summed as offsets from the likeliest part, so that a constant column comes out exact. */
    private double[] expected(double[] row, GaussianMixture.Membership member) {
        double[] likeliest = expected(row, member, member.likeliest());
        double[] expected = likeliest.clone();
        for (int g = 0; g < noiseSds.length; g++) {
            Vectors.addScaled(expected, member.probabilities()[g], Vectors.minus(expected(row, member, g), likeliest));
        }
        return expected;
    }

    private double[] decoded(double[] expected) {
        return merged(expected, coding.decode(Arrays.copyOfRange(expected, numeric.length, expected.length)));
    }

    private double[] merged(double[] numbers, double[] levels) {
        double[] row = new double[variables.size()];
        IntStream.range(0, numeric.length).forEach(j -> row[numeric[j]] = numbers[j]);
        IntStream.range(0, nominal.length).forEach(j -> row[nominal[j]] = levels[j]);
        return row;
    }

    private double[] nominalLogs(double[] row) {
        double[] levels = Vectors.select(row, nominal);
        coding.check(levels);
        return Vectors.of(categories.size(), g -> categories.get(g).logProbability(levels));
    }

    private Transform each(
            List<Column> columns, int[] ignored, BiFunction<double[], GaussianMixture.Membership, double[]> function) {
        return new Transform(columns, rows -> {
            double[][] used = ignored.length + nominal.length == 0
                    ? rows
                    : Matrices.mapRows(rows, row -> Vectors.select(row, numeric));
            for (int j : ignored) {
                double mean = mixture.parts().get(0).mean()[j];
                Arrays.stream(used).forEach(row -> row[j] = mean);
            }
            GaussianMixture.Membership member = mixture.membership(used, used.length);
            double[][] results = new double[rows.length][];
            for (int i = 0; i < rows.length; i++) {
                if (!Double.isFinite(member.given(i, nominalLogs(rows[i])).logDensity())) {
                    throw new Refusal(
                            Refusal.Code.INVALID_VALUE,
                            "A row lies too far from the model to compute with. Check the columns' units.");
                }
                results[i] = Vectors.unobserved(rows[i])
                        ? Vectors.filled(columns.size(), Double.NaN)
                        : function.apply(rows[i], member);
            }
            return results;
        });
    }
}
