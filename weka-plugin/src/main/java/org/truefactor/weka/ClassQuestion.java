package org.truefactor.weka;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.truefactor.run.Cancelled;
import weka.attributeSelection.ASEvaluation;
import weka.classifiers.Classifier;
import weka.core.Instances;

/**
 * Asks whether the class is really one more item. Preprocess makes the last attribute the class unasked. Anywhere else
 * somebody chose it, so nobody is asked and it stays the class.
 */
public final class ClassQuestion {
    private static final String PREPROCESS = "weka.gui.explorer.PreprocessPanel";

    private static volatile @Nullable Predicate<String> user;

    private ClassQuestion() {}

    /** Takes a window that is given the class's name, and says whether it is an item or throws {@link Cancelled}. */
    public static void askThrough(Predicate<String> window) {
        user = window;
    }

    /** False where nobody can be asked. The doubt is worked out only if somebody can. */
    public static boolean isItem(Instances data, BooleanSupplier inDoubt) {
        Predicate<String> asked = user;
        return asked != null
                && calledBy(type -> type.getName().startsWith(PREPROCESS))
                && !withinLearner()
                && inDoubt.getAsBoolean()
                && asked.test(data.classAttribute().name());
    }

    /** Whether the filter is working for a scheme that predicts the class. */
    public static boolean withinLearner() {
        return calledBy(type -> Classifier.class.isAssignableFrom(type) || ASEvaluation.class.isAssignableFrom(type));
    }

    /** Weka tells a filter nothing of where it runs. */
    private static boolean calledBy(Predicate<Class<?>> caller) {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.anyMatch(frame -> caller.test(frame.getDeclaringClass())));
    }
}
