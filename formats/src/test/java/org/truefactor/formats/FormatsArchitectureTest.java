package org.truefactor.formats;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class FormatsArchitectureTest {
    @Test
    void thePackagesFormNoCycle() {
        slices().matching("org.truefactor.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importPath("target/classes"));
    }
}
