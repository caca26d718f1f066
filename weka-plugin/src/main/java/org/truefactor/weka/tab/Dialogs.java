package org.truefactor.weka.tab;

import java.awt.Component;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** The tab's questions and messages. Their text is never taken for HTML. */
final class Dialogs {
    private final @Nullable Component parent;
    private @Nullable File folder;
    private @Nullable JDialog notice;

    Dialogs(@Nullable Component parent) {
        this.parent = parent;
    }

    /** Shows a message without blocking the window, in place of any earlier one. */
    void tell(String title, String message, boolean warning) {
        dismiss();
        notice = new JOptionPane(text(message), warning ? JOptionPane.WARNING_MESSAGE : JOptionPane.INFORMATION_MESSAGE)
                .createDialog(SwingUtilities.getRoot(parent), title);
        notice.setModal(false);
        notice.setVisible(true);
    }

    void dismiss() {
        if (notice != null) {
            notice.dispose();
            notice = null;
        }
    }

    /** Gives the position of the answer that was pressed, or -1 for Cancel. */
    int ask(String title, String question, String... answers) {
        Object[] buttons =
                Stream.concat(Arrays.stream(answers), Stream.of("Cancel")).toArray();
        int pressed = JOptionPane.showOptionDialog(
                SwingUtilities.getRoot(parent),
                text(question),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                buttons,
                buttons[0]);
        return pressed < answers.length ? pressed : -1;
    }

    /** Shows an editor, and says whether OK was pressed. */
    boolean edit(String title, String advice, JComponent editor) {
        return JOptionPane.showConfirmDialog(
                        parent,
                        new Object[] {text(advice), editor},
                        title,
                        JOptionPane.OK_CANCEL_OPTION,
                        JOptionPane.PLAIN_MESSAGE)
                == JOptionPane.OK_OPTION;
    }

    Optional<Path> fileToOpen(String title, FileNameExtensionFilter type) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setFileFilter(type);
        if (chooser.showOpenDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    /** Asks where to save. A name without one of the types' endings gets that of the chosen type. */
    Optional<Path> fileToSave(String title, FileNameExtensionFilter... types) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setAcceptAllFileFilterUsed(false);
        Arrays.stream(types).forEach(chooser::addChoosableFileFilter);
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        File typed = chooser.getSelectedFile();
        File file = Arrays.stream(types).anyMatch(type -> type.accept(typed))
                ? typed
                : new File(typed + "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0]);
        return !file.exists() || ask(title, "The file " + file + " exists.", "Replace it") == 0
                ? Optional.of(file.toPath())
                : Optional.empty();
    }

    private static JScrollPane text(String message) {
        int width = 520;
        JTextArea area = Widgets.paragraph(message);
        area.setName("message");
        area.setSize(width, Short.MAX_VALUE);
        JScrollPane pane = new JScrollPane(area);
        pane.setBorder(null);
        pane.setPreferredSize(new Dimension(width + 20, Math.min(360, area.getPreferredSize().height + 8)));
        return pane;
    }
}
