package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.truefactor.internal.result.Version;
import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;

@ParameterizedClass
@MethodSource("org.truefactor.weka.Installation#all")
record PackageIT(Installation weka) {
    private String sample() {
        return weka.file("sample_data/holzinger.arff").toString();
    }

    @Test
    void wekaListsThePackageWhichCarriesItsPapersAndOneShadedJar() throws Exception {
        assertThat(weka.run("weka.core.WekaPackageManager", "-offline", "-list-packages", "installed"))
                .containsPattern(Version.number() + "\\s+.*Yes\\s+TrueFactor");
        for (String name : List.of(
                "LICENSE",
                "THIRD-PARTY.md",
                "doc/weka.md",
                "licenses/LGPL-2.1",
                "licenses/commons-numbers-gamma/META-INF/NOTICE")) {
            assertThat(weka.file(name)).isNotEmptyFile();
        }
        assertThat(weka.file("Description.props")).content().doesNotContain("${");
        try (ZipFile jar = new ZipFile(weka.file("truefactor.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .allMatch(name -> name.startsWith("org/truefactor/") || name.startsWith("weka/"))
                    .noneMatch(name -> name.startsWith("weka/core/") && !name.startsWith("weka/core/converters/S"));
        }
    }

    @Test
    void aFilterRunsWithoutAWordAndWritesItsReport() throws Exception {
        String output = weka.run(
                "weka.Run",
                ".FactorAnalysis",
                "-i",
                sample(),
                "-o",
                "scores.arff",
                "-c",
                "last",
                "-save-report",
                "report.html");
        assertThat(output.lines()).as("only Weka's own notice of ARPACK").allMatch(line -> line.contains("ARPACK"));
        Instances scores = DataSource.read(weka.home().resolve("scores.arff").toString());
        assertThat(WekaFixtures.names(scores)).containsExactly("Factor1", "Factor2", "Factor3", "school");
        assertThat(scores).hasSize(301);
        assertThat(weka.home().resolve("report.html")).content().contains("<svg");
    }

    @Test
    void wekaFindsTheLoadersAndKeepsItsOwnForCsv() throws Exception {
        String sav = Path.of("../formats/src/test/resources/sav/pspp.zsav")
                .toAbsolutePath()
                .toString();
        Path csv = Files.writeString(weka.home().resolve("table.csv"), "a;b\n1,5;2\n");
        String remove = "weka.filters.unsupervised.attribute.Remove";

        assertThat(weka.run("weka.Run", remove, "-i", sav)).contains("1 - Never");
        assertThat(weka.run("weka.Run", ".SurveyLoader", csv.toString())).contains("1.5,2");
        Files.writeString(csv, "a;b\n1;2\n");
        assertThat(weka.run("weka.Run", remove, "-i", csv.toString())).contains("@attribute a;b");
    }

    @Test
    void aFilteredClassifierCrossValidatesAndReloads() throws Exception {
        String trained = weka.run(
                "weka.Run",
                ".FilteredClassifier",
                "-t",
                sample(),
                "-x",
                "3",
                "-d",
                "saved.model",
                "-F",
                "weka.filters.unsupervised.attribute.FactorAnalysis -factors 3",
                "-W",
                "weka.classifiers.functions.Logistic");
        String reloaded = weka.run("weka.Run", ".FilteredClassifier", "-l", "saved.model", "-T", sample());
        assertThat(trained).contains("Stratified cross-validation", "Factor3");
        assertThat(firstError(reloaded)).isEqualTo(firstError(trained));
    }

    @Test
    void theSampleFlowRunsEveryKindOfLearner() throws Exception {
        String output = weka.run(
                "weka.Run",
                "weka.knowledgeflow.FlowRunner",
                weka.file("knowledge_flow/factor-analysis.kf").toString());
        assertThat(output).doesNotContain("ERROR", "Exception");
        assertThat(output)
                .contains(
                        "Filtering dataSet",
                        "Selecting attributes",
                        "Building LatentMixture",
                        "evaluation of fold/set 10",
                        "Finished all flows");
    }

    private static String firstError(String evaluation) {
        return evaluation
                .lines()
                .filter(line -> line.startsWith("Root mean squared error"))
                .findFirst()
                .orElseThrow();
    }
}
