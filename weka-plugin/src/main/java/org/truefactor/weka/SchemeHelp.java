package org.truefactor.weka;

import java.util.List;
import org.truefactor.result.Method;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformation.Field;

/** A method's description and references, in Weka's forms. */
public final class SchemeHelp {
    private SchemeHelp() {}

    /** The text behind the editor's More button: what the method is, how the scheme uses it, and its sources. */
    public static String about(Method<?> method, String use) {
        return method.summary() + "\n\n" + use + "\n\nFor more information, see:\n\n" + references(method);
    }

    /** The method's sources: the first, with the others added to it. */
    public static TechnicalInformation references(Method<?> method) {
        List<TechnicalInformation> entries =
                method.references().stream().map(SchemeHelp::entry).toList();
        entries.stream().skip(1).forEach(entries.get(0)::add);
        return entries.get(0);
    }

    /**
     * Breaks long lines, which Weka's dialogs do not. Each new line starts with the space at which it broke, so that no
     * name can start one and be taken for HTML.
     */
    public static String wrapped(String text, int width) {
        StringBuilder lines = new StringBuilder();
        int lineStart = 0;
        for (String word : text.split("(?= )", -1)) {
            if (lines.length() > lineStart && lines.length() - lineStart + word.length() > width) {
                lineStart = lines.append('\n').length();
            }
            lines.append(word);
        }
        return lines.toString();
    }

    private static TechnicalInformation entry(Method.Reference reference) {
        TechnicalInformation entry = new TechnicalInformation(TechnicalInformation.Type.ARTICLE);
        entry.setValue(Field.AUTHOR, reference.authors());
        entry.setValue(Field.YEAR, Integer.toString(reference.year()));
        entry.setValue(Field.TITLE, reference.title());
        entry.setValue(Field.JOURNAL, reference.source());
        return entry;
    }
}
