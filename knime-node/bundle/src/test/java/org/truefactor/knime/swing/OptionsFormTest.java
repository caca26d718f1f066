package org.truefactor.knime.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.truefactor.knime.adapter.Learner;
import org.truefactor.knime.adapter.Nodes;
import org.truefactor.knime.adapter.TableHeader;
import org.truefactor.option.Settings;

class OptionsFormTest {
    private static final String MARKUP = "<html><b>x</b>";

    private static Stream<Component> parts(Component root) {
        Stream<Component> children =
                root instanceof Container container ? Arrays.stream(container.getComponents()) : Stream.empty();
        return Stream.concat(Stream.of(root), children.flatMap(OptionsFormTest::parts));
    }

    private static Component editor(OptionsForm form, String name) {
        return parts(form.component())
                .filter(part -> name.equals(part.getName()))
                .findFirst()
                .orElseThrow();
    }

    private static OptionsForm showing(Settings settings) {
        OptionsForm form = new OptionsForm(settings);
        form.show(settings.texts(), List.of(TableHeader.numbers(MARKUP), TableHeader.text("note")));
        return form;
    }

    @Test
    void givesBackWhatItWasShownEvenAColumnThatTheTableLost() {
        for (Settings settings : List.of(
                Learner.FACTOR_ANALYSIS
                        .info()
                        .defaults()
                        .with("rotation", "promax")
                        .with("weight", "lost")
                        .with("keep-identifiers", "true"),
                Learner.CLASSIFIER.info().defaults().with("class", "note"),
                Nodes.APPLY.defaults(),
                Nodes.WRITER.defaults().with("file", "knime://knime.workflow/满意度.json"))) {
            assertThat(showing(settings).settings().texts()).isEqualTo(settings.texts());
        }
    }

    @Test
    void takesEditsAndRefusesABadOne() {
        OptionsForm form = showing(Learner.PCA.info().defaults());
        ((JCheckBox) editor(form, "standardize")).doClick(0);
        ((JComboBox<?>) editor(form, "weight")).setSelectedIndex(1);
        assertThat(form.settings().texts())
                .containsEntry("standardize", "false")
                .containsEntry("weight", MARKUP);
        ((JTextField) editor(form, "components")).setText("many");
        assertThatThrownBy(form::settings).hasMessageContaining("'components' cannot be 'many'");
    }

    @Test
    void namesShowAsTypedInDropDownsListsAndTables() {
        JComboBox<?> weights = (JComboBox<?>) editor(showing(Learner.PCA.info().defaults()), "weight");
        JList<String> list = new JList<>(new String[] {MARKUP});
        JTable table = new JTable(new Object[][] {{MARKUP}}, new Object[] {"Name"});
        JPanel panel = new JPanel();
        panel.add(list);
        panel.add(new JScrollPane(table));
        PlainText.apply(panel);
        for (Object renderer : List.of(weights.getRenderer(), list.getCellRenderer(), table.getCellRenderer(0, 0))) {
            ((JLabel) renderer).setText(MARKUP);
            assertThat(((JLabel) renderer).getClientProperty(BasicHTML.propertyKey))
                    .isNull();
        }
    }
}
