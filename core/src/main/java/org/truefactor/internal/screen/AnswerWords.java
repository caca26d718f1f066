package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the words of an answer say: its number, that it is no answer, or its rank on one of the usual English scales. */
final class AnswerWords {
    static final String YES_NO = "yes";
    static final String BANDS = "bands";

    private static final Pattern NO_ANSWER =
            Pattern.compile("(.* )?(do ?n'?o?t know|not applicable|n/a|prefer not to.*|rather not (say|answer)"
                    + "|no (answer|response|opinion)|not (answered|asked|stated)|refus(ed|al)|declined? to.*|can'?(no)?t (say|choose)"
                    + "|skipped|missing|dk)( .*)?");

    private static final Pattern NUMBERED = Pattern.compile(
            "(?s)[(\\[]?([-+]?\\d{1,2})(?:\\s*[-\u2013\u2014=:.)\\]]+\\s*|\\s+(?=\\(|\\p{Lu}\\p{Ll}))\\(?\\p{L}.*"
                    + "|(?:\\p{L}.*[(\\[]|[(\\[])?([-+]?\\d{1,2})[)\\]]");

    private static final Pattern BAND = Pattern.compile(
            "(?:(<|less than|fewer than|under|below)|(>|more than|over|above)|(<=|>=|\u2264|\u2265|up to|at least))? ?\\p{Sc}?(\\d{1,9}(?:[,.]\\d{3}){0,3})"
                    + "( ?\\+| (?:or|and) \\p{L}+| ?(?:-|\u2013|to) ?\\p{Sc}?\\d[\\d,.]*)?[\\p{L} %]*");

    /** Scales with words of their own, lowest first. */
    private static final List<List<String>> LADDERS = ladders("""
            no,maybe,yes
            false,true
            never,almost never,hardly ever,very rarely,rarely,seldom,not often,once in a while,occasionally,sometimes,\
            about half the time,fairly often,quite often,regularly,often,frequently,very often,very frequently,usually,\
            most of the time,nearly always,almost always,always,all the time,all of the time
            not at all,several days,more than half the days,nearly every day
            none of the time,a little of the time,some of the time,a good bit of the time,most of the time,all of the time
            none,not at all,very slightly or not at all,very little,not much,slightly,a little,a little bit,a bit,mildly,mild,some,somewhat,\
            moderately,moderate,a moderate amount,fairly,quite,quite a bit,quite a lot,mostly,much,a lot,very,severely,severe,\
            very much,very much so,very severe,a great deal,extremely,extreme,completely
            terrible,very poor,very bad,poor,bad,below average,fair,acceptable,neutral,average,satisfactory,above average,good,\
            very good,excellent,outstanding
            never,yearly,less than monthly,less than once a month,monthly,once a month,a few times a month,weekly,once a week,\
            a few times a week,several times a week,daily or almost daily,daily,every day,several times a day
            very low,low,medium,moderate,high,very high
            much worse,worse,somewhat worse,about the same,the same,somewhat better,better,much better
            definitely not,probably not,might or might not,probably yes,probably,definitely yes,definitely""");

    /** Adverbs, weakest first. The empty one is the bare word. */
    private static final List<String> DEGREES = List.of(
            "slightly",
            "a little",
            "a bit",
            "mildly",
            "partly",
            "partially",
            "somewhat",
            "tend to",
            "rather",
            "moderately",
            "fairly",
            "quite",
            "mostly",
            "",
            "very",
            "highly",
            "strongly",
            "very much",
            "very strongly",
            "extremely",
            "definitely",
            "totally",
            "absolutely",
            "entirely",
            "completely");

    private static final List<String> DENIALS = List.of("not at all", "not", "not very", "not so", "not too");

    private static final Map<String, String> OPPOSITES = Map.of(
            "false",
            "true",
            "bad",
            "good",
            "negative",
            "positive",
            "difficult",
            "easy",
            "oppose",
            "support",
            "wrong",
            "right");

    private static final Pattern MIDDLE =
            Pattern.compile("neither.*|neutral.*|undecided|uncertain|unsure|not sure|indifferent|mixed|in between");

