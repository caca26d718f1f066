package org.truefactor.mixture;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.run.Refusal;

/** What a mixture or classifier computes for a row. */
final class MixtureOutputs {
    private final Schema variables;
    private final GaussianMixture mixture;
    private final double[][] noiseSds;

    /** Columns with one density in every part, as constant ones have. Set to their mean, they cannot drown Bayes' rule in rounding. */
    private final int[] uninformative;

    MixtureOutputs(Schema variables, GaussianMixture mixture) {
        this.variables = variables;
        this.mixture = mixture;
        List<LinearGaussian> parts = mixture.parts();
        noiseSds = parts.stream().map(LinearGaussian::noiseSd).toArray(double[][]::new);
        double[][] means = parts.stream().map(LinearGaussian::mean).toArray(double[][]::new);
        List<double[][]> loadings = parts.stream().map(LinearGaussian::loadings).toList();
        uninformative = variables.where(j -> IntStream.range(0, means.length)
                .allMatch(g -> means[g][j] == means[0][j]
                        && noiseSds[g][j] == noiseSds[0][j]
                        && Vectors.maxAbs(loadings.get(g)[j]) == 0));
    }

    Transform membership(List<Column> columns) {
        return each(
                columns,
                uninformative,
                (row, member) -> Vectors.concat(new double[] {member.likeliest()}, member.probabilities()));
    }

    /** Scores are padded with zeros to k. */
    Transform transform(Output output, int k) {
        return switch (output) {
            case SCORES ->
                each(
                        GaussianOutputs.components(k),
                        uninformative,
                        (row, member) ->
                                Arrays.copyOf(member.within(member.likeliest()).scores(), k));
            case RECONSTRUCTION ->
                each(
                        variables.columns(),
                        uninformative,
                        (row, member) -> GaussianOutputs.onLevels(variables, expected(member, member.likeliest())));
            case IMPUTATION ->
                each(
                        variables.columns(),
                        uninformative,
                        (row, member) -> GaussianOutputs.filled(variables, row, () -> expected(member)));
            case IMPUTATION_ERRORS -> imputationErrors();
            default ->
                each(List.of(Column.numeric("LogDensity")), new int[0], (row, member) ->
                        new double[] {member.logDensity()});
        };
    }

    /** By the law of total variance: the parts' own variances, and the spread of their means. */
    private Transform imputationErrors() {
        return each(GaussianOutputs.suffixed(variables.columns(), "_sd"), uninformative, (row, member) -> {
            double[] errors = new double[row.length];
            int[] gaps = Vectors.gaps(row);
            double[] overall = gaps.length > 0 ? expected(member) : errors;
            for (int g = 0; gaps.length > 0 && g < noiseSds.length; g++) {
                double[] within = expected(member, g);
                double root = Math.sqrt(member.probabilities()[g]);
                for (int j : gaps) {
                    double own = noiseSds[g][j] * member.within(g).predictiveSd(j);
                    errors[j] = Math.hypot(errors[j], root * Math.hypot(own, within[j] - overall[j]));
                }
            }
            return errors;
        });
    }

    private double[] expected(GaussianMixture.Membership member, int part) {
        return mixture.parts().get(part).expected(member.within(part).mean());
    }

    /** Summed as offsets from the likeliest part, so that a constant column comes out exact. */
    private double[] expected(GaussianMixture.Membership member) {
        double[] likeliest = expected(member, member.likeliest());
        double[] expected = likeliest.clone();
        for (int g = 0; g < noiseSds.length; g++) {
            Vectors.addScaled(expected, member.probabilities()[g], Vectors.minus(expected(member, g), likeliest));
        }
        return expected;
    }

    private Transform each(
            List<Column> columns, int[] ignored, BiFunction<double[], GaussianMixture.Membership, double[]> function) {
        return new Transform(columns, rows -> {
  double[][] used = ignored.length == 0 ? rows : Matrices.copy(rows);
  for (int j : ignored) {
     double mean = mixture.parts().get(0).mean()[j];
     Arrays.stream(used).forEach(row -> row[j] = mean);
  }
  GaussianMixture.Membership member = mixture.membership(used, used.length);
  double[][] results = new double[rows.length][];
  for (int i = 0; i < rows.length; i++) {
     if (!Double.isFinite(member.given(i).logDensity())) {
        throw new Refusal(Refusal.Code.INVALID_VALUE, "A row lies too far from the model to compute with. Check the columns' units.");
     }
     results[i] = Vectors.unobserved(rows[i]) ? Vectors.filled(columns.size(), Double.NaN) : function.apply(rows[i], member);
  }
  return results;
 });
    }
}
