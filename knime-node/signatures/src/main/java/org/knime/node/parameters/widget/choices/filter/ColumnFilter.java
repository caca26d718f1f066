package org.knime.node.parameters.widget.choices.filter;

/** Compile-only signature: not the real class, never run and never shipped. */
public class ColumnFilter {}
