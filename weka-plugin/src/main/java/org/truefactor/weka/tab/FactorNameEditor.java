package org.truefactor.weka.tab;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.QuotedList;
import org.truefactor.internal.rotate.DimensionNames;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;

/** A name and a sign for each factor or component, beside the items that mark it. */
final class FactorNameEditor {
    private static final int MARKERS = 4;

    private final List<JTextField> names = new ArrayList<>();
    private final List<JCheckBox> reversals = new ArrayList<>();
    private final double[] signs;
    private final JScrollPane panel;

    /** Takes the model, and the settings that gave it. */
    FactorNameEditor(Model model, Settings settings) {
        Loadings loadings = model.loadingTable().orElseThrow();
        signs = DimensionNames.signs(settings, loadings.dimensions());
        JPanel rows = new JPanel(new GridBagLayout());
        GridBagConstraints place = new GridBagConstraints();
        place.insets = new Insets(4, 4, 4, 4);
        for (int f = 0; f < signs.length; f++) {
            names.add(new JTextField(loadings.dimensions().get(f), 14));
            names.get(f).setName("name " + (f + 1));
            reversals.add(new JCheckBox("Reverse"));
            reversals.get(f).setName("reverse " + (f + 1));
            JTextArea items = Widgets.paragraph(markers(model.info().variables(), loadings.pattern(), f));
            items.setLineWrap(false);
            items.setPreferredSize(new Dimension(480, items.getPreferredSize().height));
            place.gridy = f;
            List.of(names.get(f), reversals.get(f), items).forEach(part -> rows.add(part, place));
        }
        panel = Widgets.scrolling(rows);
        panel.setPreferredSize(
                new Dimension(rows.getPreferredSize().width + 24, Math.min(460, rows.getPreferredSize().height + 8)));
    }

    JComponent panel() {
        return panel;
    }

    /** The option 'names'. */
    String names() {
        return QuotedList.write(
                names.stream().map(name -> name.getText().strip()).toList());
    }

    /** The option 'flip'. Reversing a reversed factor restores it. */
    String flip() {
        return IntStream.range(0, signs.length)
                .filter(f -> reversals.get(f).isSelected() != (signs[f] < 0))
                .mapToObj(f -> Integer.toString(f + 1))
                .collect(Collectors.joining(","));
    }

    private static String markers(Schema variables, double[][] pattern, int f) {
        return IntStream.range(0, pattern.length)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -Math.abs(pattern[j][f])))
                .limit(MARKERS)
                .map(j -> String.format(
                                Locale.ROOT,
                                "%+.2f  %s  %s",
                                pattern[j][f],
                                variables.column(j).name(),
                                variables.info(j).label())
                        .replace('\n', ' '))
                .collect(Collectors.joining("\n"));
    }
}
