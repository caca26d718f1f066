package org.truefactor.knime.plain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.truefactor.components.Pca;
import org.truefactor.data.TableOptions;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;

class NodeOptionsTest {
    @Test
    void anOptionThatIsNewerThanTheWorkflowKeepsItsDefault() {
        Settings later = NodeOptions.join(Learner.PCA.info().defaults(), List.of(Option.integer("later", 7, 0, 9, "")));
        Map<String, String> saved =
                Learner.PCA.info().defaults().with("components", "3").texts();
        assertThat(NodeOptions.load(later, saved).texts())
                .containsAllEntriesOf(saved)
                .containsEntry("later", "7");
    }

    @Test
    void onlyListedColumnsAreExemptFromTheIdentifierRule() {
        Settings node = Learner.PCA.info().defaults();
        assertThat(NodeOptions.own(Pca.defaults().settings(), node, true).get(TableOptions.KEEP_IDENTIFIERS))
                .isTrue();
        assertThat(NodeOptions.own(Pca.defaults().settings(), node, false).get(TableOptions.KEEP_IDENTIFIERS))
                .isFalse();
    }
}
