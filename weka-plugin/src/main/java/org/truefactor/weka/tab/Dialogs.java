package org.truefactor.weka.tab;

import java.awt.Component;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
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
    private final Component parent;
    private @Nullable File folder;
    private @Nullable JDialog notice;

    Dialogs(Component parent) {
        this.parent = parent;
    }

    /** Shows a message without blocking the window, in place of any earlier one. */
    void tell(String title, String message) {
        dismiss();
        notice = new JOptionPane(text(message), JOptionPane.WARNING_MESSAGE)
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

    boolean confirm(String title, String question) {
        return JOptionPane.showConfirmDialog(parent, text(question), title, JOptionPane.OK_CANCEL_OPTION)
                == JOptionPane.OK_OPTION;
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
        return !file.exists() || confirm(title, "The file " + file + " exists. Replace it?")
                ? Optional.of(file.toPath())
                : Optional.empty();
    }

    private static JScrollPane text(String message) {
        int width = 480;
        JTextArea area = Widgets.paragraph(message);
        area.setName("message");
        area.setSize(width, Short.MAX_VALUE);
        JScrollPane pane = new JScrollPane(area);
        pane.setBorder(null);
        pane.setPreferredSize(new Dimension(width + 20, Math.min(360, area.getPreferredSize().height + 8)));
        return pane;
    }
}
