package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Moments;
import org.truefactor.formats.csv.NumberGrid;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Refusal;

class NumberGridTest {
    private static final double[][] MATRIX = {{1, 0.5, -0.4}, {0.5, 1, 0.3}, {-0.4, 0.3, 1}};

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",a,b,c\na,1,.5,-.4\nb,.5,1,.3\nc,-.4,.3,1\n",
                "Item,a,b,c,\na,1,.5,-.4,\nb,.5,1,.3,\nc,-.4,.3,1,\n",
                "a,b,c\n1,.5,-.4\n.5,1,.3\n-.4,.3,1\n",
                "a,b,c\na,1,.5,-.4\nb,.5,1,.3\nc,-.4,.3,1\n",
                "a,1\nb,.5,1\nc,-.4,.3,1\n",
                "a,b,c\n1\n.5,1\n-.4,.3,1\n",
                "a,b,c\n1,.5,-.4\n,1,.3\n,,1\n",
                "Table 2;;;\n;a;b;c\na;1;;\nb;0,5;1;\nc;-0,4;0,3;1\nNote. All are significant;;;\n",
                "Variable,1,2,3\na,-,,\nb,.5,-,\nc,-.4,.3,-\n",
                ",a,b,c\na,-,,\nb,.5,-,\nc,-.4,.3,-\n"
            })
    void aMatrixMayBeWholeOrATriangle(String text) {
        Moments moments = new Read().matrix(text);
        assertThat(moments.schema().names()).containsExactly("a", "b", "c");
        assertMatrix(moments);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1\n.5,1\n-.4,.3,1\n",
                ",7,4,9\n7,1,.5,-.4\n4,.5,1,.3\n9,-.4,.3,1\n",
                "7,4,9\n1,.5,-.4\n.5,1,.3\n-.4,.3,1\n"
            })
    void aMatrixNeedsNoWordsForNames(String text) {
        assertMatrix(new Read().matrix(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ",a,b/a,1,.5x/b,.5x,1|.5x",
                ",a,b/a,1,.5/b,.4,1|below the diagonal",
                ",a,b/b,.5,1/a,1,.5|another order",
                "a,b/1,2/3,4/5,6|square",
                ",a,b,c/a,1,.5,/b,.5,1,.2/c,,.2,1|missing"
            })
    void aFaultyMatrixIsRefused(String text, String words) {
        assertThatThrownBy(() -> new Read().matrix(text.replace('/', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {",a,b,c\na,1,.5,.4\nb,.5,1,.3\nc,.4,.3,1\n", "1\n.5,1\n.4,.3,1\n"})
    void aMatrixIsToldFromRows(String text) {
        try (DataFile matrix = new Read().open(text.getBytes(UTF_8));
                DataFile rows = new Read().open(text.replace("1", "-2").getBytes(UTF_8))) {
            assertThat(matrix.resemblesMatrix()).isTrue();
            assertThat(rows.resemblesMatrix()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",F1,F2\nx,,\ny,,.7\nz,.6,\nw,,\n",
                "Rotated Component Matrix\n,Component,\n,1,2\nx,,\ny,,.7\nz,.6,\nw,,\nExtraction Method: hidden\n",
                "Item;1;2\nx;;\ny;;0,7\nz;0,6\nw;;\n"
            })
    void loadingsKeepTheirBlanks(String text) {
        NumberGrid grid = new Read().loadings(text);
        assertThat(grid.rows()).containsExactly("x", "y", "z", "w");
        assertThat(grid.isHeaded()).isTrue();
        assertThat(Arrays.deepToString(grid.values())).isEqualTo("[[NaN, NaN], [NaN, 0.7], [0.6, NaN], [NaN, NaN]]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Variable,M,SD,1,2,3/1. a,4.9,1.2,-,,/2. b,6.1,1.1,.50***,-,/3. c,2.2,0.9,\u2212.40*,.30,-/Note. * p < .05,,,,,",
                "Variable,1.,2./1. a,,/2. b,.5**,/3. c,-.4,.3\u2020",
                ",,(1),(2),(3)/1,a,(.81),,/2,b,.5,(.77),/3,c,-.4,.3,(.90)",
                ",a,b,c/a,1,.5,-.4/b,.5,1,.3/c,-.4,.3,1/M,4.9,6.1,2.2/SD,1.2,1.1,0.9",
                ",a,b,c,Mean,Std. Deviation/a,-,.5*,-.4,4.9,1.2/b,,-,.3,6.1,1.1/c,,,-,2.2,0.9",
                ",CR,AVE,a,b,c/a,.9,.6,.77,,/b,.8,.7,.5,.84,/c,.8,.5,-.4,.3,.71",
                "Variable,M (SD),1,2/1. a,4.9 (1.2),,/2. b,6.1 (1.1),.5**,/,,\"[.4, .6]\",/3. c,2.2 (0.9),-.4,.3/,,\"[-.5, -.3]\",\"[.2, .4]\"",
                ",,a,b,c/a,Pearson Correlation,1,.5**,-.4/,Sig. (2-tailed),,.001,.002/,N,101,101,101/b,Pearson Correlation,.5**,1,.3/,Sig. (2-tailed),.001,,.01"
                        + "/,N,101,101,101/c,Pearson Correlation,-.4,.3,1/,Sig. (2-tailed),.002,.01,/,N,101,101,101"
            })
    void aMatrixMayBeAsJournalsPrintIt(String lines) {
        String text = lines.replace('/', '\n');
        assertThat(new Read().matrix(text).schema().names()).containsExactly("a", "b", "c");
        assertMatrix(new Read().matrix(text));
        try (DataFile file = new Read().open(text.getBytes(UTF_8))) {
            assertThat(file.resemblesMatrix()).isTrue();
        }
    }

    @Test
    void aTriangleMayLackItsDiagonalAndAVariableMayBeNamedN() {
        assertMatrix(new Read().matrix(",a,b\nb,.5,\nc,-.4,.3\n"));
        assertMatrix(new Read().matrix("   .5\n  -.4   .3\n"));
        assertMatrix(new Read().matrix(",1,2,3\nE,-,,\nSD,.5*,-,\nN,-.4,.3,-\n"));
    }

    @Test
    void loadingsMayBeBareNumbers() {
        NumberGrid grid = new Read().loadings(",.7\n.6,\n.5,.3\n");
        assertThat(grid.rows()).isEmpty();
        assertThat(Arrays.deepToString(grid.values())).isEqualTo("[[NaN, 0.7], [0.6, NaN], [0.5, 0.3]]");
    }

    /** The matrix is read as from 101 rows, and moments divide by n. */
    private static void assertMatrix(Moments moments) {
        for (int i = 0; i < MATRIX.length; i++) {
            assertThat(Vectors.scaled(moments.covariance()[i], 1.01)).containsExactly(MATRIX[i], within(1e-12));
        }
    }
}
