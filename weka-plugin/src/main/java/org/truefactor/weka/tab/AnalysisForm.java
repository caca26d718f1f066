package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import org.truefactor.Methods;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.option.Option;
import org.truefactor.result.Method;
import org.truefactor.weka.AttributeChoice;
import org.truefactor.weka.Attributes;
import org.truefactor.weka.Choices;
import weka.core.Attribute;
import weka.core.Instances;

/** What to analyse and how: the method, the attributes, the options and how to read the data. */
final class AnalysisForm {
    private static final List<Option<?>> DATA_OPTIONS = AttributeChoice.after(TableOptions.ALL.stream());

    private final List<Method<?>> methods = Methods.all();
    private final JComboBox<String> method =
            new JComboBox<>(methods.stream().map(Method::title).toArray(String[]::new));
    private final JTextArea summary = Widgets.paragraph("");
    private final AttributeList attributes = new AttributeList();
    private final JScrollPane options = Widgets.scrolling(new JPanel());
    private final JPanel methodPanel = new JPanel(new BorderLayout(8, 0));
    private final JTabbedPane pages = new JTabbedPane();
    private final List<OptionForm> forms;
    private final OptionForm reading;
    private final ModelEditor model;
    private final Set<String> scores = new HashSet<>();

    /** Takes what to do after the method or an option has changed, and on the button that orders labels. */
    AnalysisForm(Runnable changed, Runnable orderLabels) {
        forms = methods.stream()
                .map(each -> new OptionForm(
                        each.defaults().settings().options().stream()
                                .filter(option ->
                                        !DATA_OPTIONS.contains(option) && !option.equals(ConfirmatoryAnalysis.MODEL))
                                .toList(),
                        changed))
                .toList();
        reading = new OptionForm(DATA_OPTIONS, changed);
        model = new ModelEditor(changed);
        method.setName("method");
        method.setMaximumRowCount(methods.size());
        method.addActionListener(event -> showMethod());
        method.setSelectedIndex(methods.indexOf(FactorAnalysis.METHOD));
        method.addActionListener(event -> changed.run());
        JPanel chooser = new JPanel(new FlowLayout(FlowLayout.LEFT, 4, 0));
        chooser.add(method);
        methodPanel.setBorder(BorderFactory.createTitledBorder("Method"));
        methodPanel.add(chooser, BorderLayout.WEST);
        methodPanel.add(summary, BorderLayout.CENTER);
        attributes
                .panel()
                .add(
                        Widgets.button(
                                "Order labels...",
                                "Put the labels of the marked attributes in order, from lowest to highest",
                                orderLabels),
                        BorderLayout.SOUTH);
        attributes.panel().setBorder(BorderFactory.createEmptyBorder(4, 0, 0, 0));
        pages.setName("setup");
        pages.addTab("Attributes", attributes.panel());
        pages.addTab("Options", options);
        pages.addTab("Data", Widgets.scrolling(reading.panel()));
    }

    JPanel methodPanel() {
        return methodPanel;
    }

    JTabbedPane pages() {
        return pages;
    }

    AttributeList attributes() {
        return attributes;
    }

    void show(Instances data) {
        List<String> names = Attributes.all(data).stream().map(Attribute::name).toList();
        scores.retainAll(Set.copyOf(names));
        attributes.show(data);
        reading.offer(names);
        model.offer(names);
        forms.forEach(form -> form.offer(names));
    }

    /** Takes the names of the scores that are about to be added to the data. */
    void expectScores(List<String> names) {
        scores.addAll(names);
    }

    /** What the editors hold now, unchecked. */
    Choices choices() {
        Choices choices = reading.addTo(forms.get(method.getSelectedIndex()).addTo(new Choices()));
        choices.setText(ConfirmatoryAnalysis.MODEL, model.text());
        return choices;
    }

    /** Sets an option of the data or of the chosen method. */
    void set(String option, String text) {
        reading.set(option, text);
        forms.get(method.getSelectedIndex()).set(option, text);
    }

    /** The grid of items by factors needs more room than the other pages. */
    boolean showsModel() {
        return model.panel().equals(pages.getSelectedComponent());
    }

    /** Turns to confirmatory analysis, with these settings. */
    void confirm(Map<String, String> settings) {
        method.setSelectedIndex(methods.indexOf(ConfirmatoryAnalysis.METHOD));
        settings.forEach(this::set);
        model.setText(settings.getOrDefault(ConfirmatoryAnalysis.MODEL.name(), ""));
    }

    /** Reads the controls now. */
    AnalysisRequest request(Instances snapshot) {
        List<Integer> ticked = attributes.isAutomatic()
                ? List.of()
                : attributes.ticked().stream().map(Attribute::index).toList();
        return new AnalysisRequest(
                snapshot, methods.get(method.getSelectedIndex()), choices(), ticked, Set.copyOf(scores));
    }

    private void showMethod() {
        summary.setText(methods.get(method.getSelectedIndex()).summary());
        options.setViewportView(forms.get(method.getSelectedIndex()).panel());
        pages.remove(model.panel());
        if (methods.get(method.getSelectedIndex()).equals(ConfirmatoryAnalysis.METHOD)) {
            pages.addTab("Model", model.panel());
            pages.setSelectedComponent(model.panel());
        }
    }
}
