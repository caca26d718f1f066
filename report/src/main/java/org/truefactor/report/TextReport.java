package org.truefactor.report;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;

/** A report as plain text for a terminal or a log: ASCII apart from users' names, with \n line ends. */
public final class TextReport {
    private static final int PROSE_WIDTH = 80;
    private static final int TABLE_WIDTH = 100;
    private static final int MOST_LABEL = 40;
    private static final int MOST_HEADING = 24;
    private static final int GAP = 2;

    private final StringBuilder out = new StringBuilder();

    private TextReport() {}

    /** The whole text, with prose wrapped at 80 columns and tables folded at 100. */
    public static String render(Report report) {
        TextReport text = new TextReport();
        text.heading(report.title(), "=");
        for (String finding : report.findings()) {
            text.paragraph("* ", finding);
        }
        text.messages("Warnings", "! ", report.messages(true));
        text.messages("Notes", "* ", report.messages(false));
        for (Section section : report.sections()) {
            text.section(section);
        }
        text.heading("Methods paragraph", "-");
        text.paragraph("", report.methods());
        return text.out.toString();
    }

    private void messages(String title, String lead, List<String> messages) {
        if (!messages.isEmpty()) {
            heading(title, "-");
        }
        for (String message : messages) {
            paragraph(lead, message);
        }
    }

    private void section(Section section) {
        heading(section.title(), "-");
        String before = "";
        for (Block block : section.blocks()) {
            out.append(before);
            before = "\n";
            if (block instanceof Block.Note note) {
                paragraph("", note.text());
            } else if (block instanceof Block.Facts facts) {
                caption(facts.title(), section);
                facts(facts.facts());
            } else if (block instanceof Block.Grid grid) {
                caption(grid.title(), section);
                grid(grid);
            }
        }
    }

    private void heading(String title, String rule) {
        String text = DisplayText.harmless(title);
        out.append(out.length() == 0 ? "" : "\n").append(text).append('\n');
        out.append(rule.repeat(Math.min(TABLE_WIDTH, DisplayText.width(text)))).append('\n');
    }

    private void caption(String title, Section section) {
        if (section.hasSubheading(title)) {
            paragraph("", title);
        }
    }

    private void facts(List<Block.Fact> facts) {
        List<String> labels =
                DisplayText.fitted(facts.stream().map(Block.Fact::label).toList(), MOST_LABEL);
        int width = widest(labels);
        for (int i = 0; i < facts.size(); i++) {
            paragraph(
                    "  " + labels.get(i) + padding(labels.get(i), width + GAP),
                    facts.get(i).value());
        }
    }

    /** A table that is too broad is folded into panels, each with the row labels. */
    private void grid(Block.Grid grid) {
        RoundedGrid shown = RoundedGrid.of(grid);
        List<String> labels = DisplayText.fitted(shown.rows(), MOST_LABEL);
        labels.add(0, DisplayText.fitted(grid.corner(), MOST_LABEL));
        List<String> headings = DisplayText.fitted(shown.columns(), MOST_HEADING);
        List<List<String>> panel = new ArrayList<>();
        int used = GAP + widest(labels);
        boolean first = true;
        for (int j = 0; j < headings.size(); j++) {
            List<String> column = new ArrayList<>(List.of(headings.get(j)));
            for (String[] row : shown.cells()) {
                column.add(row[j]);
            }
            if (!panel.isEmpty() && used + GAP + widest(column) > TABLE_WIDTH) {
                panel(labels, panel, first);
                first = false;
                out.append('\n');
                panel.clear();
                used = GAP + widest(labels);
            }
            panel.add(column);
            used += GAP + widest(column);
        }
        panel(labels, panel, first);
        if (!shown.omission().isEmpty()) {
            paragraph("  ", shown.omission());
        }
    }

    /** Only the first panel lists rows that are empty in it, as most of a triangle's are in the later ones. */
    private void panel(List<String> labels, List<List<String>> columns, boolean first) {
        int labelWidth = widest(labels);
        int[] widths = new int[columns.size()];
        for (int j = 0; j < widths.length; j++) {
            widths[j] = GAP + widest(columns.get(j));
        }
        for (int i = 0; i < labels.size(); i++) {
            StringBuilder line =
                    new StringBuilder("  ").append(labels.get(i)).append(padding(labels.get(i), labelWidth));
            boolean shown = first;
            for (int j = 0; j < widths.length; j++) {
                String cell = columns.get(j).get(i);
                shown |= !cell.isEmpty();
                line.append(padding(cell, widths[j])).append(cell);
            }
            if (shown) {
                out.append(line.toString().stripTrailing()).append('\n');
            }
        }
    }

    /** Wraps text after a lead, with later lines indented to match. */
    private void paragraph(String lead, String text) {
        int indent = DisplayText.width(lead);
        int used = indent;
        out.append(lead);
        for (String word : DisplayText.harmless(text).split(" ", -1)) {
            int width = DisplayText.width(word);
            if (used > indent && used + 1 + width > PROSE_WIDTH) {
                out.append('\n').append(" ".repeat(indent));
                used = indent;
            } else if (used > indent) {
                out.append(' ');
                used++;
            }
            out.append(word);
            used += width;
        }
        out.append('\n');
    }

    private static int widest(List<String> texts) {
        return texts.stream().mapToInt(DisplayText::width).max().orElse(0);
    }

    private static String padding(String text, int width) {
        return " ".repeat(width - DisplayText.width(text));
    }
}
