package org.truefactor.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.data.Column;
import org.truefactor.data.Moments;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;

class ModelSyntaxTest {
    @Test
    void readsWhatLavaansUsersWrite() {
        ModelSyntax model = ModelSyntax.parse(
                "\uFEFF# scales\r\ng =~ a + b\r\na =~ NA*x1 + l1*x1 +  # first\r\n\r\n  l2*x2\n + -.5 * `How ``old``?`; b=~x.3+gr\u00f6\u00dfe\nx1 + x2 ~~ 0*x.3\nl1 == l2");
        assertThat(model.factors()).containsExactly("a", "b", "g");
        assertThat(model.items()).containsExactly("x1", "x2", "How `old`?", "x.3", "gr\u00f6\u00dfe");
        assertThat(model.text())
                .isEqualTo(
                        "g =~ a + b\na =~ NA*x1 + l1*x1 + l1*x2 + -0.5*`How ``old``?`\nb =~ x.3 + gr\u00f6\u00dfe\nx1 ~~ 0*x.3\nx2 ~~ 0*x.3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "f =~ a + b + # column 13: expected a name",
                "f = a + b # column 3: expected =~",
                "f =~ a b # column 8: expected a +",
                "f =~ item-1 # backticks",
                "f =~ 1a + b # starts with a digit",
                "f =~ a + b + a # f =~ a is given twice",
                "f =~ a + b; a ~~ b; b ~~ a # given twice",
                "f =~ a; g =~ b; f ~ g # a regression",
                "f =~ c(1,2)*a # c() is not supported",
                "f =~ a + b; a ~ 1 # 'partial'",
                "f =~ g + a; g =~ f + b # measures itself",
                "f =~ a + b; f ~~ a # only one of the two is a factor",
                "f =~ x*a + b; x == y # y, which labels no parameter"
            })
    void refusesAndNamesThePlace(String text, String words) {
        assertThatThrownBy(() -> ModelSyntax.parse(text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
    }

    /** Damaged models are refused or read; what is read survives being written, and being fitted. */
    @Test
    void fuzzedTextIsReadOrRefused() {
        String[] pieces = {
            "f",
            "g",
            "x1",
            "x2",
            "x7",
            "`x3`",
            "``",
            "`",
            "=~",
            "~~",
            "~",
            "|",
            "==",
            "+",
            "*",
            ";",
            ",",
            "\n",
            "\r",
            " ",
            "#",
            "NA*",
            "a*",
            "0*",
            "1*",
            "-2.5e3*",
            "1e999*",
            "1",
            ".",
            "(",
            "\u00a0",
            "\ud83d",
            "\0",
            "; x1 ~~ x4",
            "; f ~~ 2*f",
            "; h =~ f + g",
            "; h =~ x9",
            " + x8"
        };
        Moments moments = Moments.of(Examples.holzinger().table());
        Random random = new Random(1);
        int read = 0;
        for (int trial = 0; trial < Integer.getInteger("awkward", 4000); trial++) {
            StringBuilder text = new StringBuilder("f =~ x1 + x2 + x3\ng =~ x4 + x5 + x6");
            for (int edit = random.nextInt(4); edit >= 0; edit--) {
                int at = random.nextInt(3) == 0 ? text.length() : random.nextInt(text.length());
                text.replace(
                        at, Math.min(text.length(), at + random.nextInt(3) / 2), pieces[random.nextInt(pieces.length)]);
            }
            try {
                ModelSyntax model = ModelSyntax.parse(text.toString());
                assertThat(ModelSyntax.parse(model.text()).statements())
                        .as("%s", text)
                        .containsExactlyInAnyOrderElementsOf(model.statements());
                if (++read % 5 == 0) {
                    assertThat(ConfirmatoryAnalysis.of(text.toString())
                                    .analyse(moments)
                                    .report()
                                    .findings())
                            .as("%s", text)
                            .isNotEmpty();
                }
            } catch (Refusal refusal) {
                assertThat(refusal.option()).as("%s", text).isPresent();
            }
        }
        assertThat(read).isGreaterThan(200);
    }

    @Test
    void longTextNeedsNoDeepStack() {
        assertThat(ModelSyntax.parse("f =~ `" + "a``".repeat(100_000) + "`" + " \n#\n".repeat(100_000))
                        .items())
                .hasSize(1);
    }

    @Test
    void theGridKeepsWhatItCannotShow() {
        ItemGrid grid =
                ItemGrid.of("a =~ l*x1 + l*x2; b =~ x3; g =~ a + b; x1 ~~ x3", List.of("x1", "x2", "x3", "item 4"));
        assertThat(grid.factors()).containsExactly("a", "b");
        assertThat(grid.with("item 4", "a", true).renamed("a", "my scale").text())
                .isEqualTo("`my scale` =~ l*x1 + l*x2 + `item 4`\nb =~ x3\ng =~ `my scale` + b\nx1 ~~ x3");
        assertThat(grid.with("x3", "b", false).text()).isEqualTo("a =~ l*x1 + l*x2\ng =~ a");
        assertThat(grid.with("x3", "b", false).factors()).containsExactly("a", "b");
        assertThat(grid.withoutFactor("a").withoutFactor("b").text()).isEmpty();
        assertThatThrownBy(() -> grid.renamed("a", "x2")).isInstanceOf(Refusal.class);
    }

    @Test
    void proposesSimpleStructureOrABifactorModel() {
        List<String> items = Schema.of(Column.numbered("x", 7)).names();
        double[][] simple = {{.7, 0, 0}, {-.6, .4, 0}, {.5, 0, 0}, {0, .7, 0}, {0, .6, 0}, {.2, .2, 0}, {0, 0, .9}};
        assertThat(ModelSyntax.proposedBy(new Loadings(
                        items, List.of("a", "x1", "c"), simple, Matrices.identity(3), Vectors.filled(7, 1))))
                .isEqualTo("a =~ x1 + x2 + x3\nx1_ =~ x4 + x5");
        double[][] general = Matrices.of(7, 3, (j, f) -> f == 0 ? 0.6 : f == 1 + j / 3 ? 0.4 : 0);
        assertThat(ModelSyntax.proposedBy(new Loadings(
                        items, List.of("g", "a", "b"), general, Matrices.identity(3), Vectors.filled(7, 1))))
                .endsWith("a =~ x1 + x2 + x3\nb =~ x4 + x5 + x6\ng ~~ 0*a + 0*b\na ~~ 0*b");
    }
}
