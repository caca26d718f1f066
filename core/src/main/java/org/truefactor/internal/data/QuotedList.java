package org.truefactor.internal.data;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists in an option's text: commas part items, semicolons part lists, and double quotes protect both, as in CSV. */
public final class QuotedList {
    private QuotedList() {}

    /** Splits at those of the two separators that are given. There is always one list, and it has an item. */
    public static List<List<String>> read(String text, String separators) {
        Matcher item = Pattern.compile(
                        "(?:\\s*\"((?:[^\"]++|\"\")*+)\"\\s*|([^" + separators + "]*))([" + separators + "]|\\z)")
                .matcher(text);
        List<List<String>> lists = new ArrayList<>();
        for (String end = ";"; !end.isEmpty() && item.find(); end = item.group(3)) {
            if (end.equals(";")) {
                lists.add(new ArrayList<>());
            }
            String value = item.group(1) == null ? item.group(2) : item.group(1).replace("\"\"", "\"");
            lists.get(lists.size() - 1).add(value.strip());
        }
        return lists;
    }

    /** One list, with quotes round the items that need them. */
    public static String write(List<String> items) {
        return items.stream()
                .map(item -> item.matches("[^,;\"]*") ? item : '"' + item.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(","));
    }
}
