package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.truefactor.option.Option;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.weka.Choices;

/** An editor for each of some declared options. */
final class OptionForm {
    /** The options whose value is an attribute's name. */
    private static final Set<String> NAMING = Set.of("weight", "class", "group");

    private final JPanel fields = new JPanel(new GridBagLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private final Map<Option<?>, Editor> editors = new LinkedHashMap<>();
    private final List<JComboBox<String>> attributeLists = new ArrayList<>();
    private final Runnable changed;

    private record Editor(JComponent view, Supplier<String> text, Consumer<String> setter) {}

    OptionForm(List<Option<?>> options, Runnable changed) {
        this.changed = changed;
        options.forEach(this::add);
        panel.add(fields, BorderLayout.NORTH);
        panel.setPreferredSize(new Dimension(0, fields.getPreferredSize().height));
    }

    JPanel panel() {
        return panel;
    }

    /** Adds what the editors hold now, unchecked. */
    Choices addTo(Choices choices) {
        editors.forEach((option, editor) -> choices.setText(option, editor.text.get()));
        return choices;
    }

    /** Sets the editor of this name, if the form has one. */
    void set(String name, String text) {
        editors.forEach((option, editor) -> {
            if (option.name().equals(name)) {
                editor.setter.accept(text);
            }
        });
    }

    /** Lists the data's attributes wherever one is to be named. A choice stays if the data has it. */
    void offer(List<String> names) {
        for (JComboBox<String> list : attributeLists) {
            Object chosen = list.getSelectedItem();
            list.setModel(new DefaultComboBoxModel<>(
                    Stream.concat(Stream.of(""), names.stream()).toArray(String[]::new)));
            list.setSelectedItem(chosen);
        }
    }

    private void add(Option<?> option) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = editors.size();
        place.insets = new Insets(2, 4, 2, 4);
        place.fill = GridBagConstraints.HORIZONTAL;
        JLabel label = new JLabel(option.label());
        Editor editor = editor(option);
        editors.put(option, editor);
        editor.view.setName(option.name());
        label.setLabelFor(editor.view);
        label.setToolTipText(Widgets.tip(option.help()));
        editor.view.setToolTipText(label.getToolTipText());
        fields.add(label, place);
        place.weightx = 1;
        fields.add(editor.view, place);
    }

    private Editor editor(Option<?> option) {
        if (option.kind() == Option.Kind.FLAG) {
            JCheckBox box = new JCheckBox("", Boolean.parseBoolean(option.defaultText()));
            box.addItemListener(event -> changed.run());
            return new Editor(
                    box, () -> Boolean.toString(box.isSelected()), text -> box.setSelected(Boolean.parseBoolean(text)));
        }
        if (option.kind() == Option.Kind.CHOICE || NAMING.contains(option.name())) {
            JComboBox<String> list = new JComboBox<>(option.choices().toArray(String[]::new));
            list.setSelectedItem(option.defaultText());
            list.setMaximumRowCount(16);
            list.addItemListener(event -> changed.run());
            if (NAMING.contains(option.name())) {
                list.setRenderer(Widgets.plain(new DefaultListCellRenderer()));
                list.setPrototypeDisplayValue("attribute");
                attributeLists.add(list);
            }
            return new Editor(list, () -> Objects.toString(list.getSelectedItem(), ""), list::setSelectedItem);
        }
        if (option.equals(RotationOptions.TARGET)) {
            JTextArea table = new JTextArea(3, 6);
            table.setToolTipText(Widgets.tip(option.help() + " Paste it from a spreadsheet, or give a file's path."));
            Widgets.onEdit(table, changed);
            return new Editor(new JScrollPane(table), table::getText, table::setText);
        }
        JTextField field = new JTextField(option.defaultText(), 6);
        Widgets.onEdit(field, changed);
        return new Editor(field, field::getText, field::setText);
    }
}
