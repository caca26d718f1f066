package org.truefactor.internal.structure;

/**
 * One cell of a model. Variables are numbered as {@link Structure} says.
 *
 * @param index its place among the free parameters, which equal cells share; {@link #FIXED} if it has none
 * @param value what it is fixed at, or where the search starts
 */
public record Parameter(Kind kind, int a, int b, int index, double value) {
    public static final int FIXED = -1;

    /** The kinds of cell in the reticular action model (McArdle and McDonald 1984). */
    public enum Kind {
        /** The effect on a of b: a loading or, if b is the constant, an intercept. */
        PATH,
        /** Of what the paths leave of a and of b; a variance if they are the same. */
        COVARIANCE,
        /** Threshold number b of item a. */
        THRESHOLD
    }

    public boolean free() {
        return index != FIXED;
    }

    public boolean variance() {
        return kind == Kind.COVARIANCE && a == b;
    }

    public double at(double[] estimates) {
        return free() ? estimates[index] : value;
    }

    public Parameter with(int otherIndex, double otherValue) {
        return new Parameter(kind, a, b, otherIndex, otherValue);
    }

    /** A variance fills one cell of its matrix, where a covariance fills two. */
    double half() {
        return variance() ? 0.5 : 1;
    }
}
