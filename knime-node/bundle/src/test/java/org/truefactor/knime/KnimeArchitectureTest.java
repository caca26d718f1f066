package org.truefactor.knime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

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
        slices().matching("org.truefactor.knime.(*)").should().beFreeOfCycles().check(Bundle.CLASSES);
    }

    /** KNIME has deprecated its Swing dialogs and views, so what uses them stays easy to replace. */
    @Test
    void onlyTheFactoryKnowsTheDialogAndTheView() {
        classes()
                .that()
                .haveNameMatching(".*\\.(SettingsDialog|ReportView)")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*\\.(BaseFactory|SettingsDialog|ReportView)")
                .check(Bundle.CLASSES);
    }
}
