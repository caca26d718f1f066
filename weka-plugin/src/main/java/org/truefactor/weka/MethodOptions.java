package org.truefactor.weka;

import org.truefactor.option.Option;
import org.truefactor.result.Method;

/** A scheme that holds a method's options. The interfaces that extend this one give them to Weka's editor. */
public interface MethodOptions {
    /** Where the scheme holds its options. */
    Choices choices();

    /** Core's method, which supplies the options, the help and the fit. */
    Method<?> method();

    /** The method's own declaration of an option, whose default and help differ from method to method. */
    default Option<?> option(String name) {
        return method().defaults().settings().option(name).orElseThrow();
    }

    /** The value of the method's option that has this one's name. */
    default <T> T value(Option<T> like) {
        return like.type().cast(choices().get(option(like.name())));
    }

    /** Sets the method's option that has this one's name. */
    default <T> void value(Option<T> like, T value) {
        choices().setText(option(like.name()), like.format(value));
    }
}
