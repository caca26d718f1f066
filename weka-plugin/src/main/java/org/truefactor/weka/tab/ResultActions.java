package org.truefactor.weka.tab;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.truefactor.Methods;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.confirmatory.ConfirmatoryModel;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.screen.ColumnNames;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.report.ModelFile;
import org.truefactor.report.ReportFile;
import org.truefactor.report.WholeFile;
import org.truefactor.result.Outcome;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;
import org.truefactor.weka.Attributes;
import org.truefactor.weka.OutputLayout;
import weka.core.Attribute;
import weka.core.Instances;

/** The buttons below the report: what can be done with the result that is shown. */
final class ResultActions {
    private static final FileNameExtensionFilter MODEL_FILES =
            new FileNameExtensionFilter("TrueFactor model (*.json)", "json");

    private final FactorAnalysisPanel host;
    private final AnalysisForm form;
    private final Dialogs dialogs;
    private final TaskRunner runner;
    private final ResultList results;
    private final JPanel panel = Widgets.wrappingRow();
    private final Map<JButton, Predicate<ResultEntry>> buttons = new LinkedHashMap<>();
    private final JButton load = Widgets.button(
            "Load model...", "Open a model file, to see it or to score the data with it", this::loadModel);

    ResultActions(FactorAnalysisPanel host, AnalysisForm form, Dialogs dialogs, TaskRunner runner, ResultList results) {
        this.host = host;
        this.form = form;
        this.dialogs = dialogs;
        this.runner = runner;
        this.results = results;
        add(
                "Name factors...",
                "Name the factors or components, and reverse their signs",
                result -> result.nameable().isPresent(),
                this::name);
        add(
                "Edit as model",
                "Put the model that this result suggests in the grid of a confirmatory analysis",
                result -> result.model()
                        .filter(model -> model instanceof FactorModel || model instanceof ConfirmatoryModel)
                        .isPresent(),
                this::confirm);
        add(
                "Send scores to Preprocess",
                "Add this result's scores to the data",
                result -> !result.outputs().isEmpty(),
                result -> send(result, result.outputs().get(0)));
        add(
                "Send other...",
                "Add scale means, filled values or another of this result's outputs",
                result -> result.outputs().size() > 1,
                this::chooseOutput);
        add("Save report...", "Save this report as a web page, a workbook or text", result -> true, this::saveReport);
        add(
                "Save model...",
                "Save this model for the ApplySavedModel filter, the command line or KNIME",
                result -> result.model().isPresent(),
                this::saveModel);
        panel.add(load);
    }

    JPanel panel() {
        return panel;
    }

    void enable() {
        List<ResultEntry> selected = results.selected();
        boolean one =
                !runner.isBusy() && selected.size() == 1 && selected.get(0).isReady();
        buttons.forEach((button, suits) -> button.setEnabled(one && suits.test(selected.get(0))));
        load.setEnabled(!runner.isBusy());
    }

    private void add(String label, String tip, Predicate<ResultEntry> suits, Consumer<ResultEntry> action) {
        JButton button = Widgets.button(
                label, tip, () -> action.accept(results.selected().get(0)));
        buttons.put(button, suits);
        panel.add(button);
    }

    private void name(ResultEntry result) {
        AnalysisRequest request = result.nameable().orElseThrow();
        FactorNameEditor editor = new FactorNameEditor(
                result.model().orElseThrow(), request.estimator().settings());
        if (dialogs.edit(
                "Name factors",
                "The names and signs go into the report, the scores and the model file.",
                editor.panel())) {
            AnalysisRequest named =
                    request.with(RotationOptions.NAMES, editor.names()).with(RotationOptions.FLIP, editor.flip());
            runner.start("Naming", () -> named.analyse().prepared(), later -> results.replace(result, later));
        }
    }

