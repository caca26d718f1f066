package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.event.HierarchyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;
import org.truefactor.model.Model;
import org.truefactor.report.ModelFile;
import org.truefactor.report.SwingReport;
import org.truefactor.report.WholeFile;
import org.truefactor.result.Analysis;
import org.truefactor.result.Outcome;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.weka.FilterEvent;
import org.truefactor.weka.Remedies;
import org.truefactor.weka.Reports;
import weka.core.Instances;
import weka.gui.TaskLogger;

/** Lays out the tab, and acts on its buttons. */
final class AnalysisTab implements TaskRunner.Listener, Consumer<FilterEvent> {
    private static final String WELCOME =
            "Tick the attributes, pick a method and press Start. Compare tells you whether PCA, PPCA or factor analysis suits the data.";

    private final FactorAnalysisPanel host;
    private final JPanel panel = new JPanel(new BorderLayout(4, 4));
    private final JPanel view = new JPanel(new BorderLayout());
    private final Dialogs dialogs = new Dialogs(panel);
    private final AnalysisForm form = new AnalysisForm();
    private final TaskRunner runner = new TaskRunner(this);
    private final ResultList results = new ResultList(this::showSelected);
    private final JButton start =
            Widgets.button("Start", "Analyse the ticked attributes", () -> analyse("Analysis", form::analysis));
    private final JButton compare = Widgets.button(
            "Compare",
            "Compare PCA, PPCA and factor analysis on the ticked attributes",
            () -> analyse("Comparison", form::comparison));
    private final JButton stop = Widgets.button("Stop", "Stop the work in progress", runner::stop);
    private final JButton send =
            Widgets.button("Send scores to Preprocess", "Add this result's scores to the data", this::sendScores);
    private final JButton saveReport =
            Widgets.button("Save report...", "Save this report as a web page or as text", this::saveReport);
    private final JButton saveModel = Widgets.button(
            "Save model...",
            "Save this model for the ApplySavedModel filter, the command line or KNIME",
            this::saveModel);

    private volatile @Nullable FilterEvent lastFilter;
    private @Nullable Instances data;
    private @Nullable ResultEntry shown;

