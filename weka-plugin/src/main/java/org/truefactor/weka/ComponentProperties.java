package org.truefactor.weka;

import org.truefactor.option.Option;
import org.truefactor.result.Method;

/** The editor's properties for the options that each method with components declares in its own way. */
public interface ComponentProperties {
    /** Where the scheme holds its options. */
    Choices choices();

    /** Core's method, which declares them. */
    Method<?> method();

    private Option<?> option(String name) {
        return method().defaults().settings().option(name).orElseThrow();
    }

    default String getComponents() {
        return choices().text(option("components"));
    }

    default void setComponents(String value) {
        choices().setText(option("components"), value);
    }

    default String componentsTipText() {
        return option("components").help();
    }

    default boolean getStandardize() {
        return Boolean.parseBoolean(choices().text(option("standardize")));
    }

    default void setStandardize(boolean value) {
        choices().setText(option("standardize"), Boolean.toString(value));
    }

    default String standardizeTipText() {
        return option("standardize").help();
    }
}
