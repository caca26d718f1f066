package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.weka.WekaFixtures.arff;
import static org.truefactor.weka.WekaFixtures.assertClose;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.holzinger;
import static org.truefactor.weka.WekaFixtures.items;
import static org.truefactor.weka.WekaFixtures.names;
import static org.truefactor.weka.WekaFixtures.values;
import static org.truefactor.weka.WekaFixtures.withGaps;
import static org.truefactor.weka.WekaFixtures.withoutClass;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weka.classifiers.Evaluation;
import weka.classifiers.functions.Logistic;
import weka.classifiers.meta.FilteredClassifier;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;
import weka.core.Utils;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.ConfirmatoryFactorAnalysis;
import weka.filters.unsupervised.attribute.FactorAnalysis;
import weka.filters.unsupervised.attribute.PrincipalComponentAnalysis;
import weka.filters.unsupervised.attribute.PrincipalComponents;

class FilterTest {
    private static final String METHODS = "org.truefactor.weka.WekaFixtures#methodFilters";

    /** R 4.5.3, factanal(x, 3, scores = "regression"). R standardises with n - 1 and ML with n, which is 0.17% apart. */
    @Test
    void factorScoresAreRs() throws Exception {
        Instances scores = filter(new FactorAnalysis(), "-factors 3 -rotation varimax", items());
        assertThat(names(scores)).containsExactly("Factor1", "Factor2", "Factor3");
        double[][] rows = values(scores);
        assertClose(
                new double[][] {rows[0], rows[1], rows[300]},
                new double[][] {
                    {0.0824703, -0.7258740, -0.0015778},
                    {-1.2127359, 0.5161904, 0.8228817},
                    {0.7773567, 0.0703629, 0.4533678}
                },
                3e-3);
    }

    /** lavaan 0.7.2, lavPredict(cfa(model, std.lv = TRUE)). */
    @Test
    void confirmatoryScoresAreLavaans() throws Exception {
        Instances scores = filter(
                new ConfirmatoryFactorAnalysis(),
                "-model \"visual =~ x1 + x2 + x3; verbal =~ x4 + x5 + x6\"",
                holzinger());

        assertThat(names(scores)).containsExactly("visual", "verbal", "x7", "x8", "x9", "school");
        assertThat(Arrays.copyOf(values(scores)[0], 2))
                .containsExactly(new double[] {-0.982161, -0.154110}, within(1e-4));
    }

    @Test
    void aConfirmatoryModelMayNotNameTheClass() throws Exception {
        Instances data = items();
        data.setClassIndex(8);

        assertThatThrownBy(() -> filter(new ConfirmatoryFactorAnalysis(), "-model speed=~x7+x8+x9", data))
                .hasMessageContainingAll("x9", "ignoreClass");
    }

    /** R 4.5.3, prcomp(x, scale. = TRUE), with each eigenvector's sum made positive. */
    @Test
    void componentScoresAreRs() throws Exception {
        Instances scores = filter(new PrincipalComponentAnalysis(), "-components 3", items());
        assertThat(names(scores)).containsExactly("Component1", "Component2", "Component3");
        assertClose(
                new double[][] {values(scores)[0], values(scores)[300]},
                new double[][] {{-0.573522981, -0.174471551, -0.197285566}, {1.376943256, -0.130519933, -0.452243988}},
                1e-8);
    }

    /** The manual's table of equivalent options. The sign of a component is arbitrary. */
    @ParameterizedTest
    @CsvSource({"'', ''", "-R 0.7, -variance 0.7", "-M 2, -components 2", "-C, -no-standardize"})
    void componentsAreThoseOfWekasOwnFilter(String theirs, String ours) throws Exception {
        double[][] expected = values(filter(new PrincipalComponents(), theirs, holzinger()));
        double[][] scores = values(filter(new PrincipalComponentAnalysis(), ours, holzinger()));
        Stream.of(expected, scores).flatMap(Arrays::stream).forEach(row -> Arrays.setAll(row, j -> Math.abs(row[j])));

        assertClose(scores, expected, 1e-8);
    }

    @Test
    void scoresStandWhereTheItemsStoodOrBeforeTheClass() throws Exception {
        Instances replaced = filter(new FactorAnalysis(), "-factors 1 -R 4-6", holzinger());
        assertThat(names(replaced)).containsExactly("x1", "x2", "x3", "Factor1", "x7", "x8", "x9", "school");
        assertThat(replaced.classAttribute().name()).isEqualTo("school");
        Instances appended = filter(new FactorAnalysis(), "-factors 1 -R 4-8 -V -append", replaced);
        assertThat(names(appended))
                .containsExactly("x1", "x2", "x3", "Factor1", "x7", "x8", "x9", "Factor1_2", "school");
        assertThat(appended.classIndex()).isEqualTo(8);
    }

