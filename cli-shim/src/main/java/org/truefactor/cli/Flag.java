package org.truefactor.cli;

import org.truefactor.option.Option;
import org.truefactor.option.Settings;

/**
 * An option as the command line spells it.
 *
 * @param label stands for the value in help; empty for a switch
 * @param many whether it may be given more than once
 *
 */
record Flag(String name, String label, String help, boolean many) {
    static Flag value(String name, String label, String help) {
        return new Flag(name, label, help, false);
    }

    static Flag values(String name, String label, String help) {
        return new Flag(name, label, help, true);
    }

    static Flag toggle(String name, String help) {
        return new Flag(name, "", help, true);
    }

    static Flag of(Option<?> option) {
        return switch (option.kind()) {
            case FLAG -> toggle(option.name(), option.help());
            case INTEGER -> value(option.name(), "N", option.help());
            case NUMBER -> value(option.name(), "X", option.help());
            case TEXT -> value(option.name(), "TEXT", option.help());
            case CHOICE -> value(option.name(), "NAME", option.help());
        };
    }

    /** Core names an option as 'factors'; here it is --factors. */
    static String spelled(String text, Settings settings) {
        String spelled = text;
        for (Option<?> option : settings.options()) {
            spelled = spelled.replace("'" + option.name() + "'", "--" + option.name());
        }
        return spelled;
    }

    boolean isSwitch() {
        return label.isEmpty();
    }

    String on() {
        return "--" + name;
    }

    String off() {
        return "--no-" + name;
    }
}
