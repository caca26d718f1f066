package org.truefactor.statistics;

/**
 * The number of factors that one rule gives.
 *
 * @param key the rule's name in the JSON result
 * @param close whether a neighbouring number was nearly as good
 */
public record RuleCount(String key, String title, int factors, boolean close) {}
