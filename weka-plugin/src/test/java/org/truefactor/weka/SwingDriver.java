package org.truefactor.weka;

import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.SwingUtilities;

/** Finds and works the visible Swing components of this JVM, on the event thread. */
final class SwingDriver {
    private SwingDriver() {}

    static <T> T ask(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return task.get(2, TimeUnit.MINUTES);
    }

    static void act(Runnable action) throws Exception {
        ask(Executors.callable(action));
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!ask(condition)) {
            check(System.nanoTime() < end, "Never saw " + what);
            Thread.sleep(20);
        }
    }

    static void check(boolean holds, String fault) {
        if (!holds) {
            throw new AssertionError(fault);
        }
    }

    /** Call it on the event thread. */
    static <T> Stream<T> visible(Class<T> type) {
        return Arrays.stream(Window.getWindows())
                .flatMap(SwingDriver::tree)
                .filter(Component::isShowing)
                .filter(type::isInstance)
                .map(type::cast);
    }

    static Stream<Component> tree(Component root) {
        Component[] children = root instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(root), Arrays.stream(children).flatMap(SwingDriver::tree));
    }

    static <T> T find(Class<T> type, String what, Predicate<T> test) throws Exception {
        await(what, () -> visible(type).anyMatch(test));
        return ask(() -> visible(type).filter(test).findFirst().orElseThrow());
    }

    static <T extends Component> T named(Class<T> type, String name) throws Exception {
        return find(type, name, component -> name.equals(component.getName()));
    }

    static AbstractButton enabledButton(String label) throws Exception {
        return find(
                AbstractButton.class,
                "the button " + label,
                button -> label.equals(button.getText()) && button.isEnabled());
    }

    /** Does not wait for the click's work, which may be a modal dialog. */
    static void press(String label) throws Exception {
        AbstractButton button = enabledButton(label);
        SwingUtilities.invokeLater(() -> button.doClick(0));
    }
}
