package org.truefactor.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model as a dialog shows it: a tick for each item that loads on each factor. What the grid cannot show, such as
 * labels, covariances and higher-order factors, is kept in {@link #text()}. Immutable.
 */
public final class ItemGrid {
    private final List<String> items;
    private final List<String> factors;
    private final ModelSyntax model;
    private final Set<Statement> parameters;

    private ItemGrid(List<String> items, List<String> factors, ModelSyntax model) {
        this.items = List.copyOf(items);
        this.factors = List.copyOf(factors);
        this.model = model;
        parameters = model.statements().stream().map(Statement::parameter).collect(Collectors.toSet());
    }

    /** The grid of a model, which may be blank, over a table's columns. Refuses as {@link ModelSyntax#parse} does. */
    public static ItemGrid of(String text, List<String> columns) {
        ModelSyntax model = ModelSyntax.parse(text);
        Set<String> named = Set.copyOf(model.items());
        return new ItemGrid(
                Stream.concat(columns.stream(), model.items().stream())
                        .filter(name -> !model.factors().contains(name))
                        .distinct()
                        .toList(),
                model.statements().stream()
                        .filter(each -> each.operator() == Statement.Operator.LOADING && named.contains(each.right()))
                        .map(Statement::left)
                        .distinct()
                        .toList(),
                model);
    }

    /** The rows: the table's columns, then any other item that the model names. */
    public List<String> items() {
        return items;
    }

    /** The columns: the factors that items measure, and those added that have none yet. */
    public List<String> factors() {
        return factors;
    }

    /** Whether this cell is ticked. */
    public boolean loads(String item, String factor) {
        return parameters.contains(Statement.of(factor, Statement.Operator.LOADING, item));
    }

    /** Ticks or clears a cell, and adds the factor if it is new. An item or a factor with no tick left leaves the model. */
    public ItemGrid with(String item, String factor, boolean loads) {
        List<String> columns = factors.contains(factor) ? factors : withFactor(factor).factors;
        Statement loading = Statement.of(factor, Statement.Operator.LOADING, item);
        List<Statement> changed = new ArrayList<>(model.statements());
        if (loads && !loads(item, factor)) {
            changed.add(loading);
            changed.sort(Comparator.comparingInt(
                    each -> columns.contains(each.left()) ? columns.indexOf(each.left()) : columns.size()));
        } else if (!loads && changed.removeIf(loading::sameParameter)) {
            dropIfUnused(changed, item);
            dropIfUnused(changed, factor);
        }
        return new ItemGrid(items, columns, new ModelSyntax(changed));
    }

    /** Adds a factor with no items. Refuses a name that is blank or taken. */
    public ItemGrid withFactor(String name) {
        return new ItemGrid(
                items, Stream.concat(factors.stream(), Stream.of(unused(name))).toList(), model);
    }

    /** The first of Factor1, Factor2 and so on that is not taken. */
    public String newFactorName() {
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> "Factor" + i)
                .filter(name -> !taken(name))
                .findFirst()
                .orElseThrow();
    }

    /** Removes a factor, and all that the model says of it. */
    public ItemGrid withoutFactor(String factor) {
        ItemGrid cleared = this;
        for (String item : items) {
            cleared = loads(item, factor) ? cleared.with(item, factor, false) : cleared;
        }
        return new ItemGrid(
                items, factors.stream().filter(name -> !name.equals(factor)).toList(), cleared.model);
    }

    /** Renames a factor throughout. Refuses a name that is blank or taken. */
    public ItemGrid renamed(String factor, String name) {
        String to = name.equals(factor) ? name : unused(name);
        UnaryOperator<String> rename = each -> each.equals(factor) ? to : each;
        return new ItemGrid(items, factors.stream().map(rename).toList(), model.renamed(rename));
    }

    /** The model's syntax. */
    public String text() {
        return model.text();
    }

    private void dropIfUnused(List<Statement> statements, String name) {
        Predicate<Statement> loading = each -> each.operator() == Statement.Operator.LOADING;
        if (statements.stream()
                .filter(loading)
                .noneMatch(each -> name.equals(items.contains(name) ? each.right() : each.left()))) {
            List<String> above = statements.stream()
                    .filter(loading)
                    .filter(each -> each.right().equals(name))
                    .map(Statement::left)
                    .toList();
            statements.removeIf(each -> each.left().equals(name) || each.right().equals(name));
            above.forEach(factor -> dropIfUnused(statements, factor));
        }
    }

    private boolean taken(String name) {
        return items.contains(name) || factors.contains(name) || model.factors().contains(name);
    }

    private String unused(String name) {
        if (name.isBlank() || taken(name)) {
            throw ModelSyntax.refusal(
                    "A factor needs a name that no item or other factor has, and '" + name + "' is not one.");
        }
        return name;
    }
}