    @Test
    void theClassIsLeftOutAndNamedUnlessAskedFor() throws Exception {
        Instances data = items();
        data.setClassIndex(8);
        FactorAnalysis filter = new FactorAnalysis();
        Instances scores = filter(filter, "-factors 2", data);
        assertThat(scores.relationName()).contains("class x9 left out");
        assertThat(filter.diagnostics())
                .anyMatch(found -> found.warning() && found.message().contains("being the class: x9"));
        assertThat(values(withoutClass(scores)))
                .isDeepEqualTo(values(filter(new FactorAnalysis(), "-factors 2", withoutClass(data))));

        Instances all = filter(filter, "-factors 2 -unset-class-temporarily", data);
        assertThat(values(all)).isDeepEqualTo(values(filter(new FactorAnalysis(), "-factors 2", items())));
        assertThat(all.classIndex()).isNegative();
    }

    @ParameterizedTest
    @MethodSource(METHODS)
    void laterRowsGetTheFirstBatchsModelEvenWithGaps(MethodFilter filter) throws Exception {
        Instances data = withGaps(holzinger());
        double[][] first =
                values(filter(filter, filter instanceof FactorAnalysis ? "-factors 2" : "-components 2", data));
        assertThat(Arrays.stream(first).flatMapToDouble(Arrays::stream)).allMatch(Double::isFinite);
        Filter copy = Filter.makeCopy(filter);
        for (int i : new int[] {7, 8}) {
            Instance row = (Instance) data.get(i).copy();
            row.setClassMissing();
            assertThat(copy.input(row)).isTrue();
            copy.batchFinished();
            assertThat(Arrays.copyOf(copy.output().toDoubleArray(), 2))
                    .containsExactly(Arrays.copyOf(first[i], 2), within(1e-9));
        }
        Instance empty = new DenseInstance(10);
        empty.setDataset(data);
        copy.input(empty);
        assertThat(copy.output().isMissing(0)).isTrue();
    }

    @Test
    void optionsChangedAfterTheFirstBatchDoNotReachLaterOnes() throws Exception {
        FactorAnalysis filter = new FactorAnalysis();
        Instances first = filter(filter, "-factors 2", items());
        filter.setAppend(true);
        assertThat(values(Filter.useFilter(items(), Filter.makeCopy(filter)))).isDeepEqualTo(values(first));
    }

    @Test
    void anAttributeCanWeightTheInstances() throws Exception {
        Instances weighted = items();
        Instances column = items();
        column.insertAttributeAt(new Attribute("count"), 9);
        for (int i = 0; i < column.size(); i++) {
            weighted.get(i).setWeight(1 + i % 3);
            column.get(i).setValue(9, 1 + i % 3);
        }
        Instances scores = filter(new FactorAnalysis(), "-factors 2 -weight count", column);
        scores.deleteAttributeAt(scores.attribute("count").index());

        assertClose(values(scores), values(filter(new FactorAnalysis(), "-factors 2", weighted)), 1e-9);
    }

    @Test
    void aWeightOfTwoIsARepeatedRowAndIsKept() throws Exception {
        Instances weighted = items();
        Instances repeated = items();
        for (int i = 0; i < 100; i++) {
            weighted.get(i).setWeight(2);
            repeated.add(repeated.get(i));
        }
        Instances scores = filter(new PrincipalComponentAnalysis(), "", weighted);
        assertClose(
                values(scores),
                Arrays.copyOf(values(filter(new PrincipalComponentAnalysis(), "", repeated)), 301),
                1e-9);
        assertThat(scores.sumOfWeights()).isEqualTo(401);
    }

