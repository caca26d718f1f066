package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.truefactor.option.Option;
import org.truefactor.weka.Choices;

/** An editor for each of some declared options. */
final class OptionForm {
    private final JPanel fields = new JPanel(new GridBagLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private final Map<Option<?>, Supplier<String>> texts = new LinkedHashMap<>();

    OptionForm(List<Option<?>> options) {
        options.forEach(this::add);
        panel.add(fields, BorderLayout.NORTH);
    }

    JPanel panel() {
        return panel;
    }

    /** Adds what the editors hold now, unchecked. */
    Choices addTo(Choices choices) {
        texts.forEach((option, text) -> choices.setText(option, text.get()));
        return choices;
    }

    private void add(Option<?> option) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = texts.size();
        place.insets = new Insets(2, 4, 2, 4);
        place.fill = GridBagConstraints.HORIZONTAL;
        JLabel label = new JLabel(option.label());
        JComponent editor = editor(option);
        editor.setName(option.name());
        label.setLabelFor(editor);
        label.setToolTipText(Widgets.tip(option.help()));
        editor.setToolTipText(label.getToolTipText());
        fields.add(label, place);
        place.weightx = 1;
        fields.add(editor, place);
    }

    private JComponent editor(Option<?> option) {
        if (option.kind() == Option.Kind.FLAG) {
            JCheckBox box = new JCheckBox("", Boolean.parseBoolean(option.defaultText()));
            texts.put(option, () -> Boolean.toString(box.isSelected()));
            return box;
        }
        if (option.kind() == Option.Kind.CHOICE) {
            JComboBox<String> list = new JComboBox<>(option.choices().toArray(String[]::new));
            list.setSelectedItem(option.defaultText());
            texts.put(option, () -> list.getItemAt(list.getSelectedIndex()));
            return list;
        }
        JTextField field = new JTextField(option.defaultText(), 6);
        texts.put(option, field::getText);
        return field;
    }
}
