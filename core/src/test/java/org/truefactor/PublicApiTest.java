package org.truefactor;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is public is a promise, so a type joins the API only by being added to public-api.txt. */
class PublicApiTest {
    private static final List<JavaClass> API = ArchitectureTest.CORE.stream()
            .filter(type -> !type.getName().contains(".internal.") && reachable(type))
            .toList();

    @Test
    void publicTypesAreTheListedOnes() throws IOException {
        assertThat(API.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(type -> type.getName().replace("org.truefactor.", "")))
                .containsExactlyInAnyOrderElementsOf(
                        Files.readAllLines(Path.of("src/test/resources/org/truefactor/public-api.txt")));
    }

    @Test
    void noSignatureLeadsToAnInternalType() {
        assertThat(API.stream()
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                && !member.getModifiers().contains(JavaModifier.SYNTHETIC))
                        .filter(member -> member.getAllInvolvedRawTypes().stream()
                                .anyMatch(type -> type.getName().startsWith("org.truefactor.internal.")))
                        .map(JavaMember::getFullName))
                .isEmpty();
    }

    private static boolean reachable(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(PublicApiTest::reachable).orElse(true);
    }
}