    @Test
    void stringsDatesRelationsAndSparseRowsPassThroughInEveryBatch() throws Exception {
        String header = """
                @relation mixed
                @attribute note string
                @attribute a numeric
                @attribute day date yyyy-MM-dd
                @attribute b numeric
                @attribute bag relational
                @attribute word string
                @end bag
                @data
                """;
        PrincipalComponentAnalysis filter = new PrincipalComponentAnalysis();
        Instances first = filter(filter, "-components 1", arff(header + """
                =1+1,1.5,2020-01-02,2,"one\\ntwo"
                满意度,3,2020-01-03,1,"three"
                {0 sparse,2 2020-01-04,3 7,4 "four"}
                """));
        Instances later = Filter.useFilter(arff(header + "{0 new,2 2021-05-06,3 7,4 \"five\"}\n"), filter);
        assertThat(names(first)).containsExactly("note", "Component1", "day", "bag");
        assertThat(first.stream().map(row -> row.stringValue(0) + " " + row.stringValue(2) + " " + row.stringValue(3)))
                .containsExactly("=1+1 2020-01-02 one\ntwo", "满意度 2020-01-03 three", "sparse 2020-01-04 four");
        Instance row = later.get(0);
        assertThat(row).isInstanceOf(SparseInstance.class);
        assertThat(List.of(row.stringValue(0), row.stringValue(2), row.stringValue(3)))
                .containsExactly("new", "2021-05-06", "five");
        assertThat(row.value(1)).isEqualTo(first.get(2).value(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-append", "-R 2-8", "-output reconstruction"})
    void sparseInstancesGiveTheDenseResultAndStaySparse(String options) throws Exception {
        Instances dense = holzinger();
        dense.forEach(
                row -> IntStream.range(0, 9).filter(j -> row.value(j) < 4.5).forEach(j -> row.setValue(j, 0)));
        Instances sparse = new Instances(dense, 0);
        dense.forEach(row -> sparse.add(new SparseInstance(row)));

        Instances result = filter(new PrincipalComponentAnalysis(), "-components 2 " + options, sparse);

        assertClose(
                values(result),
                values(filter(new PrincipalComponentAnalysis(), "-components 2 " + options, dense)),
                1e-9);
        assertThat(result)
                .allMatch(row -> row instanceof SparseInstance
                        && IntStream.range(0, row.numValues()).noneMatch(c -> row.valueSparse(c) == 0));
    }

    @Test
    void anIdentifierPassesThroughUnlessItIsChosenByItself() throws Exception {
        Instances data = items();
        data.insertAttributeAt(new Attribute("id"), 0);
        IntStream.range(0, data.size()).forEach(i -> data.get(i).setValue(0, i));
        assertThat(names(filter(new PrincipalComponentAnalysis(), "-components 1", data)))
                .containsExactly("id", "Component1");
        assertThat(names(filter(new PrincipalComponentAnalysis(), "-components 1 -R 1,2,3", data)))
                .startsWith("Component1", "x3");
    }

    @Test
    void withoutAFactorTheClassifierGetsTheAttributesAsTheyWere() throws Exception {
        Instances noise = holzinger();
        Random random = new Random(3);
        noise.forEach(row -> IntStream.range(0, 9).forEach(j -> row.setValue(j, random.nextGaussian())));
        FilteredClassifier filtered = new FilteredClassifier();
        filtered.setFilter(new FactorAnalysis());
        filtered.setClassifier(new Logistic());
        filtered.buildClassifier(noise);
        Logistic plain = new Logistic();
        plain.buildClassifier(noise);
        assertThat(filtered.toString()).contains("warning: no-scores");
        assertThat(new Evaluation(noise).evaluateModel(filtered, noise))
                .isEqualTo(new Evaluation(noise).evaluateModel(plain, noise));
    }

    @Test
    void namesAndSignsReachTheScores() throws Exception {
        Instances plain = filter(new FactorAnalysis(), "-factors 2", items());
        Instances named = filter(new FactorAnalysis(), "-factors 2 -names Verbal,Other -flip 2", items());

        assertThat(names(named)).containsExactly("Verbal", "Other");
        assertThat(values(named)[0])
                .containsExactly(new double[] {values(plain)[0][0], -values(plain)[0][1]}, within(1e-12));
    }

    @Test
    void aTargetIsATableOrAFile(@TempDir Path folder) throws Exception {
        String table = "item,visual,verbal;x1,,0;x2,,0;x3,,0;x4,0,;x5,0,;x6,0,";
        Path file = Files.writeString(folder.resolve("target.csv"), table.replace(';', '\n'));
        String options = "-R 1-6 -rotation target ";

        Instances scores = filter(
                new FactorAnalysis(), options + Utils.joinOptions(new String[] {"-target", file.toString()}), items());

        assertThat(names(scores)).startsWith("visual", "verbal");
        assertClose(values(scores), values(filter(new FactorAnalysis(), options + "-target " + table, items())), 1e-12);
    }

    @Test
    void anotherOutputCanBeChosen() throws Exception {
        assertThat(names(filter(new FactorAnalysis(), "-factors 3 -output log-density", holzinger())))
                .containsExactly("LogDensity", "school");
        Instances rebuilt =
                filter(new PrincipalComponentAnalysis(), "-components 9 -output reconstruction", holzinger());
        assertThat(rebuilt.equalHeadersMsg(holzinger())).isNull();
        assertClose(values(rebuilt), values(holzinger()), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({
        "-R 3-40, 3-40",
        "-R 0.95, -variance",
        "-R x1, positions from 1 to 10",
        "-R last, being the class: school",
        "-factors 3 -output membership, cannot give membership"
    })
    void refusalsNameTheCause(String options, String words) {
        assertThatThrownBy(() -> filter(new FactorAnalysis(), options, holzinger()))
                .hasMessageContaining(words);
    }

    @Test
    void anInterruptedFitEndsAsWekasStopExpects() throws Exception {
        FactorAnalysis filter = new FactorAnalysis();
        Instances data = items();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> ((ModelFilter) filter).determineOutputFormat(data))
                    .isInstanceOf(InterruptedException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
