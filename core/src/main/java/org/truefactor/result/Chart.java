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

    /** Curves along a measured axis, such as loadings over wavelengths, each in a panel of its own. */
    record Curves(String title, String caption, String xLabel, List<Series> series) implements Chart {}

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

    /**
     * Points in coloured groups, with marks drawn over them.
     *
     * @param grades how many of the first groups are rising ranges of a number, and so get shades of one scale
     */
    record Scatter(
            String title,
            String caption,
            String xLabel,
            String yLabel,
            List<Series> groups,
            List<Mark> marks,
            int grades)
            implements Chart {
        /** A plot whose groups have no order. */
        public Scatter(
                String title, String caption, String xLabel, String yLabel, List<Series> groups, List<Mark> marks) {
            this(title, caption, xLabel, yLabel, groups, marks, 0);
        }
    }

    /** Rows as points, with a choice of axes and colours. Where nobody can choose, {@link #view()} is drawn. */
    non-sealed interface RowPlot extends Chart {
        /** The names of two or more coordinates. */
        List<String> axes();

        /** The names of the columns that can colour the points. */
        List<String> colourings();

        /** The position of the usual one among them, or -1 for one colour. */
        int colouring();

        /** The plot for these positions among the axes and the colourings. */
        Scatter view(int across, int up, int colouring);

        /** The first two axes, in the usual colours. */
        default Scatter view() {
            return view(0, 1, colouring());
        }

        /** The table of the rows that are named, if the data were too large for the report to read them again. */
        List<Section> tables();

        @Override
        default String caption() {
            return view().caption();
        }
    }

    /** A labelled position in a {@link Scatter}. */
    record Mark(Mark.Kind kind, String label, double x, double y) {
        /** What is drawn. */
        public enum Kind {
            /** An arrow from the origin to the position. */
            ARROW,
            /** The label of the point at the position. */
            NAME,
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
     * @param links the further paths of a confirmatory model
     */
    record Paths(
            String title,
            String caption,
            List<String> variables,
            List<String> dimensions,
            double[][] loadings,
            double[][] correlations,
            boolean latent,
            List<Link> links)
            implements Chart {
        /** A diagram with no further paths. */
        public Paths(
                String title,
                String caption,
                List<String> variables,
                List<String> dimensions,
                double[][] loadings,
                double[][] correlations,
                boolean latent) {
            this(title, caption, variables, dimensions, loadings, correlations, latent, List.of());
        }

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

    /** A path of a {@link Paths} that is neither a variable's loading nor a correlation of dimensions. */
    record Link(Link.Kind kind, int from, int to, double value) {
        /** What the two positions refer to. */
        public enum Kind {
            /** The loading of the dimension {@code to} on the dimension {@code from}. */
            HIGHER_ORDER,
            /** The correlation of two variables' noise. */
            RESIDUAL
        }
    }

    /** How factors split as more are extracted: one level for each solution, the smallest first. */
    record Splits(String title, String caption, List<Level> levels) implements Chart {}

    /**
     * One solution of {@link Splits}.
     *
     * @param links for each factor of the level before, its correlation with each of these; NaN if it is not drawn
     */
    record Level(String label, List<String> factors, double[][] links, boolean chosen) {
        /** A copy. */
        @Override
        public double[][] links() {
            return Matrices.copy(links);
        }
    }

    /**
     * Named points.
     *
     * @param labels a text for each point, which may be empty; or no texts
     */
    record Series(String name, double[] x, double[] y, List<String> labels) {
        /** Points without labels. */
        public Series(String name, double[] x, double[] y) {
            this(name, x, y, List.of());
        }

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
