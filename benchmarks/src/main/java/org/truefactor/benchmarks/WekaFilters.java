package org.truefactor.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instances;
import weka.core.OptionHandler;
import weka.core.SparseInstance;
import weka.core.Utils;
import weka.filters.Filter;

/** Times a filter's fit and transform. The objective is the variance of its output. */
final class WekaFilters {
    private WekaFilters() {}

    static Timing time(Case job, double[][] values, boolean ours) {
        Instances data = instances(job.workload().schema(), values, false);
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

    static Instances instances(Schema schema, double[][] values, boolean sparse) {
        ArrayList<Attribute> attributes = new ArrayList<>();
        for (Column column : schema.columns()) {
            attributes.add(
                    column.hasLevels() ? new Attribute(column.name(), column.levels()) : new Attribute(column.name()));
        }
        Instances data = new Instances("workload", attributes, values.length);
        Arrays.stream(values).forEach(row -> data.add(sparse ? new SparseInstance(1, row) : new DenseInstance(1, row)));
        return data;
    }

    /** Makes a scheme from its class name and options. */
    static <T extends OptionHandler> T scheme(Class<T> kind, String command) throws Exception {
        String[] words = Utils.splitOptions(command);
        T scheme = Class.forName(words[0]).asSubclass(kind).getConstructor().newInstance();
        scheme.setOptions(Arrays.copyOfRange(words, 1, words.length));
        return scheme;
    }

    static Instances filter(String command, Instances data) {
        try {
            Filter filter = scheme(Filter.class, "weka.filters.unsupervised.attribute." + command);
            filter.setInputFormat(data);
            return Filter.useFilter(data, filter);
        } catch (Exception e) {
            throw new IllegalStateException(command, e);
        }
    }
}
