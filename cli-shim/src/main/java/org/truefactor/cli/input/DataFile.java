package org.truefactor.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.truefactor.data.Moments;
import org.truefactor.internal.run.Lazy;
import org.truefactor.run.Refusal;

/** A file that the user has named, or standard input: a table of rows, a matrix, or a table of loadings. */
public final class DataFile implements AutoCloseable {
    /** The code of the diagnostic that lists the user's own codes for a gap. */
    public static final String MISSING_CODES = "missing-codes";

    private final Text text;
    private final Syntax syntax;
    private final Supplier<Dialect> dialect;

    private DataFile(Content content, Syntax syntax) {
        text = Text.of(content, syntax);
        this.syntax = syntax;
        dialect = new Lazy<>(() -> Dialect.of(text, syntax));
    }

    public static DataFile open(Path path, Syntax syntax) {
        return new DataFile(Content.of(path), syntax);
    }

    /** Copies the stream to a temporary file, since a table is read more than once. */
    public static DataFile open(InputStream in, Syntax syntax) {
        try {
            return new DataFile(Content.copy("(standard input)", in::transferTo), syntax);
        } catch (IOException e) {
            throw new Refusal("Standard input cannot be read: " + e.getMessage() + ".");
        }
    }

    /** Whether a character can stand between cells. */
    public static boolean canSeparate(char c) {
        return Dialect.canSeparate(c);
    }

    /**
     * Runs some work on the file's rows. The columns are typed from the first rows, so that most files are read only
     * once. If a later row proves that wrong, the work is abandoned, the whole file is surveyed and the work starts again.
     *
     * @param surveyFirst whether to survey at once: for work that needs every label, or that cannot start again
     */
    public <T> T read(boolean surveyFirst, Function<OpenTable, T> work) {
        if (isArff()) {
            return work.apply(new OpenTable(ArffSource.of(text, syntax), syntax));
        }
        if (!surveyFirst) {
            try {
                return work.apply(new OpenTable(new DelimitedSource(dialect.get(), syntax, false), syntax));
            } catch (Misjudged e) {
                // The survey below settles it.
            }
        }
        return work.apply(new OpenTable(new DelimitedSource(dialect.get(), syntax, true), syntax));
    }

    /** Reads a correlation or covariance matrix that came from this many rows. */
    public Moments matrix(long rows, Choice choice) {
        return MatrixFile.read(grid(true), rows, choice);
    }

    /** Refuses a file that starts as a correlation or covariance matrix does, whose rows would pass for data. */
    public void refuseMatrix() {
        if (!isArff() && MatrixFile.resembles(dialect.get().rows())) {
            throw new Refusal(
                    text.content().title() + " looks like a correlation or covariance matrix. Say --matrix"
                            + " --rows N, where N is the number of rows that it came from, or --no-matrix to analyse its rows as data.");
        }
    }

    /** Reads a table of loadings, with NaN for a blank. */
    public Grid loadings() {
        return grid(false);
    }

    @Override
    public void close() {
        text.content().close();
    }

    private Grid grid(boolean square) {
        if (isArff()) {
            throw new Refusal(text.content().title() + " is ARFF, but a matrix or loadings must be CSV or xlsx.");
        }
        return Grid.of(dialect.get(), syntax, square);
    }

    private boolean isArff() {
        String name = text.content().name().toLowerCase(Locale.ROOT);
        String first = text.peek(text.start())
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("%"))
                .findFirst()
                .orElse("");
        return first.regionMatches(true, 0, "@relation", 0, 9) || name.endsWith(".arff") || name.endsWith(".arff.gz");
    }
}
