package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Preview;
import org.truefactor.data.TableOptions;
import org.truefactor.report.SwingReport;
import org.truefactor.result.Analysis;
import org.truefactor.result.Outcome;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Refusal;
import org.truefactor.weka.FilterEvent;
import weka.core.Instances;

/** Lays out the tab, starts its analyses and shows their results. */
final class AnalysisTab implements TaskRunner.Listener {
    private static final String WELCOME =
            "Press Start to analyse the ticked attributes. Compare tells you whether PCA, PPCA or factor analysis suits the data.";

    private final FactorAnalysisPanel host;
    private final JPanel panel = new JPanel(new BorderLayout(4, 4));
    private final JPanel view = new JPanel(new BorderLayout());
    private final JTextArea account = Widgets.paragraph(WELCOME);
    private final Dialogs dialogs = new Dialogs(panel);
    private final FilterWatcher filters = new FilterWatcher();
    private final Previewer previewer = new Previewer(this::visibleRequest, this::showPreview);
    private final AnalysisForm form = new AnalysisForm(previewer::restart, this::orderMarkedLabels);
    private final AnswerScales scales = new AnswerScales(form, dialogs);
    private final ResultList results = new ResultList(this::showSelected);
    private final TaskRunner runner;
    private final ResultActions actions;
    private final JButton start = Widgets.button(
            "Start", "Analyse the ticked attributes", () -> analyse("Analysis", AnalysisRequest::analyse));
    private final JButton compare = Widgets.button(
            "Compare",
            "Compare PCA, PPCA and factor analysis on the ticked attributes",
            () -> analyse("Comparison", AnalysisRequest::compare));
    private final JButton split = Widgets.button(
            "Explore, then confirm",
            "Find the factors in a random half of the rows, and test that model on the other half",
            () -> analyse("Analysis", AnalysisRequest::exploreAndConfirm));
    private final JButton stop = Widgets.button("Stop", "Stop the work in progress", this::stop);

    /** The Workbench takes a hidden perspective out of its window, so only the window can tell that it is gone. */
    private final WindowAdapter closing = new WindowAdapter() {
        @Override
        public void windowClosed(WindowEvent event) {
            stop();
        }
    };

    private List<ResultEntry> shown = List.of();
    private String relation = "";
    private Runnable again = () -> {};

