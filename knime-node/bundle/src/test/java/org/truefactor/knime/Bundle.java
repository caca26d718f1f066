package org.truefactor.knime;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.NodeInfo;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The bundle's classes and XML files, read without running anything that needs KNIME. */
final class Bundle {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.truefactor.knime");

    private Bundle() {}

    /** The node that a factory makes: the one constant that its code reads. */
    static NodeInfo info(String factory) throws ReflectiveOperationException {
        List<JavaFieldAccess> reads = List.copyOf(CLASSES.get(factory).getFieldAccessesFromSelf());
        assertThat(reads).hasSize(1);
        Object constant = reads.get(0)
                .getTargetOwner()
                .reflect()
                .getField(reads.get(0).getName())
                .get(null);
        return constant instanceof Learner learner ? learner.info() : (NodeInfo) constant;
    }

    static List<String> factories() throws Exception {
        return attributes(xml("/plugin.xml"), "node", "factory-class");
    }

    static Element xml(String resource) throws Exception {
        try (InputStream in = Bundle.class.getResourceAsStream(resource)) {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(in)
                    .getDocumentElement();
        }
    }

    static List<Element> elements(Element root, String tag) {
        NodeList found = root.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    static List<String> attributes(Element root, String tag, String attribute) {
        return elements(root, tag).stream()
                .map(element -> element.getAttribute(attribute))
                .toList();
    }
}