    private void chooseOutput(ResultEntry result) {
        List<Output> outputs = result.outputs();
        JList<String> list = new JList<>(outputs.stream()
                .map(output -> output.key() + ": " + output.help())
                .toArray(String[]::new));
        list.setName("outputs");
        list.setSelectedIndex(0);
        if (dialogs.edit("Send to Preprocess", "Choose what to add for each instance.", list)
                && !list.isSelectionEmpty()) {
            send(result, outputs.get(list.getSelectedIndex()));
        }
    }

    private void confirm(ResultEntry result) {
        Model model = result.model().orElseThrow();
        try {
            form.confirm(
                    model instanceof FactorModel explored
                            ? ConfirmatoryAnalysis.proposedBy(explored)
                                    .settings()
                                    .texts()
                            : model.info().settings());
            host.log()
                    .statusMessage("Press Start to fit the model. It is a test only on rows that did not suggest it.");
        } catch (Refusal refusal) {
            dialogs.tell("No model", refusal.getMessage(), true);
        }
    }

    /** Scores are only right for the values that were analysed, so data that has since changed cannot take them. */
    private void send(ResultEntry result, Output output) {
        String title = "Send scores to Preprocess";
        Model model = result.model().orElseThrow();
        Optional<Instances> analysed = result.dataUnlike(host.snapshot());
        Instances target = analysed.orElseGet(host::snapshot);
        if (analysed.isPresent()
                && dialogs.ask(
                                title,
                                "The data in Preprocess is no longer what this result analysed.",
                                "Go back to the analysed data")
                        < 0) {
            return;
        }
        Instances header = new Instances(target, 0);
        if (header.classIndex() >= 0
                && new ColumnNames(model.info().variables().names())
                                .find(header.classAttribute().name())
                        >= 0) {
            String question = "These scores are computed from "
                    + header.classAttribute().name() + ", which is the class in Preprocess.\n\n"
                    + "If you mean to predict it, they would give it away: untick it and press Start again.";
            if (dialogs.ask(title, question, "It is an item: send them") < 0) {
                return;
            }
            header.setClassIndex(-1);
        }
        runner.start(
                "Scoring",
                () -> new OutputLayout(model, header, output, true).apply(target),
                scored -> handOver(scored, header));
    }

    private void handOver(Instances scored, Instances before) {
        scored.setClassIndex(-1);
        form.expectScores(Attributes.all(scored).stream()
                .map(Attribute::name)
                .filter(name -> before.attribute(name) == null)
                .toList());
        try {
            host.sendToPreprocess(scored);
        } catch (Exception failure) {
            dialogs.tell(
                    "Scoring not done",
                    "Preprocess could not keep its data for Undo, so it was left as it is. " + failure,
                    true);
        }
    }

    private void saveReport(ResultEntry result) {
        dialogs.fileToSave(
                        "Save report",
                        new FileNameExtensionFilter("Web page with charts (*.html)", "html", "htm"),
                        new FileNameExtensionFilter("Workbook with every table (*.xlsx)", "xlsx"),
                        new FileNameExtensionFilter("Plain text (*.txt)", "txt"))
                .ifPresent(path -> save(
                        path, () -> WholeFile.at(path).write(ReportFile.bytes(result.outcome(), path.toString()))));
    }

    private void saveModel(ResultEntry result) {
        dialogs.fileToSave("Save model", MODEL_FILES)
                .ifPresent(
                        path -> save(path, () -> ModelFile.save(result.model().orElseThrow(), path)));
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

    private void loadModel() {
        dialogs.fileToOpen("Load model", MODEL_FILES)
                .ifPresent(path -> runner.start(
                        "Loading",
                        () -> {
                            Model model = ModelFile.load(path);
                            return ResultEntry.of(
                                            Outcome.of(
                                                    model,
                                                    Methods.named(model.info().method())
                                                            .title()),
                                            model,
                                            String.valueOf(path.getFileName()),
                                            null)
                                    .prepared();
                        },
                        results::add));
    }
}
