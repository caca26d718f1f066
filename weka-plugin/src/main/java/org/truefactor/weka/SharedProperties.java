package org.truefactor.weka;

import java.beans.BeanInfo;
import java.beans.IntrospectionException;
import java.beans.Introspector;
import java.beans.SimpleBeanInfo;
import org.truefactor.data.TableOptions;
import org.truefactor.option.Option;

/** The editor's properties for the options that every method has. */
public interface SharedProperties {
    /** Java 17 finds no property in a default method, so each kind of scheme has a BeanInfo that extends this one. */
    class Info extends SimpleBeanInfo {
        @Override
        public BeanInfo[] getAdditionalBeanInfo() {
            try {
                return new BeanInfo[] {Introspector.getBeanInfo(SharedProperties.class)};
            } catch (IntrospectionException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
    }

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
}
