package org.truefactor.weka;

import static org.truefactor.weka.SwingDriver.act;
import static org.truefactor.weka.SwingDriver.ask;
import static org.truefactor.weka.SwingDriver.await;
import static org.truefactor.weka.SwingDriver.check;
import static org.truefactor.weka.SwingDriver.enabledButton;
import static org.truefactor.weka.SwingDriver.find;
import static org.truefactor.weka.SwingDriver.named;
import static org.truefactor.weka.SwingDriver.press;

import java.io.File;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JProgressBar;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import weka.core.Instances;
import weka.core.Utils;
import weka.core.converters.ConverterUtils.DataSource;
import weka.filters.Filter;
import weka.gui.GenericObjectEditor;
import weka.gui.WorkbenchApp;
import weka.gui.explorer.Explorer;
import weka.gui.explorer.PreprocessPanel;

/** A user's visit to the tab. It runs in a JVM of its own, where the package's classes come only from the zip. */
final class ExplorerTour {
    static final String DONE = "The tour is complete.";
    private static final String TAB = "Factor analysis";
    private static final List<String> ODD_NAMES = List.of("<html><b>x</b>", "=1+1", "满意度");

    private ExplorerTour() {}

    public static void main(String[] arguments) {
        try {
            Instances data = DataSource.read(arguments[1]);
            IntStream.range(0, 3).forEach(j -> data.renameAttribute(j, ODD_NAMES.get(j)));
            if (arguments[0].equals("explorer")) {
                explorer(data);
            } else {
                workbench(data);
            }
            System.out.println(DONE);
            System.exit(0);
        } catch (Throwable failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private static void workbench(Instances data) throws Exception {
        WorkbenchApp.main(new String[0]);
        PreprocessPanel preprocess = load(data);
        press(TAB);
        press("Start");
        press("Send scores to Preprocess");
        await(
                "the scores in Preprocess",
                () -> preprocess.isShowing() && preprocess.getInstances().attribute("Factor3") != null);
    }

    private static void explorer(Instances data) throws Exception {
        Explorer.main(new String[0]);
        PreprocessPanel preprocess = load(data);
        openTab(TAB);
        checkNamesAreText();
        analyseAndSave();

        press("Send scores to Preprocess");
        await(
                "the scores before the class",
                () -> preprocess.isShowing()
                        && preprocess.getInstances().attribute(9).name().equals("Factor1"));
        openTab(TAB);
        press("Compare");
        awaitResult(2, "Comparison");
        tickedLabelsAreNotDropped();
        stop();
        filterAsks(preprocess, data);
        act(() -> preprocess.setInstances(data));
        nameAndConfirm();
    }

    private static PreprocessPanel load(Instances data) throws Exception {
        PreprocessPanel preprocess = find(PreprocessPanel.class, "Preprocess", panel -> true);
        act(() -> preprocess.setInstances(data));
        return preprocess;
    }

    private static void openTab(String title) throws Exception {
        JTabbedPane tabs = find(JTabbedPane.class, title, pane -> pane.indexOfTab(title) >= 0);
        act(() -> tabs.setSelectedIndex(tabs.indexOfTab(title)));
    }

    private static void checkNamesAreText() throws Exception {
        JTable table = named(JTable.class, "attributes");
        JComponent cell = ask(() -> (JComponent) table.prepareRenderer(table.getCellRenderer(0, 2), 0, 2));
        check(
                table.getValueAt(0, 2).equals(ODD_NAMES.get(0))
                        && cell.getClientProperty(BasicHTML.propertyKey) == null,
                "A name was drawn as HTML");
    }

    private static void analyseAndSave() throws Exception {
        openTab("Options");
        JComboBox<?> rotation = named(JComboBox.class, "rotation");
        act(() -> rotation.setSelectedItem("varimax"));
        press("Start");
        awaitResult(1, "Factor analysis (k = 3)");
        openTab("Tables");
        openTab("Charts");
        for (String button : List.of("Save model...", "Save report...")) {
            press(button);
            JFileChooser chooser = find(JFileChooser.class, "the file chooser", any -> true);
            act(() -> {
                chooser.setSelectedFile(new File("from-tab").getAbsoluteFile());
                chooser.approveSelection();
            });
            await("the file", () -> new File(button.contains("model") ? "from-tab.json" : "from-tab.html").exists());
        }
    }

    private static void awaitResult(int count, String title) throws Exception {
        JList<?> results = named(JList.class, "results");
        await(
                title,
                () -> results.getModel().getSize() == count
                        && String.valueOf(results.getSelectedValue()).endsWith(title));
        enabledButton("Save report...");
    }

    private static void tickedLabelsAreNotDropped() throws Exception {
        openTab("Attributes");
        JTable table = named(JTable.class, "attributes");
        await("the ticks that screening suggests", () -> table.getValueAt(8, 1).equals(true));
        check(ask(() -> table.getValueAt(9, 1).equals(false)), "The scores got ticks");
        act(() -> table.setValueAt(true, 12, 1));
        press("Start");
        awaitResult(3, ")");
        find(
                JTextComponent.class,
                "school in the report",
                text -> text.getText().contains("school"));
        act(() -> table.setValueAt(false, 12, 1));
    }

    /** The bootstrap is long enough to be stopped part of the way through. */
    private static void stop() throws Exception {
        openTab("Options");
        JTextField bootstrap = named(JTextField.class, "bootstrap");
        JTextField starts = named(JTextField.class, "starts");
        act(() -> bootstrap.setText("10000"));
        act(() -> starts.setText("1000"));
        press("Start");
        find(JProgressBar.class, "progress", bar -> bar.getString().contains("ootstrap"));
        press("Stop");
        enabledButton("Start");
        find(javax.swing.JLabel.class, "the status", label -> "Stopped".equals(label.getText()));
        awaitResult(3, ")");
    }

    /** A questionnaire with no label after its items, so that Weka takes the last one for the class. */
    private static void filterAsks(PreprocessPanel preprocess, Instances data) throws Exception {
        Instances items = new Instances(data);
        items.deleteAttributeAt(9);
        openTab("Preprocess");
        load(items);
        Field field = PreprocessPanel.class.getDeclaredField("m_FilterEditor");
        field.setAccessible(true);
        GenericObjectEditor editor = (GenericObjectEditor) field.get(preprocess);
        Object filter = Utils.forName(
                Filter.class, "weka.filters.unsupervised.attribute.FactorAnalysis", new String[] {"-factors", "2"});
        act(() -> editor.setValue(filter));
        press("Apply");
        awaitMessage("x9 for the class");
        press("It is an item");
        await("the scores alone", () -> preprocess.getInstances().numAttributes() == 2);
        openTab(TAB);
        awaitResult(4, "Factor analysis (k = 2)");
    }

    /** Names a factor, puts the result in the grid, adds a cross-loading and sets both results side by side. */
    private static void nameAndConfirm() throws Exception {
        JList<?> results = named(JList.class, "results");
        act(() -> results.setSelectedIndex(0));
        press("Name factors...");
        JTextField name = named(JTextField.class, "name 1");
        act(() -> name.setText("Verbal"));
        press("OK");
        find(
                JTextComponent.class,
                "the name in the report",
                text -> text.getText().contains("Verbal ("));
        press("Edit as model");
        JTable grid = named(JTable.class, "grid");
        act(() -> grid.setValueAt(true, 8, 2));
        find(JTextArea.class, "the model", text -> text.getText().matches("(?s)Verbal =~ x4 \\+ x5 \\+ x6\n.*x9\n.*"));
        press("Start");
        awaitResult(5, "Confirmatory factor analysis (k = 3)");
        act(() -> results.setSelectedIndices(new int[] {3, 4}));
        await(
                "two reports",
                () -> SwingDriver.visible(JTabbedPane.class)
                                .filter(pane -> pane.indexOfTab("Charts") >= 0)
                                .count()
                        == 2);
    }

    private static void awaitMessage(String words) throws Exception {
        find(
                JTextArea.class,
                "a message with " + words,
                area -> "message".equals(area.getName()) && area.getText().contains(words));
    }
}
