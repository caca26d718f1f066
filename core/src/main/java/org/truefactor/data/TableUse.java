package org.truefactor.data;

import java.util.List;
import org.truefactor.option.Settings;

/** What a method, a comparison or an audit makes of a table's columns. */
public interface TableUse {
    /** The settings, among which are {@link TableOptions#ALL}. */
    Settings settings();

    /** Whether nominal columns take part. */
    default boolean readsNominal() {
        return false;
    }

    /** Whether the method is made for ordered answers, and so takes the order that a host declares for them. */
    default boolean readsOrdinal() {
        return false;
    }

    /** Whether the method seeks common factors, and so leaves out what is no item or has no variance of its own. */
    default boolean readsItemsOnly() {
        return false;
    }

    /** The columns that the method itself names, as a confirmatory model does. If there are any, only they are read. */
    default List<String> namedColumns() {
        return List.of();
    }
}
