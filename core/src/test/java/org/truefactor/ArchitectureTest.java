package org.truefactor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    static final JavaClasses CORE = new ClassFileImporter().importPath("target/classes");

    @Test
    void coreKnowsNoHostWindowFileOrConsole() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "",
                        "org.truefactor..",
                        "org.ejml..",
                        "org.apache.commons..",
                        "org.jspecify..",
                        "java.lang..",
                        "java.util..",
                        "java.math",
                        "java.io",
                        "java.nio",
                        "java.nio.charset",
                        "jdk.incubator.vector",
                        "com.sun.management")
                .check(CORE);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\.(File.*|RandomAccessFile|Console)")
                .check(CORE);
        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
    }

    /** A topic is a public package with its internal one and its describers. */
    @Test
    void topicsFormNoCycle() {
        SliceAssignment topics = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String name = type.getPackageName();
                return name.startsWith("org.truefactor.")
                        ? SliceIdentifier.of(name.replaceAll("^org.truefactor.(internal.)?(describe\\.)?|\\..*", ""))
                        : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "topics";
            }
        };
        slices().assignedFrom(topics).should().beFreeOfCycles().check(CORE);
    }

    @Test
    void noStageKnowsALaterOne() {
        List<String> stages = List.of("screen", "correlate", "retain", "extract", "rotate", "assess", "describe");
        for (int i = 0; i + 1 < stages.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage("..internal." + stages.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(stages.stream()
                            .skip(i + 1L)
                            .map(later -> "..internal." + later + "..")
                            .toArray(String[]::new))
                    .check(CORE);
        }
    }

    @Test
    void describersCallNoEstimatorOrSolver() {
        noClasses()
                .that()
                .resideInAPackage("..internal.describe..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        ".*\\.internal\\.(optimize\\..*|linalg\\.(?!Vectors|Matrices).*|extract\\.(?!Solution).*)")
                .orShould()
                .callMethodWhere(target(nameMatching("analyse|fit|compare|audit|rotate.*|estimate|spectrum|leading"))
                        .and(target(owner(resideInAPackage("org.truefactor.."))))
                        .and(not(target(owner(assignableTo(Record.class))))))
                .check(CORE);
    }
}
