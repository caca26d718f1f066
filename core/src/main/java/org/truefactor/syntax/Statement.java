package org.truefactor.syntax;

import java.math.BigDecimal;
import java.util.OptionalDouble;

/**
 * What a model says about one parameter.
 *
 * @param right an indicator, the other variable of a covariance, a threshold such as {@code t2}, or 1 for an intercept
 * @param value the number at which it is fixed; empty if none is given
 * @param label parameters with the same label are equal; empty if it has none
 * @param freed whether it has {@code NA*}, without which a factor's variance stays 1
 */
public record Statement(
        String left, Operator operator, String right, OptionalDouble value, String label, boolean freed) {
    /** The kinds of parameter. */
    public enum Operator {
        /** The factor on the left is measured by the item or factor on the right. */
        LOADING("=~"),
        /** A variance or a covariance; for an item, that of its residual. */
        COVARIANCE("~~"),
        /** An item's intercept, or a factor's mean. */
        INTERCEPT("~"),
        /** One of an ordinal item's thresholds. */
        THRESHOLD("|");

        private final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }

        /** As lavaan writes it. */
        public String symbol() {
            return symbol;
        }
    }

    /** A free parameter with no label. */
    public static Statement of(String left, Operator operator, String right) {
        return new Statement(left, operator, right, OptionalDouble.empty(), "", false);
    }

    /** Whether both concern one parameter, whatever they say about it. */
    public boolean sameParameter(Statement other) {
        return parameter().equals(other.parameter());
    }

    /** The statement in the model's syntax, such as {@code visual =~ x2}. */
    public String text() {
        return ModelSyntax.quoted(left) + " " + operator.symbol + " " + term();
    }

    /** The same for all statements about one parameter. */
    Statement parameter() {
        return operator == Operator.COVARIANCE && left.compareTo(right) > 0
                ? of(right, operator, left)
                : of(left, operator, right);
    }

    String term() {
        String name = operator == Operator.INTERCEPT ? right : ModelSyntax.quoted(right);
        String labelled = ModelSyntax.quoted(label) + "*" + name;
        if (value.isEmpty() && !freed) {
            return label.isEmpty() ? name : labelled;
        }
        String modifier = freed
                ? "NA"
                : BigDecimal.valueOf(value.getAsDouble()).stripTrailingZeros().toPlainString();
        return modifier + "*" + name + (label.isEmpty() ? "" : " + " + labelled);
    }
}
