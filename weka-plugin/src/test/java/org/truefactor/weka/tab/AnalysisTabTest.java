package org.truefactor.weka.tab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AnalysisTabTest {
    @Test
    void theTabIsBuiltBeforeThereIsAnyData() {
        assertThat(new FactorAnalysisPanel().okToBeActive()).isFalse();
    }
}
