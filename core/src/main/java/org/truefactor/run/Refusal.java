package org.truefactor.run;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Input or options that cannot give a sound result. The message names the cause and the remedy. */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String columnToLeaveOut;

    public Refusal(String message) {
        this(message, null);
    }

    private Refusal(String message, @Nullable String columnToLeaveOut) {
        super(message);
        this.columnToLeaveOut = columnToLeaveOut;
    }

    /** A refusal that leaving out one column would lift, so that an adapter can name its own way to do that. */
    public static Refusal ofColumn(String column, String message) {
        return new Refusal(message, column);
    }

    public Optional<String> columnToLeaveOut() {
        return Optional.ofNullable(columnToLeaveOut);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