    AnalysisTab(FactorAnalysisPanel host) {
        this.host = host;
        JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, controls(), output());
        split.setBorder(null);
        panel.setBorder(BorderFactory.createEmptyBorder(4, 4, 4, 4));
        panel.add(form.methodPanel(), BorderLayout.NORTH);
        panel.add(split, BorderLayout.CENTER);
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                showSelected();
            }
        });
        FilterEvent.listen(this);
        display(Widgets.paragraph(WELCOME));
        enableButtons();
    }

    JPanel panel() {
        return panel;
    }

    boolean hasData() {
        return data != null;
    }

    @Override
    public void accept(FilterEvent applied) {
        lastFilter = applied;
    }

    void setData(Instances given) {
        data = given;
        form.show(given);
        dialogs.dismiss();
        FilterEvent applied = lastFilter;
        lastFilter = null;
        // MultiFilter adds its own name to the relation's.
        if (applied != null && given.relationName().startsWith(applied.relation())) {
            showFilter(applied);
        }
        enableButtons();
    }

    private JComponent controls() {
        JPanel buttons = new JPanel(new GridLayout(1, 0, 4, 0));
        List.of(start, compare, stop).forEach(buttons::add);
        JPanel below = new JPanel(new BorderLayout(0, 4));
        below.add(buttons, BorderLayout.NORTH);
        below.add(runner.bar(), BorderLayout.CENTER);
        below.add(results.panel(), BorderLayout.SOUTH);
        JPanel controls = new JPanel(new BorderLayout(0, 4));
        controls.add(form.pages(), BorderLayout.CENTER);
        controls.add(below, BorderLayout.SOUTH);
        controls.setPreferredSize(new Dimension(300, 400));
        controls.setMinimumSize(new Dimension(280, 0));
        return controls;
    }

    private JComponent output() {
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, 4, 2));
        List.of(send, saveReport, saveModel).forEach(buttons::add);
        view.setName("report");
        view.setPreferredSize(new Dimension(460, 400));
        JPanel output = new JPanel(new BorderLayout());
        output.add(view, BorderLayout.CENTER);
        output.add(buttons, BorderLayout.SOUTH);
        output.setMinimumSize(new Dimension(0, 0));
        return output;
    }

    private void analyse(String title, Function<Instances, Supplier<ResultEntry>> plan) {
        try {
            Supplier<ResultEntry> work = plan.apply(snapshot());
            runner.start(title, () -> work.get().prepared(), results::add);
        } catch (Refusal refusal) {
            refuse(title, refusal.getMessage());
        }
    }

    /** A copy that later edits cannot reach. It shares the rows' values, which Weka copies before it changes them. */
    private Instances snapshot() {
        Instances copy = new Instances(Objects.requireNonNull(data));
        copy.setClassIndex(-1);
        return copy;
    }

    /** Shows the warnings of a filter that was applied in Preprocess, and lists its result. */
    private void showFilter(FilterEvent applied) {
        applied.diagnostics().forEach(diagnostic -> host.log().logMessage("TrueFactor: " + diagnostic.message()));
        Analysis<?> analysis = applied.analysis();
        if (analysis != null) {
            results.add(ResultEntry.of(analysis, applied.input()));
            host.log().statusMessage("OK. The filter's report is on the Factor analysis tab.");
        }
        List<String> warnings = applied.diagnostics().stream()
                .filter(Diagnostic::warning)
                .map(Remedies::explain)
                .toList();
        if (!warnings.isEmpty()) {
            SwingUtilities.invokeLater(
                    () -> dialogs.tell("The filter was applied, with warnings", String.join("\n\n", warnings)));
        }
    }

    /** A filter's report is computed only when somebody looks at it. */
    private void showSelected() {
        ResultEntry result = results.selected().orElse(null);
        if (result == null || !result.isReady()) {
            shown = null;
            display(Widgets.paragraph(result == null ? WELCOME : "The report is being prepared."));
            if (result != null && panel.isShowing() && !runner.isBusy()) {
                runner.start("Report", result::prepared, prepared -> showSelected());
            }
        } else if (!result.equals(shown)) {
            shown = result;
            display(SwingReport.panel(
                    result.outcome().report(), result.outcome().charts()));
        }
        enableButtons();
    }

    private void display(JComponent content) {
        view.removeAll();
        view.add(content, BorderLayout.CENTER);
        view.revalidate();
        view.repaint();
    }

    /** Scores are only right for the values that were analysed, so data that has since changed cannot take them. */
    private void sendScores() {
        ResultEntry result = Objects.requireNonNull(shown);
        Instances current = snapshot();
        boolean same = result.describes(current);
        String question =
                "The data in Preprocess is no longer what this result analysed. Replace it with the analysed data and its scores?";
        if (same || dialogs.confirm(send.getText(), question)) {
            runner.start("Scoring", () -> result.scored(same ? current : result.data()), scored -> {
                try {
                    form.keepTicks();
                    host.sendToPreprocess(scored);
                } catch (Exception failure) {
                    refuse(
                            "Scoring",
                            "Preprocess could not keep its data for Undo, so it was left as it is. " + failure);
                }
            });
        }
    }

    private void saveReport() {
        Outcome outcome = Objects.requireNonNull(shown).outcome();
        dialogs.fileToSave(
                        "Save report",
                        new FileNameExtensionFilter("Web page with charts (*.html)", "html", "htm"),
                        new FileNameExtensionFilter("Plain text (*.txt)", "txt"))
                .ifPresent(path ->
                        save(path, () -> WholeFile.at(path).write(Reports.forFile(path.toString(), outcome))));
    }

    private void saveModel() {
        Model model = Objects.requireNonNull(shown).model().orElseThrow();
        dialogs.fileToSave("Save model", new FileNameExtensionFilter("TrueFactor model (*.json)", "json"))
                .ifPresent(path -> save(path, () -> ModelFile.save(model, path)));
    }

    private void save(Path path, Runnable write) {
        runner.start(
                "Saving",
                () -> {
                    write.run();
                    return path;
                },
                saved -> host.log().statusMessage("Saved " + saved));
    }

    @Override
    public void started(String title) {
        dialogs.dismiss();
        host.log().logMessage("TrueFactor: " + title + " started");
        host.log().statusMessage(title + "...");
        if (host.log() instanceof TaskLogger tasks) {
            tasks.taskStarted();
        }
        enableButtons();
    }

    @Override
    public void ended(String title, @Nullable Throwable failure) {
        if (host.log() instanceof TaskLogger tasks) {
            tasks.taskFinished();
        }
        if (failure == null) {
            host.log().statusMessage("OK");
            SwingUtilities.invokeLater(this::showSelected);
        } else if (failure instanceof Cancelled) {
            host.log().logMessage("TrueFactor: " + title + " stopped");
            host.log().statusMessage("Stopped");
        } else if (failure instanceof Refusal refusal) {
            refuse(title, refusal.getMessage());
        } else if (failure instanceof OutOfMemoryError) {
            refuse(title, "Weka ran out of memory. Delete some results, or give Weka a larger heap.");
        } else {
            failure.printStackTrace(System.err);
            refuse(title, "TrueFactor failed: " + failure + ". The details are in weka.log.");
        }
        if (failure != null && shown == null) {
            results.clearSelection();
        }
        enableButtons();
    }

    private void refuse(String title, String message) {
        host.log().logMessage("TrueFactor: " + message);
        host.log().statusMessage(title + " not done: see the log");
        dialogs.tell(title + " not done", message);
    }

    private void enableButtons() {
        boolean idle = !runner.isBusy();
        start.setEnabled(idle && hasData());
        compare.setEnabled(idle && hasData());
        stop.setEnabled(!idle);
        send.setEnabled(idle && shown != null && shown.hasScores());
        saveReport.setEnabled(idle && shown != null);
        saveModel.setEnabled(idle && shown != null && shown.model().isPresent());
    }
}
