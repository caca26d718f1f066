package org.truefactor.formats.io;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;

/** Writes the dates and times that files keep as numbers, in the forms that spreadsheets read back. */
public final class DateCells {
    /** More seconds than ten thousand years have. */
    private static final double MOST_SECONDS = 3.2e11;

    private DateCells() {}

    /** Gives 2024-03-09, or 2024-03-09 14:30:00, for some seconds after the start of a day. */
    public static String moment(LocalDate epoch, double seconds) {
        if (!(Math.abs(seconds) < MOST_SECONDS)) {
            return "#" + seconds;
        }
        LocalDateTime moment = epoch.atStartOfDay().plus(Math.round(1000 * seconds), ChronoUnit.MILLIS);
        long nanos = moment.toLocalTime().toNanoOfDay();
        return moment.toLocalDate() + (nanos == 0 ? "" : " " + duration((double) nanos / 1e9));
    }

    /** Gives a time of day or a duration as 09:30:00 or 36:00:01.250. */
    public static String duration(double seconds) {
        long millis = Math.round(1000 * Math.abs(seconds));
        return (seconds < 0 ? "-" : "") + padded(millis / 3_600_000, 2) + ":" + padded(millis / 60_000 % 60, 2) + ":"
                + padded(millis / 1000 % 60, 2) + (millis % 1000 == 0 ? "" : "." + padded(millis % 1000, 3));
    }

    private static String padded(long number, int digits) {
        String text = Long.toString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }
}
