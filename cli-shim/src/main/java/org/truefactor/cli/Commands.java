package org.truefactor.cli;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.Methods;
import org.truefactor.result.Method;
import org.truefactor.run.Refusal;

/** The commands: one for each of core's methods, then the others. */
final class Commands {
    private Commands() {}

    static List<Command> all() {
        List<Command> commands = new ArrayList<>();
        for (Method<?> method : Methods.all()) {
            commands.add(new Fit(method));
        }
        commands.addAll(List.of(new Compare(), new AuditCommand(), new Apply(), new SampleCommand()));
        return commands;
    }

    static Command named(String name) {
        List<Command> commands = all();
        for (Command command : commands) {
            if (command.name().equals(name)) {
                return command;
            }
        }
        throw new Refusal("There is no command '" + name + "'. The commands are "
                + String.join(", ", commands.stream().map(Command::name).toList()) + ". See truefactor --help.");
    }
}
