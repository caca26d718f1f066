package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.run.Job;
import org.truefactor.text.Diagnostic;

/** A table in delimited text: its layout, and a survey of its first rows or of all. */
final class DelimitedSource implements Source {
    private final Delimited file;
    private final long start;
    private final long end;
    private final boolean whole;
    private final boolean certain;
    private final List<Field> fields;
    private final Shape shape;
    private final Notation notation;
    private final List<Diagnostic> notes = new ArrayList<>();

    DelimitedSource(Dialect dialect, Syntax syntax, boolean whole) {
        file = dialect.file();
        this.whole = whole;
        HeaderDetector.Found layout = HeaderDetector.of(dialect, syntax);
        Footer footer = Footer.of(dialect, layout);
        start = layout.start();
        end = footer.start();
        Survey survey = new Survey(layout, syntax, whole);
        Job.progress("Surveying the columns", Double.NaN);
        file.read(start, end, false, survey);
        certain = survey.complete();
        fields = survey.fields(layout);
        int named = fields.size();
        while (named > 1 && fields.get(named - 1).type() == Field.Type.BLANK) {
            named--;
        }
        shape = new Shape(Math.max(named, layout.width()), named, dialect.isSheet(), survey.mayTrail(named - 1));
        notation = survey.marks().notation(syntax, file.separator());
        notes.addAll(dialect.notes());
        notes.addAll(layout.notes());
        notes.addAll(footer.notes());
        notes.addAll(survey.marks().notes(notation));
    }

    @Override
    public List<Field> fields() {
        return fields;
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public Notation notation() {
        return notation;
    }

    @Override
    public boolean certain() {
        return certain;
    }

    @Override
    public List<Diagnostic> notes() {
        return notes;
    }

    @Override
    public Style style() {
        return new Style(file.separator(), notation.mark(), file.text().fromSpreadsheet());
    }

    @Override
    public List<Run> runs(int bytes) {
        return whole ? safeRuns(bytes) : between(file.guessedCuts(start, end, bytes), true);
    }

    @Override
    public List<Run> safeRuns(int bytes) {
        return between(file.safeCuts(start, end, bytes), false);
    }

    /**
     * The first run starts at a row. If it ends outside quotes, so does the second, and so on. Core throws the failure
     * of the earliest run, so whatever a run makes of a false start is never seen.
     */
    private List<Run> between(List<Long> cuts, boolean guessed) {
        List<Run> runs = new ArrayList<>();
        for (int i = 1; i < cuts.size(); i++) {
            long from = cuts.get(i - 1);
            long to = cuts.get(i);
            runs.add(cells -> file.read(from, to, guessed && to < end, cells));
        }
        return runs;
    }
}
