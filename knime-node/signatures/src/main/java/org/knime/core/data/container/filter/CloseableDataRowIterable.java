package org.knime.core.data.container.filter;

import org.knime.core.data.container.CloseableRowIterator;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface CloseableDataRowIterable {
    CloseableRowIterator iterator();
}
