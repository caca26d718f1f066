package org.truefactor.weka;

import org.truefactor.data.TableOptions;
import org.truefactor.option.Option;

/** The editor's properties for the options that every method has. */
public interface SharedProperties {
    /** Where the scheme holds its options. */
    Choices choices();

    default String getNa() {
        return choices().get(TableOptions.NA);
    }

    default void setNa(String value) {
        choices().set(TableOptions.NA, value);
    }

    default String naTipText() {
        return TableOptions.NA.help();
    }

    default String getLevels() {
        return choices().get(TableOptions.LEVELS);
    }

    default void setLevels(String value) {
        choices().set(TableOptions.LEVELS, value);
    }

    default String levelsTipText() {
        return TableOptions.LEVELS.help();
    }

    default boolean getOrdinal() {
        return choices().get(AttributeChoice.ORDINAL);
    }

    default void setOrdinal(boolean value) {
        choices().set(AttributeChoice.ORDINAL, value);
    }

    default String ordinalTipText() {
        return AttributeChoice.ORDINAL.help();
    }

    default boolean getScreen() {
        return choices().get(TableOptions.SCREEN);
    }

    default void setScreen(boolean value) {
        choices().set(TableOptions.SCREEN, value);
    }

    default String screenTipText() {
        return TableOptions.SCREEN.help();
    }

    default TableOptions.WeightType getWeightType() {
        return choices().get(TableOptions.WEIGHT_TYPE);
    }

    default void setWeightType(TableOptions.WeightType value) {
        choices().set(TableOptions.WEIGHT_TYPE, value);
    }

    default String weightTypeTipText() {
        return TableOptions.WEIGHT_TYPE.help();
    }

    default boolean getKeepIdentifiers() {
        return choices().get(TableOptions.KEEP_IDENTIFIERS);
    }

    default void setKeepIdentifiers(boolean value) {
        choices().set(TableOptions.KEEP_IDENTIFIERS, value);
    }

    default String keepIdentifiersTipText() {
        return TableOptions.KEEP_IDENTIFIERS.help();
    }

    default int getSeed() {
        return choices().get(Option.SEED);
    }

    default void setSeed(int value) {
        choices().set(Option.SEED, value);
    }

    default String seedTipText() {
        return Option.SEED.help();
    }

    default String getWeight() {
        return choices().get(AttributeChoice.WEIGHT);
    }

    default void setWeight(String value) {
        choices().set(AttributeChoice.WEIGHT, value);
    }

    default String weightTipText() {
        return AttributeChoice.WEIGHT.help();
    }
}
