package org.truefactor.report;

import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Toolkit;
import java.awt.datatransfer.Transferable;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.Locale;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.truefactor.run.Refusal;

/** The tool bars, the Copy and Export buttons and the tool tips that charts and tables share. */
final class SwingControls {
    private static final int MOST_UNWRAPPED = 70;

    /** A kind of file, and how to make its content. */
    record Export(String title, String extension, Supplier<byte[]> content) {}

    private SwingControls() {}

    /** A row of controls, in which the pickers share the room that is left. */
    static JPanel bar(JComponent... controls) {
        JPanel bar = new JPanel(new GridBagLayout());
        for (JComponent control : controls) {
            GridBagConstraints cell = new GridBagConstraints();
            cell.fill = GridBagConstraints.HORIZONTAL;
            cell.weightx = control instanceof Picker ? 1 : 0;
            cell.insets = new Insets(2, 3, 2, 3);
            bar.add(control, cell);
        }
        return bar;
    }

    static JButton copy(Supplier<Transferable> content) {
        JButton button = new JButton("Copy");
        button.addActionListener(
                event -> Toolkit.getDefaultToolkit().getSystemClipboard().setContents(content.get(), null));
        return button;
    }

    static JButton export(Supplier<String> name, Export... kinds) {
        JButton button = new JButton("Export...");
        JPopupMenu menu = new JPopupMenu();
        for (Export kind : kinds) {
            menu.add(kind.title()).addActionListener(event -> save(button, name.get(), kind));
        }
        button.addActionListener(event -> menu.show(button, 0, button.getHeight()));
        return button;
    }

    /** Swing wraps a tool tip only as HTML, so the text is escaped. */
    static String tip(String text) {
        return (text.length() > MOST_UNWRAPPED ? "<html><p style='width:320px'>" : "<html><p>")
                + DisplayText.escaped(text);
    }

    private static void save(Component parent, String name, Export kind) {
        String ending = "." + kind.extension();
        JFileChooser chooser = new JFileChooser(new File("").getAbsoluteFile());
        chooser.setFileFilter(new FileNameExtensionFilter(kind.title(), kind.extension()));
        chooser.setSelectedFile(new File(name.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9]+", " ")
                        .strip()
                        .replace(' ', '-')
                + ending));
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        String chosen = chooser.getSelectedFile().getPath();
        File file = new File(chosen.toLowerCase(Locale.ROOT).endsWith(ending) ? chosen : chosen + ending);
        if (file.exists()
                && JOptionPane.showConfirmDialog(parent, "Replace " + file + "?", "Export", JOptionPane.YES_NO_OPTION)
                        != JOptionPane.YES_OPTION) {
            return;
        }
        try {
            WholeFile.at(file.toPath()).write(kind.content().get());
        } catch (Refusal | InvalidPathException failure) {
            JOptionPane.showMessageDialog(
                    parent, tip(String.valueOf(failure.getMessage())), "Export", JOptionPane.ERROR_MESSAGE);
        }
    }
}
