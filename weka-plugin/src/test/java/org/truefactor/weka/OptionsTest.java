package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.weka.WekaFixtures.filter;
import static org.truefactor.weka.WekaFixtures.with;

import java.beans.Introspector;
import java.beans.PropertyDescriptor;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.truefactor.Methods;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.option.Option;
import org.truefactor.result.Method;
import weka.core.OptionHandler;
import weka.core.TechnicalInformationHandler;
import weka.core.Utils;
import weka.datagenerators.DataGenerator;
import weka.filters.unsupervised.attribute.FactorAnalysis;
import weka.filters.unsupervised.attribute.PrincipalComponentAnalysis;

class OptionsTest {
    static Stream<Arguments> schemesAndMethods() {
        return WekaFixtures.schemes()
                .filter(MethodOptions.class::isInstance)
                .map(scheme -> Arguments.of(scheme, ((MethodOptions) scheme).method()));
    }

    /** Text for a value that is not the default. */
    private static String other(Option<?> option) {
        return switch (option.kind()) {
            case FLAG -> Boolean.toString(!Boolean.parseBoolean(option.defaultText()));
            case CHOICE -> option.choices().get(option.choices().indexOf(option.defaultText()) == 0 ? 1 : 0);
            case INTEGER -> Integer.toString((int) option.most());
            case NUMBER -> Double.toString((option.least() + option.most()) / 2);
            case TEXT -> "text";
        };
    }

    @Test
    void everyMethodHasAScheme() {
        assertThat(schemesAndMethods().map(pair -> pair.get()[1])).containsExactlyInAnyOrderElementsOf(Methods.all());
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("schemesAndMethods")
    void eachDeclaredOptionHasAPropertyAToolTipAndAFlag(OptionHandler scheme, Method<?> method) throws Exception {
        Map<String, PropertyDescriptor> properties = new HashMap<>();
        for (PropertyDescriptor property :
                Introspector.getBeanInfo(scheme.getClass()).getPropertyDescriptors()) {
            properties.put(property.getName().toLowerCase(Locale.ROOT), property);
        }
        for (Option<?> option : method.defaults().settings().options()) {
            if (option.equals(DensityClassifier.CLASS)) {
                continue;
            }
            PropertyDescriptor property = properties.get(option.name().replace("-", ""));
            assertThat(property)
                    .as("%s lacks accessors for %s", scheme.getClass(), option.name())
                    .isNotNull();
            assertThat(scheme.getClass()
                            .getMethod(property.getName() + "TipText")
                            .invoke(scheme))
                    .isEqualTo(option.help());

            Object value = option.defaultValue().isEmpty()
                    ? other(option)
                    : option.parse(other(option)).orElseThrow();
            with(scheme, "");
            property.getWriteMethod().invoke(scheme, value);
            String arguments = Utils.joinOptions(scheme.getOptions());
            assertThat(arguments).matches("-(no-)?" + option.name() + "( \\S+)?");
            assertThat(Collections.list(scheme.listOptions()))
                    .anyMatch(listed -> arguments.split(" ")[0].equals("-" + listed.name()));
            OptionHandler copy = with(scheme.getClass().getConstructor().newInstance(), arguments);
            assertThat(property.getReadMethod().invoke(copy)).isEqualTo(value);
        }
        assertThat((String) scheme.getClass().getMethod("globalInfo").invoke(scheme))
                .startsWith(method.summary());
        assertThat(((TechnicalInformationHandler) scheme)
                        .getTechnicalInformation()
                        .toString())
                .contains(method.references().stream()
                        .map(Method.Reference::title)
                        .toList());
    }

    @Test
    void aMistypedValueIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> with(new FactorAnalysis(), "-rotation varimx"))
                .hasMessageContainingAll("varimx", "varimax");
    }

    @Test
    void halfTypedTextIsTakenAndThenRefusedWhenUsed() throws Exception {
        FactorAnalysis filter = new FactorAnalysis();
        filter.setFactors("au");
        filter.setStarts(-1);
        assertThat(filter.getStarts()).isEqualTo(-1);
        assertThatThrownBy(filter::estimator).hasMessageContaining("'factors' cannot be 'au'");
    }

    @Test
    void aFlagHasBothSpellings() throws Exception {
        assertThat(with(new PrincipalComponentAnalysis(), "-no-standardize").getStandardize())
                .isFalse();
        assertThat(with(new PrincipalComponentAnalysis(), "-standardize").getStandardize())
                .isTrue();
    }

    /** Weka's suites pass when their reference output is missing. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("org.truefactor.weka.WekaFixtures#schemes")
    void eachSchemeHasASuiteAndItsReference(OptionHandler scheme) {
        String suite = "org/truefactor/weka/suites/" + scheme.getClass().getSimpleName() + "Test";
        assertThat(getClass().getResource("/" + suite + ".class")).isNotNull();
        if (!(scheme instanceof DataGenerator)) {
            assertThat(getClass().getResource("/wekarefs/" + suite + ".ref"))
                    .as(suite + ".ref")
                    .isNotNull();
        }
    }
}
