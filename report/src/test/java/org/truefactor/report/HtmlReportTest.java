package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaModel;
import org.truefactor.data.Table;
import org.truefactor.result.Analysis;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;

class HtmlReportTest {
    @TempDir
    Path folder;

    private static String page(Table table) {
        Outcome outcome = Examples.pca(table);
        return HtmlReport.render(outcome.report(), outcome.charts());
    }

    private static String awkwardPage() {
        return page(Examples.twoFactors(Examples.AWKWARD_NAMES, 80));
    }

    @Test
    void refersToNothingOutsideItself() {
        assertThat(awkwardPage())
                .doesNotContain("<script", "src=", "url(", "@import", "http:", "https:")
                .doesNotContainPattern("href=\"[^#]");
    }

    @Test
    void staysSmallWithManyRowsOrColumns() {
        assertThat(page(Examples.twoFactors(Examples.names(3), 200_000)))
                .contains("random 1500 of the 200000 rows")
                .hasSizeLessThan(250_000);
        assertThat(page(Examples.twoFactors(Examples.names(20_000), 20)))
                .contains("strongest 48 of 20000 variables")
                .hasSizeLessThan(100_000);
    }

    @Test
    void drawsEmptyFlatAndExtremeSeries() {
        for (double[] values : new double[][] {{}, {5}, {0, 0}, {1e-200, 3e-200}, {-1e200, 1e200}, {Double.NaN, 1}}) {
            List<Chart.Series> series = List.of(new Chart.Series("s", values, values));
            List<Chart> charts = List.of(
                    new Chart.Lines("a", "", "x", "y", series),
                    new Chart.Scatter("b", "", "x", "y", series, List.of()));
            assertThat(HtmlReport.render(Examples.reportOf(), charts))
                    .contains(">x</text>", ">y</text>")
                    .doesNotContain("NaN", "Infinity");
        }
    }

    @Test
    void isTheSameOnAMachineWithNoDisplayAnotherLocaleAndLoadsNoFonts() throws Exception {
        Path file = folder.resolve("report.html");
        ProcessBuilder jvm = Jvm.of(
                List.of("-verbose:class", "-Duser.language=ar", "-Duser.country=EG", "-Dfile.encoding=Cp1252"),
                HtmlReportTest.class,
                file.toString());
        jvm.environment().remove("DISPLAY");
        String log = new String(jvm.start().getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        assertThat(Files.readString(file)).isEqualTo(awkwardPage());
        int split = log.indexOf("text is done");
        assertThat(log.substring(0, split)).doesNotContain("java.awt.", "javax.swing.", "org.jfree.");
        assertThat(log.substring(split)).contains("org.jfree.").doesNotContain("FontManager", "sun.awt.X11");
    }

    /** Uses text, JSON and the model file, and only then writes a page. */
    public static void main(String[] arguments) throws IOException {
        Analysis<PcaModel> analysis = Examples.pca(Examples.twoFactors(Examples.AWKWARD_NAMES, 80));
        Json.write(analysis.report().result(), System.out);
        ModelFile.fromBytes(ModelFile.toBytes(analysis.model()));
        System.out.println(TextReport.render(analysis.report()) + "text is done");
        WholeFile.at(Path.of(arguments[0])).write(awkwardPage());
    }

    /** A frame round the page reports what the browser made of it, since the page itself allows no script. */
    @Test
    void chromiumShowsNamesAsTypedAndKeepsLabelsInsideTheirCharts() throws Exception {
        String probe = """
                <!DOCTYPE html><meta charset="utf-8"><pre id="seen"></pre>
                <iframe width="1100" onload="
                  const page = this.contentDocument, all = query => [...page.querySelectorAll(query)];
                  const outside = all('svg text').filter(text => {
                    const a = text.getBoundingClientRect(), b = text.ownerSVGElement.getBoundingClientRect();
                    return a.width == 0 || a.left + 12 < b.left || a.right > b.right + 12 || a.bottom > b.bottom + 4;
                  });
                  seen.textContent = [
                    'title=' + page.querySelector('h1').textContent,
                    'charts=' + all('figure svg').filter(svg => svg.clientHeight > 100).length,
                    'outside=' + outside.length,
                    'injected=' + all('b, i, script').length,
                    ...all('svg text').map(text => 'chart=' + encodeURIComponent(text.textContent)),
                    ...all('tbody th').map(cell => 'table=' + encodeURIComponent(cell.textContent)),
                    ''].join('\\n');
                " srcdoc="PAGE"></iframe>
                """.replace("PAGE", DisplayText.escaped(awkwardPage()));
        List<String> seen = inChromium(Files.writeString(folder.resolve("probe.html"), probe))
                .split("<pre id=\"seen\">|</pre>")[1]
                .lines()
                .map(line -> URLDecoder.decode(line, StandardCharsets.UTF_8))
                .toList();
        assertThat(seen).contains("title=Principal component analysis", "outside=0", "injected=0");
        assertThat(seen).anyMatch(Pattern.compile("charts=[4-9]").asMatchPredicate());
        Examples.AWKWARD_NAMES.forEach(name -> assertThat(seen).contains("chart=" + name, "table=" + name));
    }

    /** The frame is as wide as A4 less its margins, and is given the style sheet's rules for print. */
    @Test
    void chromiumCutsNothingOffOnA4() throws Exception {
        Table survey = Examples.twoFactors(Examples.questions(26), 120);
        Outcome outcome = Pca.defaults().withComponents(24).analyse(survey);
        String printed = HtmlReport.render(outcome.report(), outcome.charts())
                .replace("@media screen", "@media speech")
                .replace("@media print", "@media all");
        String probe = """
                <!DOCTYPE html><meta charset="utf-8"><pre id="seen"></pre>
                <iframe width="687" scrolling="no" onload="
                  const shown = query => [...this.contentDocument.querySelectorAll(query)].filter(each => each.getClientRects().length);
                  seen.textContent = [
                    'beyond=' + shown('table, svg, p, li, dl').filter(each => each.getBoundingClientRect().right > 688).length,
                    'squeezed=' + shown('tbody th').filter(cell => cell.clientHeight > 70).length,
                    'uncaptioned=' + shown('table').filter(table => !table.caption.textContent).length,
                    'last=' + shown('thead th').filter(cell => cell.textContent == 'Component24').length,
                    ''].join(' ');
                " srcdoc="PAGE"></iframe>
                """.replace("PAGE", DisplayText.escaped(printed));
        assertThat(inChromium(Files.writeString(folder.resolve("a4.html"), probe))
                        .split("<pre id=\"seen\">|</pre>")[1])
                .isEqualTo("beyond=0 squeezed=0 uncaptioned=0 last=2 ");
    }

    @Test
    void aKeyShowsItsQuestionOnHoverInFindingsChartsAndTables() {
        String question = Examples.questions(4).get(0);
        assertThat(page(Examples.twoFactors(Examples.questions(4), 80)))
                .contains(
                        "<abbr title=\"" + question + "\">V1</abbr>",
                        "<title>" + question + "</title>",
                        "<th title=\"" + question + "\">V1 ");
    }

    private String inChromium(Path page) throws Exception {
        Optional<Path> chromium = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || "true".equals(System.getenv("CI")), "Chromium is not on the PATH");
        List<String> command = new ArrayList<>(List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Path dom = folder.resolve("dom.html");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(browser.waitFor(3, TimeUnit.MINUTES))
                    .as("Chromium ended")
                    .isTrue();
        } finally {
            browser.destroy();
        }
        return Files.readString(dom);
    }
}
