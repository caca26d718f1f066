package org.truefactor.knime.swing;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.DefaultCaret;
import org.truefactor.data.RawColumn;
import org.truefactor.knime.adapter.ModelPath;
import org.truefactor.knime.adapter.NodeOptions;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;

/** A form with an editor and a line of help for each option. */
public final class OptionsForm {
    private static final int HELP_WIDTH = 430;
    private static final int MOST_HEIGHT = 460;

    private final Settings defaults;
    private final JPanel form = new JPanel(new GridBagLayout());
    private final JScrollPane scroller = new JScrollPane(form);
    private final Map<String, Editor> editors = new LinkedHashMap<>();

    private record Editor(JComponent component, Supplier<String> text, BiConsumer<String, List<RawColumn>> show) {}

    /** The editors are blank until {@link #show} fills them. */
    public OptionsForm(Settings defaults) {
        this.defaults = defaults;
        defaults.options().forEach(this::add);
        GridBagConstraints filler = new GridBagConstraints();
        filler.gridy = editors.size();
        filler.weighty = 1;
        form.add(Box.createGlue(), filler);
        form.setBorder(BorderFactory.createEmptyBorder(6, 6, 6, 6));
        Dimension size = form.getPreferredSize();
        scroller.setPreferredSize(new Dimension(size.width + 30, Math.min(MOST_HEIGHT, size.height + 10)));
        scroller.setBorder(BorderFactory.createEmptyBorder());
        scroller.getVerticalScrollBar().setUnitIncrement(16);
    }

    /** The form, in a scroll pane. */
    public JComponent component() {
        return scroller;
    }

    /** Shows each option's text, and offers the table's columns to the options that name one. */
    public void show(Map<String, String> texts, List<RawColumn> headings) {
        texts.forEach(
                (name, text) -> Objects.requireNonNull(editors.get(name)).show().accept(text, headings));
    }

    /** Refuses a value that its option does not take. */
    public Settings settings() {
        Map<String, String> texts = new HashMap<>();
        editors.forEach((name, editor) -> texts.put(name, editor.text().get()));
        return NodeOptions.load(defaults, texts);
    }

    private void add(Option<?> option) {
        Editor editor = editor(option);
        editor.component().setName(option.name());
        JLabel label = new JLabel(option.label());
        label.setLabelFor(editor.component());
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = editors.size();
        place.anchor = GridBagConstraints.BASELINE_LEADING;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = new Insets(4, 6, 4, 6);
        form.add(label, place);
        form.add(editor.component(), place);
        place.weightx = 1;
        form.add(help(option.help(), label), place);
        editors.put(option.name(), editor);
    }

    private static JTextArea help(String text, JLabel like) {
        JTextArea help = PlainText.area(text);
        // Otherwise the form scrolls to the last help text as it opens.
        ((DefaultCaret) help.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        help.setFont(like.getFont().deriveFont(Font.PLAIN));
        help.setOpaque(false);
        help.setFocusable(false);
        help.setSize(HELP_WIDTH, 1);
        help.setPreferredSize(help.getPreferredSize());
        return help;
    }

    private static Editor editor(Option<?> option) {
        if (option.equals(ModelPath.FILE)) {
            return file();
        }
        if (NodeOptions.COLUMN_NAMES.contains(option)) {
            return dropDown(
                    columns -> Stream.concat(Stream.of(""), columns.stream().map(RawColumn::name))
                            .toList());
        }
        return switch (option.kind()) {
            case FLAG -> checkBox();
            case CHOICE -> dropDown(headings -> option.choices());
            case INTEGER, NUMBER, TEXT -> field(new JTextField(14));
        };
    }

    private static Editor checkBox() {
        JCheckBox box = new JCheckBox(" ");
        return new Editor(
                box,
                () -> Boolean.toString(box.isSelected()),
                (text, headings) -> box.setSelected(Boolean.parseBoolean(text)));
    }

    private static Editor field(JTextField field) {
        return new Editor(field, field::getText, (text, headings) -> field.setText(text));
    }

    /** A saved value stays on offer even if the table has lost it, so that opening the dialog changes nothing. */
    private static Editor dropDown(Function<List<RawColumn>, List<String>> offered) {
        JComboBox<String> box = new JComboBox<>();
        box.setRenderer(new DefaultListCellRenderer());
        box.setPrototypeDisplayValue("A column's name");
        PlainText.apply(box);
        return new Editor(box, () -> String.valueOf(box.getSelectedItem()), (text, headings) -> {
            box.removeAllItems();
            Stream.concat(offered.apply(headings).stream(), Stream.of(text))
                    .distinct()
                    .forEach(box::addItem);
            box.setSelectedItem(text);
        });
    }

    private static Editor file() {
        JTextField path = new JTextField(28);
        JButton browse = new JButton("Browse...");
        browse.addActionListener(event -> {
            JFileChooser chooser = new JFileChooser(path.getText());
            if (chooser.showDialog(browse, "Select") == JFileChooser.APPROVE_OPTION) {
                path.setText(chooser.getSelectedFile().getAbsolutePath());
            }
        });
        JPanel both = new JPanel(new BorderLayout(4, 0));
        both.add(path, BorderLayout.CENTER);
        both.add(browse, BorderLayout.EAST);
        return new Editor(both, path::getText, (text, headings) -> path.setText(text));
    }
}
