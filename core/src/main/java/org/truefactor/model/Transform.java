package org.truefactor.model;

import java.util.List;
import java.util.function.UnaryOperator;
import org.truefactor.data.Column;

/**
 * One {@link Output} of a model.
 *
 * @param columns those that it adds
 * @param function computes them from rows in the order of the model's variables, which it does not change; thread safe
 */
public record Transform(List<Column> columns, UnaryOperator<double[][]> function) {}
