package weka.core.converters;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.truefactor.formats.DataFile;
import org.truefactor.formats.csv.FileSyntax;
import org.truefactor.internal.result.Version;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.weka.Choices;
import org.truefactor.weka.LoadedInstances;
import org.truefactor.weka.SchemeHelp;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.OptionHandler;

/** Opens a table as the command line reads it. Weka's own CSVLoader stays the one that a file's name alone gets. */
@NullMarked
public class SurveyLoader extends AbstractFileLoader implements BatchConverter, OptionHandler {
    private static final long serialVersionUID = 1L;
    private static final Option<String> ENCODING = Option.text(
            "encoding", "The file's encoding, such as windows-1252; by default UTF-8, or what the file declares.");
    private static final Option<String> SHEET =
            Option.text("sheet", "The name of a workbook's sheet; by default the first that has cells.");
    private static final Option<String> DECIMAL =
            Option.text("decimal-mark", "The decimal mark, point or comma; by default it is detected.");
    private static final Option<Integer> SKIP =
            Option.integer("skip", null, 0, 1_000_000, "The lines above the header.");
    private static final Option<Boolean> TRANSPOSE = Option.flag("transpose", false, "The columns are the samples.");
    private static final List<Option<?>> DECLARED = List.of(ENCODING, SHEET, DECIMAL, SKIP, TRANSPOSE);

    private final Choices choices = new Choices();
    private transient @Nullable InputStream source;

    public String globalInfo() {
        return "Reads a CSV file or a workbook as survey platforms and spreadsheets write it. It finds the separator and the decimal mark, keeps a row of question texts as the attributes' labels, and reads NA among numbers as a missing value.";
    }

    @Override
    public String getFileExtension() {
        return getFileExtensions()[0];
    }

    @Override
    public String[] getFileExtensions() {
        return new String[] {".csv", ".tsv", ".xlsx"};
    }

    @Override
    public String getFileDescription() {
        return "Survey exports, read by TrueFactor";
    }

    @Override
    public void setSource(InputStream in) throws IOException {
        if (source != null) {
            source.close();
        }
        source = in;
    }

    /** The types of the attributes depend on the values, so this reads the whole file. */
    @Override
    public Instances getStructure() throws IOException {
        return getDataSet().stringFreeStructure();
    }

    @Override
    public Instances getDataSet() throws IOException {
        if (source == null && m_sourceFile != null) {
            setSource(m_sourceFile);
        }
        if (source == null) {
            throw new IOException("There is no file " + retrieveFile() + ".");
        }
        String name = m_sourceFile == null ? "data" : m_sourceFile.getName();
        try (InputStream in = source;
                DataFile file = DataFile.open(in, name, syntax())) {
            if (file.resemblesMatrix()) {
                throw new IOException(
                        "This looks like a correlation or covariance matrix. Weka needs the rows themselves; TrueFactor's command line takes a matrix.");
            }
            return LoadedInstances.of(file.table(true), name.replaceFirst("\\.[^.]*$", ""));
        } catch (Refusal refusal) {
            throw new IOException(SchemeHelp.wrapped(refusal.getMessage(), 100), refusal);
        } finally {
            source = null;
        }
    }

    private FileSyntax syntax() {
        Settings settings = choices.over(Settings.of(SKIP, TRANSPOSE));
        String encoding = getEncoding().strip();
        if (!encoding.isEmpty()
                && Charset.availableCharsets().values().stream()
                        .noneMatch(known -> known.name().equalsIgnoreCase(encoding)
                                || known.aliases().contains(encoding))) {
            throw Refusal.ofOption(ENCODING.name(), "There is no encoding '" + encoding + "'.");
        }
        Optional<Character> decimal =
                switch (getDecimalMark().strip()) {
                    case "" -> Optional.empty();
                    case "point", "." -> Optional.of('.');
                    case "comma", "," -> Optional.of(',');
                    default -> throw Refusal.ofOption(DECIMAL.name(), "The decimal mark is point or comma.");
                };
        return new FileSyntax(
                Optional.of(encoding).filter(name -> !name.isEmpty()).map(Charset::forName),
                Optional.of(getSheet()).filter(name -> !name.isEmpty()),
                Optional.empty(),
                decimal,
                Optional.empty(),
                settings.find(SKIP),
                Optional.empty(),
                Optional.of(true).filter(asked -> getTranspose()),
                List.of(),
                List.of());
    }

    @Override
    public Instance getNextInstance(Instances structure) throws IOException {
        throw new IOException("The file is read all at once: call getDataSet.");
    }

    @Override
    public String getRevision() {
        return Version.number();
    }

    @Override
    public Enumeration<weka.core.Option> listOptions() {
        return Choices.list(DECLARED, Collections.emptyEnumeration());
    }

    @Override
    public void setOptions(String[] options) throws Exception {
        choices.read(DECLARED, options);
    }

    @Override
    public String[] getOptions() {
        return choices.write(DECLARED);
    }

    public String getEncoding() {
        return choices.get(ENCODING);
    }

    public void setEncoding(String value) {
        choices.set(ENCODING, value);
    }

    public String encodingTipText() {
        return ENCODING.help();
    }

    public String getSheet() {
        return choices.get(SHEET);
    }

    public void setSheet(String value) {
        choices.set(SHEET, value);
    }

    public String sheetTipText() {
        return SHEET.help();
    }

    public String getDecimalMark() {
        return choices.get(DECIMAL);
    }

    public void setDecimalMark(String value) {
        choices.set(DECIMAL, value);
    }

    public String decimalMarkTipText() {
        return DECIMAL.help();
    }

    public String getSkip() {
        return choices.text(SKIP);
    }

    public void setSkip(String value) {
        choices.setText(SKIP, value);
    }

    public String skipTipText() {
        return SKIP.help();
    }

    public boolean getTranspose() {
        return choices.get(TRANSPOSE);
    }

    public void setTranspose(boolean value) {
        choices.set(TRANSPOSE, value);
    }

    public String transposeTipText() {
        return TRANSPOSE.help();
    }

    public static void main(String[] arguments) {
        runFileLoader(new SurveyLoader(), arguments);
    }
}
