package org.truefactor.report;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.ToolTipManager;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/** A column of texts as wide as its window, so that they wrap. They can be selected, and a key shows its name on hover. */
@SuppressWarnings("serial") // Components are shown, never stored.
final class TextPage extends ScrolledPanel {
    private final VariableKeys keys;

    TextPage(VariableKeys keys) {
        setLayout(new GridBagLayout());
        this.keys = keys;
        setBorder(BorderFactory.createEmptyBorder(8, 12, 8, 12));
    }

    void paragraph(String text) {
        text(text, Font.PLAIN, 13, Palette.INK, 6);
    }

    /** Keeps the lines and the names as they are. */
    void code(String text) {
        JTextArea area = text("", Font.PLAIN, 12, Palette.INK, 6);
        area.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
        area.setText(text.lines().map(DisplayText::harmless).collect(Collectors.joining("\n")));
    }

    JTextArea text(String text, int style, int size, Color colour, int above) {
        List<VariableKeys.Run> runs = keys.runs(text);
        JTextArea area = new JTextArea() {
            @Override
            public @Nullable String getToolTipText(MouseEvent event) {
                int left = viewToModel2D(event.getPoint());
                for (VariableKeys.Run run : runs) {
                    left -= DisplayText.harmless(run.text()).length();
                    if (left < 0) {
                        return run.whole().isEmpty() ? null : SwingControls.tip(run.whole());
                    }
                }
                return null;
            }
        };
        ToolTipManager.sharedInstance().registerComponent(area);
        // Otherwise the page opens scrolled to the last text that was set.
        DefaultCaret caret = new DefaultCaret();
        caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setCaret(caret);
        area.setText(DisplayText.harmless(keys.brief(text)));
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        area.setBorder(null);
        area.setFont(new Font(Font.SANS_SERIF, style, size));
        area.setForeground(colour);
        GridBagConstraints row = new GridBagConstraints();
        row.gridx = 0;
        row.weightx = 1;
        row.fill = GridBagConstraints.HORIZONTAL;
        row.insets = new Insets(above, 0, 0, 0);
        add(area, row);
        return area;
    }

    /** A few lines, as under a chart or a table. */
    JComponent footnote() {
        JComponent pane = scrolling();
        setBorder(BorderFactory.createEmptyBorder(2, 8, 2, 8));
        pane.setPreferredSize(new Dimension(0, 52));
        return pane;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
