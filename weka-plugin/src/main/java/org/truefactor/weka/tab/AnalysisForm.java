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
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;
import org.jspecify.annotations.Nullable;
import org.truefactor.Methods;
import org.truefactor.compare.Comparison;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.Preview;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.weka.AttributeChoice;
import org.truefactor.weka.Choices;
import org.truefactor.weka.InstancesTable;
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
    private final OptionForm reading =
            new OptionForm(List.of(AttributeChoice.ORDINAL, TableOptions.LEVELS, TableOptions.NA));
    private final JScrollPane options = new JScrollPane();
    private final JPanel methodPanel = new JPanel(new BorderLayout(8, 0));
    private final JTabbedPane pages = new JTabbedPane();

    private @Nullable Instances data;
    private @Nullable SwingWorker<Preview, Void> previewing;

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
        pages.addHierarchyListener(event -> preview());
    }

    JPanel methodPanel() {
        return methodPanel;
    }

    JTabbedPane pages() {
        return pages;
    }

    void show(Instances given) {
        data = given;
        attributes.show(given);
        previewAgain();
    }

    void keepTicks() {
        attributes.keepTicks();
    }

    /** Reads the controls now, and gives the work to do off the event thread. */
    Supplier<ResultEntry> analysis(Instances snapshot) {
        Estimator<?> estimator = choices().over(chosen().defaults());
        InstancesTable table = new InstancesTable(snapshot);
        ColumnChoice choice = attributes.narrow(offer(table));
        return () -> ResultEntry.of(estimator.analyse(table, choice), snapshot);
    }

    /** As {@link #analysis}, for the comparison of PCA, PPCA and factor analysis. */
    Supplier<ResultEntry> comparison(Instances snapshot) {
        Comparison comparison =
                Comparison.defaults().with(choices().over(Comparison.defaults().settings()));
        InstancesTable table = new InstancesTable(snapshot);
        ColumnChoice choice = attributes.narrow(offer(table));
        return () -> new ResultEntry("Comparison", comparison.compare(table, choice), null, snapshot);
    }

    private Method<?> chosen() {
        return methods.get(method.getSelectedIndex());
    }

    private Choices choices() {
        return reading.addTo(forms.get(method.getSelectedIndex()).addTo(new Choices()));
    }

    private ColumnChoice offer(InstancesTable table) {
        return ColumnChoice.all(table).withOrdinal(choices().get(AttributeChoice.ORDINAL));
    }

    private void previewAgain() {
        if (previewing != null) {
            previewing.cancel(true);
        }
        previewing = null;
        preview();
    }

    /** This reads every row, so it waits until the tab is seen. */
    private void preview() {
        if (previewing != null || data == null || !pages.isShowing()) {
            return;
        }
        InstancesTable table = new InstancesTable(new Instances(data));
        ColumnChoice choice = offer(table);
        Estimator<?> estimator = chosen().defaults();
        previewing = new SwingWorker<>() {
            @Override
            protected Preview doInBackground() {
                Preview preview = estimator.preview(table, choice);
                SwingUtilities.invokeLater(() -> {
                    if (equals(previewing)) {
                        attributes.suggest(preview);
                    }
                });
                return preview;
            }
        };
        previewing.execute();
    }

    private void showMethod() {
        summary.setText(chosen().summary());
        options.setViewportView(forms.get(method.getSelectedIndex()).panel());
        previewAgain();
    }

    private static OptionForm form(Method<?> method) {
        return new OptionForm(method.defaults().settings().options().stream()
                .filter(option -> !TableOptions.ALL.contains(option))
                .toList());
    }
}