    /** The family of a neutral answer, which fits any scale of degrees. */
    static final String ANY_DEGREES = "~";

    private AnswerWords() {}

    /** Whether a label says "don't know", "refused" or the like. */
    static boolean isNoAnswer(String label) {
        return label.length() <= 50 && NO_ANSWER.matcher(plain(label)).matches();
    }

    /** The number in "1 - Not at all", "Agree (6)" or "(4)"; NaN for any other label. */
    static double number(String label) {
        Matcher match = NUMBERED.matcher(label);
        return label.length() <= 200 && match.matches() && Double.isNaN(band(label))
                ? Integer.parseInt(match.group(match.group(1) == null ? 2 : 1))
                : Double.NaN;
    }

    /** Where a band such as "5-10" or "4 or more" starts; NaN for any other label. */
    static double band(String label) {
        Matcher match = BAND.matcher(label.toLowerCase(Locale.ROOT));
        if (!match.matches() || (match.start(4) == 0 && match.group(5) == null)) {
            return Double.NaN;
        }
        return Double.parseDouble(match.group(4).replaceAll("[,.]", ""))
                + (match.group(1) != null ? -0.5 : match.group(2) != null ? 0.5 : 0);
    }

    /** A label's rank in each family of scales that it could belong to. */
    static Map<String, Double> ranks(String label) {
        String words = plain(label);
        Map<String, Double> ranks = new HashMap<>();
        for (int l = 0; l < LADDERS.size(); l++) {
            if (LADDERS.get(l).contains(words)) {
                ranks.put(
                        l < 2 ? YES_NO : "ladder " + l, (double) LADDERS.get(l).indexOf(words));
            }
        }
        double band = Double.isNaN(band(label)) && words.matches("\\d{1,9}( \\p{L}+)?")
                ? Double.parseDouble(words.replaceAll("\\D", ""))
                : band(label);
        if (!Double.isNaN(band)) {
            ranks.put(BANDS, band);
        } else if (MIDDLE.matcher(words).matches()) {
            ranks.put(ANY_DEGREES, 0.0);
        } else {
            addDegree(words.replaceFirst("^(i|yes|no) ", "").replaceFirst("^do not |^don't ", "not "), ranks);
        }
        return ranks;
    }

    /** Reads "strongly disagree" as a degree, a sign and the word "agree", which names the family. */
    private static void addDegree(String words, Map<String, Double> ranks) {
        String word = words;
        double rank = DEGREES.indexOf("") + 1;
        for (List<String> adverbs : List.of(DEGREES, DENIALS)) {
            for (String adverb : adverbs) {
                String rest = words.startsWith(adverb + " ")
                        ? words.substring(adverb.length() + 1)
                        : words.endsWith(" " + adverb)
                                ? words.substring(0, words.length() - adverb.length() - 1)
                                : words;
                if (rest.length() < word.length()) {
                    word = rest;
                    rank = adverbs.equals(DEGREES)
                            ? DEGREES.indexOf(adverb) + 1
                            : (DENIALS.indexOf(adverb) - DENIALS.size()) / 10.0;
                }
            }
        }
        if (words.startsWith("not ") && words.endsWith(" at all") && words.length() > 11) {
            word = words.substring(4, words.length() - 7);
            rank = -DENIALS.size() / 10.0;
        }
        ranks.put(ANY_DEGREES + word, rank);
        // "Important" only looks negated, so both readings are offered.
        String opposite = OPPOSITES.getOrDefault(word, word.replaceFirst("^(dis|un|in|im)", ""));
        if (!opposite.equals(word) && rank > 0) {
            ranks.put(ANY_DEGREES + opposite, -rank);
        }
    }

    private static String plain(String label) {
        return label.toLowerCase(Locale.ROOT)
                .replace('\u2019', '\'')
                .replaceAll("[\\s\\h_.,()!-]+", " ")
                .strip();
    }

    private static List<List<String>> ladders(String text) {
        List<List<String>> ladders = new ArrayList<>();
        text.lines().forEach(line -> ladders.add(List.of(line.split(","))));
        return ladders;
    }
}
