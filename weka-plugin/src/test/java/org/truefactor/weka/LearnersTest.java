package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.weka.WekaFixtures.arff;
import static org.truefactor.weka.WekaFixtures.assertClose;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.holzinger;
import static org.truefactor.weka.WekaFixtures.values;
import static org.truefactor.weka.WekaFixtures.with;
import static org.truefactor.weka.WekaFixtures.withGaps;
import static org.truefactor.weka.WekaFixtures.withoutClass;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.truefactor.model.Output;
import weka.attributeSelection.AttributeSelection;
import weka.attributeSelection.LatentDimensions;
import weka.attributeSelection.Ranker;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Evaluation;
import weka.classifiers.bayes.ClassDensity;
import weka.classifiers.meta.AttributeSelectedClassifier;
import weka.clusterers.AbstractClusterer;
import weka.clusterers.LatentMixture;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.filters.unsupervised.attribute.FactorAnalysis;

/** The classifier, the clusterer and the attribute transformer. */
class LearnersTest {
    /** One school's first three tests are moved far from the other's. */
    private static Instances apart() throws Exception {
        Instances data = holzinger();
        data.forEach(row -> IntStream.range(0, 3).forEach(j -> row.setValue(j, row.value(j) + 12 * row.classValue())));
        return withGaps(data);
    }

    @Test
    void theClassifierSeparatesPlantedClassesAndKeepsItsReportWhenSaved() throws Exception {
        Instances data = apart();
        ClassDensity classifier = with(new ClassDensity(), "-components 2");
        Evaluation evaluation = new Evaluation(data);
        evaluation.crossValidateModel(classifier, data, 3, new Random(1));
        assertThat(evaluation.incorrect()).isZero();

        classifier.buildClassifier(data);
        double[][] batch = classifier.distributionsForInstances(data);
        Instance row = data.get(7);
        data.delete();
        ClassDensity saved = (ClassDensity) AbstractClassifier.makeCopy(classifier);
        assertThat(saved.toString()).isEqualTo(classifier.toString()).contains("Pasteur", "301");
        assertThat(saved.distributionForInstance(row)).containsExactly(batch[7], within(1e-12));
        assertThat(saved.distributionForInstance(new DenseInstance(10)))
                .containsExactly(new double[] {156 / 301.0, 145 / 301.0}, within(1e-12));
    }

    @Test
    void aClassWithoutRowsKeepsItsPlaceInTheDistribution() throws Exception {
        Instances data = arff(
                "@relation r\n@attribute c {unseen,low,high}\n@attribute x numeric\n@data\nlow,1.5\nlow,2\nlow,1\nhigh,20\nhigh,22\nhigh,21\n");
        data.setClassIndex(0);
        ClassDensity classifier = new ClassDensity();
        classifier.buildClassifier(data);
        assertThat(classifier.distributionForInstance(data.get(4)))
                .containsExactly(new double[] {0, 0, 1}, within(1e-6));
    }

    @Test
    void theClustererFindsPlantedClustersAndItsDensityIsTheModels() throws Exception {
        Instances labelled = apart();
        Instances data = withoutClass(labelled);
        LatentMixture clusterer = with(new LatentMixture(), "-components 2 -starts 3");
        clusterer.setNumClusters(2);
        clusterer.buildClusterer(data);
        LatentMixture saved = (LatentMixture) AbstractClusterer.makeCopy(clusterer);
        int first = saved.clusterInstance(data.get(0));
        for (int i = 0; i < data.size(); i++) {
            assertThat(saved.clusterInstance(data.get(i)) == first)
                    .isEqualTo(labelled.get(i).classValue() == 0);
            assertThat(saved.logDensityForInstance(data.get(i)))
                    .isCloseTo(
                            clusterer.model()
                                    .apply(Output.LOG_DENSITY, data.get(i).toDoubleArray())[0],
                            within(1e-9));
        }
        assertThat(saved.distributionForInstance(new DenseInstance(9)))
                .containsExactly(saved.clusterPriors(), within(1e-12));
        assertThat(saved.toString())
                .contains("TrueFactor", "Cluster0", "Cluster1")
                .doesNotContain("Cluster2");
    }

    /** The shares of variance are those of factanal(x, 3), rotated by varimax(eps = 1e-15), in R 4.5.3. */
    @Test
    void theTransformerRanksFactorsByTheirShareOfVariance() throws Exception {
        AttributeSelection selection = new AttributeSelection();
        selection.setEvaluator(with(
                new LatentDimensions(),
                "-method \"" + FactorAnalysis.class.getName() + " -factors 3 -rotation varimax\""));
        selection.setSearch(new Ranker());
        selection.SelectAttributes(holzinger());
        assertClose(
                selection.rankedAttributes(), new double[][] {{0, 0.24262788}, {1, 0.14922552}, {2, 0.14755446}}, 1e-6);
        assertThat(selection.toResultsString())
                .containsIgnoringCase("chi-square")
                .contains("being the class: school");
        assertClose(
                values(selection.reduceDimensionality(holzinger())),
                values(filter(new FactorAnalysis(), "-factors 3 -rotation varimax", holzinger())),
                1e-12);
    }

    @Test
    void theTransformerFeedsAClassifierWhoseClassComesFirst() throws Exception {
        Instances data = filter(new weka.filters.unsupervised.attribute.Reorder(), "-R last,1-9", apart());
        AttributeSelectedClassifier classifier = new AttributeSelectedClassifier();
        classifier.setEvaluator(
                with(new LatentDimensions(), "-method \"" + FactorAnalysis.class.getName() + " -factors 3\""));
        classifier.setSearch(new Ranker());
        classifier.buildClassifier(data);
        Evaluation evaluation = new Evaluation(data);
        evaluation.evaluateModel(AbstractClassifier.makeCopy(classifier), data);
        assertThat(evaluation.pctCorrect()).isGreaterThan(98);
    }
}