    AnalysisTab(FactorAnalysisPanel host) {
        this.host = host;
        runner = new TaskRunner(host::log, this);
        actions = new ResultActions(host, form, dialogs, runner, results);
        JSplitPane halves = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, controls(), output());
        halves.setBorder(null);
        halves.setOneTouchExpandable(true);
        panel.setBorder(BorderFactory.createEmptyBorder(4, 4, 4, 4));
        panel.add(form.methodPanel(), BorderLayout.NORTH);
        panel.add(halves, BorderLayout.CENTER);
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && panel.isShowing()) {
                appear();
            }
        });
        form.pages().addChangeListener(event -> {
            if (form.showsModel()) {
                halves.setDividerLocation(Math.max(halves.getDividerLocation(), halves.getWidth() / 3));
            }
        });
        account.setName("account");
        showSelected();
    }

    JPanel panel() {
        return panel;
    }

    void show(Instances data) {
        if (!data.relationName().equals(relation)) {
            // In place of an earlier report, the tab then shows how it would read the new data.
            results.clearSelection();
        }
        relation = data.relationName();
        form.show(data);
        dialogs.dismiss();
        account.setText(WELCOME);
        previewer.restart();
        filters.sourceOf(data).ifPresent(this::showFilter);
        enableButtons();
    }

    private JComponent controls() {
        JPanel below = new JPanel(new BorderLayout(0, 4));
        below.add(Widgets.row(start, compare, stop), BorderLayout.NORTH);
        below.add(Widgets.row(split, runner.bar()), BorderLayout.CENTER);
        below.add(results.panel(), BorderLayout.SOUTH);
        JPanel controls = new JPanel(new BorderLayout(0, 4));
        controls.add(form.pages(), BorderLayout.CENTER);
        controls.add(below, BorderLayout.SOUTH);
        controls.setPreferredSize(new Dimension(345, 400));
        controls.setMinimumSize(new Dimension(310, 0));
        return controls;
    }

    private JComponent output() {
        view.setName("report");
        view.setPreferredSize(new Dimension(460, 400));
        JPanel output = new JPanel(new BorderLayout());
        output.add(view, BorderLayout.CENTER);
        output.add(actions.panel(), BorderLayout.SOUTH);
        output.setMinimumSize(new Dimension(0, 0));
        return output;
    }

    /** The class may have been changed in Preprocess, which tells nobody. */
    private void appear() {
        Window window = SwingUtilities.getWindowAncestor(panel);
        window.removeWindowListener(closing);
        window.addWindowListener(closing);
        previewer.restart();
        showSelected();
    }

    private void stop() {
        runner.stop();
        previewer.stop();
    }

    private Optional<AnalysisRequest> visibleRequest() {
        return host.okToBeActive() && panel.isShowing() ? Optional.of(form.request(host.snapshot())) : Optional.empty();
    }

    private void showPreview(Preview preview) {
        form.attributes().suggest(preview);
        account.setText(preview.notes().stream()
                .map(note -> "\n\n" + note.message())
                .collect(Collectors.joining("", WELCOME, "")));
        account.setCaretPosition(0);
    }

    private void analyse(String title, Function<AnalysisRequest, ResultEntry> work) {
        again = () -> analyse(title, work);
        AnalysisRequest request = form.request(host.snapshot());
        if (!form.attributes().isAutomatic() && request.ticked().isEmpty()) {
            dialogs.tell(title + " not done", "Tick the attributes to analyse, or press Auto.", true);
        } else {
            runner.start(title, () -> work.apply(request).prepared(), results::add);
        }
    }

    private void showFilter(FilterEvent event) {
        event.diagnostics().forEach(diagnostic -> host.log().logMessage("TrueFactor: " + diagnostic.message()));
        Analysis<?> analysis = event.analysis();
        if (analysis != null) {
            results.add(ResultEntry.of(analysis, event.input()));
            host.log().statusMessage("OK. The filter's report is on the Factor analysis tab.");
        }
        FilterWatcher.show(event, dialogs);
    }

    /** A filter's report is computed only when somebody looks at it. */
    private void showSelected() {
        List<ResultEntry> selected = results.selected();
        Optional<ResultEntry> unready =
                selected.stream().filter(result -> !result.isReady()).findFirst();
        if (selected.isEmpty() || unready.isPresent()) {
            shown = List.of();
            display(
                    selected.isEmpty()
                            ? Widgets.scrolling(account)
                            : Widgets.paragraph("The report is being prepared."));
            if (panel.isShowing() && !runner.isBusy()) {
                unready.ifPresent(result -> runner.start("Report", result::prepared, prepared -> showSelected()));
            }
        } else if (!selected.equals(shown)) {
            shown = selected;
            display(view(selected.get(0), selected.get(selected.size() - 1)));
        }
        enableButtons();
    }

    private static JComponent view(ResultEntry first, ResultEntry last) {
        Outcome left = first.outcome();
        Outcome right = last.outcome();
        return first.equals(last)
                ? SwingReport.panel(left.report(), left.charts())
                : SwingReport.sideBySide(
                        first + ": " + first.source(),
                        left.report(),
                        left.charts(),
                        last + ": " + last.source(),
                        right.report(),
                        right.charts());
    }

    private void display(JComponent content) {
        view.removeAll();
        view.add(content, BorderLayout.CENTER);
        view.revalidate();
        view.repaint();
    }

    private void orderMarkedLabels() {
        scales.orderMarked();
    }

    @Override
    public void started() {
        dialogs.dismiss();
        enableButtons();
    }

    @Override
    public void ended(String title, @Nullable Throwable failure) {
        if (failure == null) {
            SwingUtilities.invokeLater(this::showSelected);
        } else if (shown.isEmpty()) {
            results.clearSelection();
        }
        enableButtons();
        if (failure instanceof Refusal refusal && scales.orderSuggested(refusal)) {
            again.run();
        } else if (failure != null && !(failure instanceof Cancelled)) {
            String message = explain(failure);
            host.log().logMessage("TrueFactor: " + message);
            dialogs.tell(title + " not done", message, true);
        }
    }

    private static String explain(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.getMessage() + remedy(refusal);
        }
        if (failure instanceof OutOfMemoryError) {
            return "Weka ran out of memory. Delete some results, or give Weka a larger heap.";
        }
        failure.printStackTrace(System.err);
        return "TrueFactor failed: " + failure + ". The details are in weka.log.";
    }

    private static String remedy(Refusal refusal) {
        if (refusal.code() == Refusal.Code.UNUSABLE_COLUMN) {
            return "\n\nTo leave an attribute out, untick it.";
        }
        return refusal.option()
                .filter(name -> TableOptions.ALL.stream()
                        .anyMatch(option -> option.name().equals(name)))
                .map(name -> "\n\nThe option '" + name + "' is on the Data page.")
                .orElse("");
    }

    private void enableButtons() {
        boolean idle = !runner.isBusy();
        start.setEnabled(idle && host.okToBeActive());
        compare.setEnabled(start.isEnabled());
        split.setEnabled(start.isEnabled());
        stop.setEnabled(!idle);
        actions.enable();
    }
}
