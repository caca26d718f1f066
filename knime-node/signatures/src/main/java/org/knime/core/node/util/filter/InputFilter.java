package org.knime.core.node.util.filter;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class InputFilter<T> {
    public abstract boolean include(T item);
}
