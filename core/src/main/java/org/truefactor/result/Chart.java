package org.truefactor.result;

import java.util.List;
import org.truefactor.internal.linalg.Matrices;

/** The data of a chart, small enough to draw. The report module decides how it looks. */
public sealed interface Chart {
    /** A few words, as a heading. */
    String title();

    /** How to read the chart, in a sentence or two. */
    String caption();

    /** Curves over whole numbers, such as a scree plot. */
    record Lines(String title, String caption, String xLabel, String yLabel, List<Series> series) implements Chart {}

    /** A table of loadings or correlations, in full colour at plus or minus {@code full}. NaN is an empty cell. */
    record Heat(String title, String caption, List<String> rows, List<String> columns, double[][] values, double full)
            implements Chart {
        /** A copy. */
        @Override
        public double[][] values() {
            return Matrices.copy(values);
        }
    }

    /**
     * Horizontal bars, one group for each row.
     *
     * @param values for each row, one value for each part
     * @param stacked whether a row's parts add up to a whole, or else stand side by side
     */
    record Bars(
            String title,
            String caption,
            String axisLabel,
            List<String> rows,
            List<String> parts,
            double[][] values,
            boolean stacked)
            implements Chart {
        /** A copy. */
        @Override
        public double[][] values() {
            return Matrices.copy(values);
        }
    }

    /** Points in coloured groups, with marks drawn over them. */
    record Scatter(String title, String caption, String xLabel, String yLabel, List<Series> groups, List<Mark> marks)
            implements Chart {}

    /** A labelled position in a {@link Scatter}. */
    record Mark(Kind kind, String label, double x, double y) {
        /** What is drawn. */
        public enum Kind {
            /** An arrow from the origin to the position. */
            ARROW,
            /** A vertical line at x and a horizontal line at y, each unless it is NaN. */
            LIMITS,
            /** The line y = x. */
            DIAGONAL
        }
    }

    /**
     * A path diagram. A loading or correlation that is not to be drawn is NaN.
     *
     * @param latent whether the dimensions cause the variables, which then have noise, or are only sums of them
     */
    record Paths(
            String title,
            String caption,
            List<String> variables,
            List<String> dimensions,
            double[][] loadings,
            double[][] correlations,
            boolean latent)
            implements Chart {
        /** A copy. */
        @Override
        public double[][] loadings() {
            return Matrices.copy(loadings);
        }

        /** A copy. */
        @Override
        public double[][] correlations() {
            return Matrices.copy(correlations);
        }
    }

    /** Named points. */
    record Series(String name, double[] x, double[] y) {
        /** A copy. */
        @Override
        public double[] x() {
            return x.clone();
        }

        /** A copy. */
        @Override
        public double[] y() {
            return y.clone();
        }
    }
}
