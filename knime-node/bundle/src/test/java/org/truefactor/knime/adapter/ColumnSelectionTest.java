package org.truefactor.knime.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.truefactor.data.ColumnChoice;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;

class ColumnSelectionTest {
    private final MemoryTable table = MemoryTable.planted(2);

    @Test
    void onlyEnforcedColumnsAreNamed() {
        Settings node = Learner.PCA.info().defaults();
        ColumnChoice listed = new ColumnSelection(List.of("b", "d"), true).choice(table, node.with("weight", "f"));
        assertThat(listed)
                .isEqualTo(ColumnChoice.all(table)
                        .withOffered(List.of(1, 3))
                        .withNamed(List.of(1, 3))
                        .withWeight(5));
        assertThat(new ColumnSelection(table.names(), false).choice(table, node))
                .isEqualTo(ColumnChoice.all(table));
    }

    @Test
    void aLostColumnIsRefusedBeforeAnyRowIsRead() {
        for (String option : List.of("weight", "class")) {
            Settings node = Learner.CLASSIFIER.info().defaults().with(option, "gone");
            assertThatThrownBy(() ->
                            new ColumnSelection(table.names(), false).choice(new TableHeader(table.columns()), node))
                    .isInstanceOfSatisfying(
                            Refusal.class,
                            refusal -> assertThat(refusal.option()).contains(option));
        }
    }
}
