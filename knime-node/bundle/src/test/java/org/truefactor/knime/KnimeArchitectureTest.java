package org.truefactor.knime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import org.junit.jupiter.api.Test;

class KnimeArchitectureTest {
    @Test
    void seesNoOtherAdapterAndHoldsNoMathematics() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "weka..",
                        "org.truefactor.weka..",
                        "org.truefactor.cli..",
                        "org.truefactor.internal.linalg..",
                        "org.ejml..",
                        "org.apache.commons..")
                .check(Bundle.CLASSES);
    }

    @Test
    void onlyTheOuterPackageKnowsKnime() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.truefactor.knime")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.knime..", "org.truefactor.knime")
                .check(Bundle.CLASSES);
    }

    /** KNIME has not yet fixed the API of its web dialogs and views, so what uses it stays small. */
    @Test
    void onlyTheFactoryTheDialogAndTheViewKnowKnimesWebInterface() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(BaseFactory|WebDialog|WebView)")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.knime.core.webui..", "org.knime.node..", "com.fasterxml..")
                .check(Bundle.CLASSES);
    }
}
