package org.truefactor.cli;

import java.util.List;
import org.truefactor.option.Settings;

/** One verb of the command line. */
interface Command {
    String name();

    /** One line, for the list of commands. */
    String title();

    String summary();

    /** The files that it takes, such as FILE. */
    List<String> operands();

    /** The options that core declares for it. */
    default Settings settings() {
        return Settings.of();
    }

    /** The command line's own options. */
    List<Flag> flags();

    void run(Arguments arguments, Console console);
}
