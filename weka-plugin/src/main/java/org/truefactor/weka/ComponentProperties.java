package org.truefactor.weka;

import org.truefactor.components.Pca;
import weka.core.OptionMetadata;

/** The editor's properties for the options that each method with components declares in its own way. */
public interface ComponentProperties extends MethodOptions {
    @OptionMetadata(displayName = "components", description = "How many components to keep, or auto", displayOrder = 1)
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
        return value(Pca.STANDARDIZE);
    }

    default void setStandardize(boolean value) {
        value(Pca.STANDARDIZE, value);
    }

    default String standardizeTipText() {
        return option("standardize").help();
    }
}
