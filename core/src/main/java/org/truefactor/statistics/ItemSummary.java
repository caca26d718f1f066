package org.truefactor.statistics;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One variable as it was answered, not reversed. Ordered labels count from 1. Rows count by their weights.
 *
 * @param sd with divisor n - 1
 * @param gaps the rows in use that lack it
 * @param counts the rows that gave each answer; empty for a variable with more than 11 values, or a very large table
 */
public record ItemSummary(String name, double mean, double sd, double gaps, SortedMap<Double, Double> counts) {
    public ItemSummary {
        counts = Collections.unmodifiableSortedMap(new TreeMap<>(counts));
    }
}
