package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.statistics.Replication;
import org.truefactor.testing.Examples;

class ReplicationTest {
    /** The first rows are one school's, and the rest the other's. */
    private static Table schools(int first) {
        Rows tests = Examples.holzinger();
        List<Column> columns = new ArrayList<>(tests.schema().columns());
        columns.add(Column.nominal("school", List.of("Pasteur", "Grant-White")));
        return Table.of(
                Schema.of(columns),
                Matrices.of(tests.count(), 10, (i, j) -> j < 9 ? tests.values()[i][j] : i < first ? 0 : 1));
    }

    @Test
    void congruenceBetweenGroupsAgreesWithPsych() {
        Replication found =
                fa("factors", "3", "group", "school").analyse(schools(156)).replication();
        assertThat(found.groups()).extracting(Replication.Group::rows).containsExactly(156.0, 145.0);
        assertClose(Arrays.stream(found.least()).sorted().toArray(), vector("schools.congruence"), 1e-5);
    }

    @Test
    void groupTooSmallIsRefusedByName() {
        assertThatThrownBy(() -> fa("factors", "3", "group", "school").fit(schools(8)))
                .hasMessageContaining("\"Pasteur\" has 8 rows");
    }

    @Test
    void plantedFactorsReplicateInHalvesAndASpareOneDoesNot() {
        Table table = Examples.table(Examples.planted(1000, 18, 2, 0.7, 0.2, 3));
        assertThat(Arrays.stream(fa("factors", "2").analyse(table).replication().least()))
                .allMatch(value -> value > 0.98);
        assertThat(fa("factors", "3").analyse(table).report().findings())
                .anyMatch(finding -> finding.startsWith("The loadings of Factor3 do not replicate"));
    }

    @Test
    void countedRowsAreSplitAsIndividuals() {
        double[][] rows = Examples.planted(40, 6, 1, 0.8, 0, 1);
        Table table = Table.of(Examples.table(rows).schema(), rows, Vectors.filled(40, 9));
        Replication found =
                fa("factors", "1", "weight-type", "frequency").analyse(table).replication();
        assertThat(found.groups().stream().mapToDouble(Replication.Group::rows).sum())
                .isEqualTo(360);
        assertThat(found.groups()).allMatch(half -> half.rows() % 9 != 0);
    }
}
