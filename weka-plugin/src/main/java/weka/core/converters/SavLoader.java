package weka.core.converters;

import org.jspecify.annotations.NullMarked;

/** Opens SPSS's data files. */
@NullMarked
public class SavLoader extends SurveyLoader {
    private static final long serialVersionUID = 1L;

    @Override
    public String globalInfo() {
        return "Reads an SPSS data file, .sav or .zsav. Declared missing codes become missing values, and the weight variable becomes the instances' weights. A variable whose values all have labels becomes nominal, with labels such as '1 - Never', and TrueFactor still analyses its numbers.";
    }

    @Override
    public String[] getFileExtensions() {
        return new String[] {".sav", ".zsav"};
    }

    @Override
    public String getFileDescription() {
        return "SPSS data files";
    }

    public static void main(String[] arguments) {
        runFileLoader(new SavLoader(), arguments);
    }
}
