package org.truefactor.report;

import java.awt.Dimension;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;

/** A drop-down list of users' texts, which takes whatever width it is given. */
@SuppressWarnings("serial") // Components are shown, never stored.
final class Picker extends JComboBox<Integer> {
    private final List<String> texts;

    /** Its items are the texts' positions, since two texts may be equal. */
    Picker(String name, List<String> texts, int selected, Runnable onChange) {
        super(IntStream.range(0, texts.size()).boxed().toArray(Integer[]::new));
        this.texts = texts;
        DefaultListCellRenderer renderer = new DefaultListCellRenderer();
        renderer.putClientProperty("html.disable", true);
        setRenderer((list, item, index, chosen, focused) -> renderer.getListCellRendererComponent(
                list, item == null ? "" : DisplayText.harmless(texts.get(item)), index, chosen, focused));
        setPrototypeDisplayValue(texts.isEmpty() ? null : 0);
        setSelectedIndex(texts.isEmpty() ? -1 : selected);
        setMaximumRowCount(18);
        setMinimumSize(new Dimension(40, getPreferredSize().height));
        setPreferredSize(getMinimumSize());
        setName(name);
        getAccessibleContext().setAccessibleName(name);
        addActionListener(event -> onChange.run());
    }

    /** Makes another list pick the same text, where it has it. */
    void lead(Picker other) {
        addActionListener(event -> {
            String text = texts.get(getSelectedIndex());
            if (other.texts.contains(text)
                    && !other.texts.get(other.getSelectedIndex()).equals(text)) {
                other.setSelectedIndex(other.texts.indexOf(text));
            }
        });
    }
}
