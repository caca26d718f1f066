package org.truefactor.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instances;
import weka.core.Utils;
import weka.filters.Filter;

/** Times a filter's fit and transform. The objective is the variance of its output. */
final class WekaFilters {
    private WekaFilters() {}

    static Timing time(Case job, double[][] values, boolean ours) {
        ArrayList<Attribute> attributes = new ArrayList<>(
                job.workload().schema().names().stream().map(Attribute::new).toList());
        Instances data = new Instances("workload", attributes, values.length);
        Arrays.stream(values).forEach(row -> data.add(new DenseInstance(1, row)));
        String command =
                switch (job.task()) {
                    case WEKA_PCA_DEFAULT -> ours ? "PrincipalComponentAnalysis" : "PrincipalComponents";
                    case WEKA_PCA ->
                        (ours ? "PrincipalComponentAnalysis -components " : "PrincipalComponents -M ") + job.k();
                    default -> (ours ? "FactorAnalysis -factors " : "PrincipalComponents -M ") + job.k();
                };
        return Timing.warm(
                () -> filter(command, data),
                out -> IntStream.range(0, out.numAttributes())
                        .mapToDouble(out::variance)
                        .sum());
    }

    private static Instances filter(String command, Instances data) {
        try {
            String[] words = Utils.splitOptions(command);
            Filter filter = Class.forName("weka.filters.unsupervised.attribute." + words[0])
                    .asSubclass(Filter.class)
                    .getConstructor()
                    .newInstance();
            filter.setOptions(Arrays.copyOfRange(words, 1, words.length));
            filter.setInputFormat(data);
            return Filter.useFilter(data, filter);
        } catch (Exception e) {
            throw new IllegalStateException(command, e);
        }
    }
}
