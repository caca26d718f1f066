package weka.filters.unsupervised.attribute;

import static org.truefactor.discrete.DiscreteAnalysis.COMPONENTS;
import static org.truefactor.discrete.DiscreteAnalysis.METHOD;

import org.jspecify.annotations.NullMarked;
import org.truefactor.result.Method;
import org.truefactor.weka.MethodFilter;

/** Latent discrete analysis: replaces nominal and numeric attributes with their components. */
@NullMarked
public class LatentDiscreteAnalysis extends MethodFilter {
    private static final long serialVersionUID = 1L;

    @Override
    public Method<?> method() {
        return METHOD;
    }

    public String getComponents() {
        return choices.text(COMPONENTS);
    }

    public void setComponents(String value) {
        choices.setText(COMPONENTS, value);
    }

    public String componentsTipText() {
        return COMPONENTS.help();
    }

    public static void main(String[] arguments) {
        LatentDiscreteAnalysis scheme = new LatentDiscreteAnalysis();
        scheme.run(scheme, arguments);
    }
}
