package org.truefactor.knime;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A wrong signature compiles, and fails only inside KNIME. So the members that the bundle links to are listed, and the
 * same list must come out with -Dknime.home. A method reference names the class that declares the method, which the
 * signatures may leave out, so KNIME's inherited methods are called from lambdas.
 */
class LinksTest {
    @Test
    void theBundleLinksToTheListedMembersOfKnime() throws IOException {
        Set<String> links = new TreeSet<>();
        for (JavaClass type : Bundle.CLASSES) {
            type.getAccessesFromSelf().stream()
                    .map(JavaAccess::getTarget)
                    .forEach(target -> use(target).ifPresent(links::add));
            type.getMethods().forEach(method -> override(method).ifPresent(links::add));
        }
        Files.write(Path.of("target", "knime-links.txt"), links);
        assertThat(links)
                .as("Check the bundle in real KNIME again, then copy target/knime-links.txt over knime-links.txt")
                .containsExactlyElementsOf(Files.readAllLines(Path.of("knime-links.txt")));
    }

    private static Optional<String> use(AccessTarget target) {
        Optional<? extends JavaMember> member = target.resolveMember();
        boolean inherited = member.map(found -> isKnime(found.getOwner())).orElse(false);
        if (!isKnime(target.getOwner()) && !inherited) {
            return Optional.empty();
        }
        String kind = target.getOwner().isInterface() ? "interface" : "class";
        boolean isStatic = member.orElseThrow(() -> new AssertionError("No signature declares " + target))
                .getModifiers()
                .contains(JavaModifier.STATIC);
        return Optional.of(target.getOwner().getName() + " (" + kind + ") " + (isStatic ? "static " : "")
                + signature(member.orElseThrow()));
    }

    private static Optional<String> override(JavaMethod method) {
        JavaClass type = method.getOwner();
        return Stream.concat(type.getRawSuperclass().stream(), type.getRawInterfaces().stream())
                .flatMap(parent -> parent.getClassHierarchy().stream()
                        .filter(LinksTest::isKnime)
                        .limit(1))
                .filter(parent -> parent.getAllMethods().stream()
                        .anyMatch(own -> signature(own).equals(signature(method))))
                .map(parent -> parent.getName() + " overridden " + signature(method))
                .findFirst();
    }

    private static String signature(JavaMember member) {
        return member.getName() + " " + member.getDescriptor();
    }

    private static boolean isKnime(JavaClass type) {
        return type.getName().startsWith("org.knime.");
    }
}
