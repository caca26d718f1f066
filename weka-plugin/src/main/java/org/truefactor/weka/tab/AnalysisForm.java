package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import org.truefactor.Methods;
import org.truefactor.compare.Comparison;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.result.Outcome;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.weka.AttributeChoice;
import org.truefactor.weka.Choices;
import weka.core.Attribute;
import weka.core.Instances;

/** What to analyse and how: the method, the ticked attributes and the options. */
final class AnalysisForm {
    private final List<Method<?>> methods = Methods.all();
    private final List<OptionForm> forms =
            methods.stream().map(AnalysisForm::form).toList();
    private final JComboBox<String> method =
            new JComboBox<>(methods.stream().map(Method::title).toArray(String[]::new));
    private final JTextArea summary = Widgets.paragraph("");
    private final AttributeList attributes = new AttributeList();
    private final OptionForm reading = new OptionForm(List.of(AttributeChoice.ORDINAL, AttributeChoice.LEVELS));
    private final JScrollPane options = new JScrollPane();
    private final JPanel methodPanel = new JPanel(new BorderLayout(8, 0));
    private final JTabbedPane pages = new JTabbedPane();

    AnalysisForm() {
        method.setName("method");
        method.addActionListener(event -> showMethod());
        method.setSelectedIndex(methods.indexOf(FactorAnalysis.METHOD));
        JPanel chooser = new JPanel(new FlowLayout(FlowLayout.LEFT, 4, 0));
        chooser.add(method);
        methodPanel.setBorder(BorderFactory.createTitledBorder("Method"));
        methodPanel.add(chooser, BorderLayout.WEST);
        methodPanel.add(summary, BorderLayout.CENTER);
        attributes.panel().add(reading.panel(), BorderLayout.SOUTH);
        attributes.panel().setBorder(BorderFactory.createEmptyBorder(4, 0, 0, 0));
        options.getVerticalScrollBar().setUnitIncrement(16);
        pages.setName("setup");
        pages.addTab("Attributes", attributes.panel());
        pages.addTab("Options", options);
    }

    JPanel methodPanel() {
        return methodPanel;
    }

    JTabbedPane pages() {
        return pages;
    }

    void show(Instances data) {
        attributes.show(data);
    }

    /** Reads the controls now, and gives the work to do off the event thread. */
    Supplier<ResultEntry> analysis(Instances data) {
        Method<?> chosen = methods.get(method.getSelectedIndex());
        Choices choices = forms.get(method.getSelectedIndex()).choices();
        Estimator<?> estimator =
                chosen.defaults().with(everyTick(choices.over(chosen.defaults().settings())));
        Table table = table(
                data, chosen.equals(DensityClassifier.METHOD) ? label(choices.get(DensityClassifier.CLASS)) : null);
        return () -> {
            Analysis<?> analysis = estimator.analyse(table);
            checkTicks(analysis.model().info().diagnostics());
            return ResultEntry.of(analysis, data);
        };
    }

    /** As {@link #analysis}, for the comparison of PCA, PPCA and factor analysis. */
    Supplier<ResultEntry> comparison(Instances data) {
        Choices choices = forms.get(method.getSelectedIndex()).choices();
        Settings settings = choices.over(Comparison.defaults().settings());
        Comparison comparison = Comparison.defaults().with(everyTick(settings));
        Table table = table(data, null);
        return () -> {
            Outcome outcome = comparison.compare(table);
            checkTicks(outcome.report().diagnostics());
            return new ResultEntry("Comparison", outcome, null, data);
        };
    }

    private Table table(Instances data, @Nullable Attribute label) {
        if (attributes.ticked().isEmpty()) {
            throw new Refusal("Tick the attributes to analyse.");
        }
        return AttributeChoice.table(data, attributes.ticked(), reading.choices(), label);
    }

    /** The classifier's class, which must stay nominal when the other answers are ordinal. */
    private @Nullable Attribute label(String name) {
        return attributes.ticked().stream()
                .filter(attribute -> name.isEmpty()
                        ? attribute.isNominal()
                        : attribute.name().equals(name))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    private static Settings everyTick(Settings settings) {
        return settings.with(TableOptions.KEEP_IDENTIFIERS, true);
    }

    private static void checkTicks(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.code().equals("nominal-columns")) {
                throw new Refusal(
                        diagnostic.message()
                                + " Tick Ordinal if these are ordered answers. Otherwise untick them, or choose latent discrete analysis.");
            }
        }
    }

    private void showMethod() {
        summary.setText(methods.get(method.getSelectedIndex()).summary());
        options.setViewportView(forms.get(method.getSelectedIndex()).panel());
    }

    /** A tick says that an attribute is wanted, so 'keep-identifiers' is not asked. */
    private static OptionForm form(Method<?> method) {
        return new OptionForm(method.defaults().settings().options().stream()
                .filter(option -> !option.equals(TableOptions.KEEP_IDENTIFIERS))
                .toList());
    }
}
