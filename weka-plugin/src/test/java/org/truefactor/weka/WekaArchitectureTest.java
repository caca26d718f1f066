package org.truefactor.weka;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class WekaArchitectureTest {
    private static final JavaClasses PLUGIN = new ClassFileImporter().importPath("target/classes");

    @Test
    void theAdapterSeesNoOtherAdapterAndNoLibrary() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "javax.swing..", "weka..", "org.jspecify..", "org.truefactor..")
                .check(PLUGIN);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.truefactor.cli..", "org.truefactor.knime..")
                .check(PLUGIN);
    }

    @Test
    void schemesRunWithoutAScreen() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..tab")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..tab", "java.awt..", "javax.swing..", "weka.gui..")
                .check(PLUGIN);
    }

    @Test
    void schemesInWekasPackagesAreCheckedForNull() {
        classes()
                .that()
                .resideInAPackage("weka..")
                .and()
                .areTopLevelClasses()
                .should()
                .beAnnotatedWith(NullMarked.class)
                .check(PLUGIN);
    }
}
