package org.truefactor.result;

import java.util.List;

/** The data of a chart, small enough to draw. The report module decides how it looks. */
public sealed interface Chart {
    String title();

    /** How to read the chart, in a sentence or two. */
    String caption();

    /** Curves over whole numbers, such as a scree plot. */
    record Lines(String title, String caption, String xLabel, String yLabel, List<Series> series) implements Chart {}

    /** Named points. */
    record Series(String name, double[] x, double[] y) {}
}
