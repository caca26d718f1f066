package org.truefactor.knime;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.truefactor.Methods;
import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.NodeInfo;
import org.truefactor.knime.adapter.NodeOptions;
import org.truefactor.option.Option;
import org.truefactor.result.Method;
import org.w3c.dom.Element;

class PluginTest {
    private static final String FACTORIES = "org.truefactor.knime.Bundle#factories";

    @Test
    void listsEveryFactoryOnceInItsCategory() throws Exception {
        assertThat(Bundle.factories())
                .containsExactlyInAnyOrderElementsOf(Bundle.CLASSES.stream()
                        .filter(type -> type.isAssignableTo("org.knime.core.node.NodeFactory"))
                        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                        .map(JavaClass::getName)
                        .toList());
        Element plugin = Bundle.xml("/plugin.xml");
        Element category = Bundle.elements(plugin, "category").get(0);
        assertThat(Bundle.attributes(plugin, "node", "category-path"))
                .containsOnly(category.getAttribute("path") + "/" + category.getAttribute("level-id"));
        assertThat(getClass().getResource("/" + category.getAttribute("icon"))).isNotNull();
    }

    @Test
    void everyMethodHasALearner() {
        assertThat(Arrays.stream(Learner.values())
                        .map(learner -> learner.method().key()))
                .containsExactlyInAnyOrderElementsOf(
                        Methods.all().stream().map(Method::key).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "objectClass, PortObject",
        "specClass, PortObjectSpec",
        "objectSerializer, PortObject$PortObjectSerializer",
        "specSerializer, PortObjectSpec$PortObjectSpecSerializer"
    })
    void thePortTypeNamesItsClasses(String attribute, String parent) throws Exception {
        JavaClass type = Bundle.CLASSES.get(Bundle.attributes(Bundle.xml("/plugin.xml"), "portType", attribute)
                .get(0));
        assertThat(type.isAssignableTo("org.knime.core.node.port." + parent)).isTrue();
        assertThat(type.getModifiers()).contains(JavaModifier.PUBLIC);
    }

    @ParameterizedTest
    @MethodSource(FACTORIES)
    void theDescriptionCoversTheOptionsPortsAndView(String factory) throws Exception {
        assertThat(Bundle.CLASSES.get(factory).getConstructor().getModifiers()).contains(JavaModifier.PUBLIC);
        NodeInfo info = Bundle.info(factory);
        Element description = info.description().getDocumentElement();
        Map<String, String> entries = Bundle.elements(description, "option").stream()
                .collect(Collectors.toMap(entry -> entry.getAttribute("name"), Element::getTextContent));
        assertThat(entries).hasSize(info.defaults().options().size() + (info.analyses() ? 1 : 0));
        for (Option<?> option : info.defaults().options()) {
            assertThat(option.name()).isNotEqualTo(NodeInfo.COLUMNS);
            assertThat(entries.get(NodeOptions.label(option)))
                    .startsWith(option.help())
                    .contains(option.name());
            option.choices()
                    .forEach(choice ->
                            assertThat(entries.get(NodeOptions.label(option))).contains(choice));
        }
        assertThat(Bundle.elements(description, "inPort")).hasSameSizeAs(info.in());
        assertThat(Bundle.elements(description, "outPort")).hasSameSizeAs(info.out());
        assertThat(Bundle.elements(description, "view")).hasSize(info.analyses() ? 1 : 0);
        assertThat(ImageIO.read(getClass()
                                .getResource(description.getAttribute("icon").substring(2)))
                        .getWidth())
                .isEqualTo(16);
    }

    @ParameterizedTest
    @EnumSource(Learner.class)
    void aLearnerOffersAllOfItsMethodsOptionsWithTheirDefaults(Learner learner) {
        assertThat(learner.info().defaults().texts())
                .containsAllEntriesOf(learner.method().defaults().settings().texts());
    }
}
