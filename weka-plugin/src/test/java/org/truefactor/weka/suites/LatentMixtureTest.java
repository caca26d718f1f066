package org.truefactor.weka.suites;

import weka.clusterers.AbstractClustererTest;
import weka.clusterers.Clusterer;
import weka.clusterers.LatentMixture;

public class LatentMixtureTest extends AbstractClustererTest {
    public LatentMixtureTest(String name) {
        super(name);
    }

    /** The suite fits hundreds of times, so the search is kept short. */
    @Override
    public Clusterer getClusterer() {
        LatentMixture mixture = new LatentMixture();
        mixture.setMaxClusters(2);
        mixture.setStarts(2);
        return mixture;
    }

    /** The suite skips whatever it finds that a scheme cannot do. */
    public void testTheSuiteHasSomethingToCheck() {
        assertTrue(m_NumericPredictors);
        assertTrue(m_handleMissingPredictors);
    }
}
