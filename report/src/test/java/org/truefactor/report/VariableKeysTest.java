package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariableKeysTest {
    private static VariableKeys keys(String... names) {
        Map<String, String> labels = new LinkedHashMap<>();
        Arrays.stream(names).forEach(name -> labels.put(name, ""));
        return new VariableKeys(labels, List.of());
    }

    private static List<String> labels(String... names) {
        return keys(names).labels(List.of(names), 44);
    }

    @Test
    void dropsEachGridsOwnStemAndKeepsThePlatformsCodes() {
        assertThat(labels(
                        "G1[a]. How far do you agree with these? [I am sad]",
                        "G1[b]. How far do you agree with these? [I am shy]",
                        "Over the last two weeks, how often - You slept badly",
                        "Over the last two weeks, how often - You ate little",
                        "age"))
                .containsExactly(
                        "G1[a]  I am sad", "G1[b]  I am shy", "V3  You slept badly", "V4  You ate little", "age");
    }

    @Test
    void marksAStemThatEndsInsideTheSentence() {
        String stem = "How satisfied are you with the ";
        assertThat(labels(stem + "food at the hotel?", stem + "beds at the hotel?"))
                .containsExactly("V1  ... food at the hotel?", "V2  ... beds at the hotel?");
        assertThat(labels(
                        stem + "food at the hotel?",
                        stem + "beds at the hotel?",
                        "I slept well on every night",
                        "I would come here again"))
                .noneMatch(label -> label.contains("... "));
    }

    @Test
    void leavesShortNamesAloneAndNeverReusesOneAsAKey() {
        assertThat(labels("a name of some thirty letters", "b")).containsExactly("a name of some thirty letters", "b");
        assertThat(labels("x".repeat(50), "V1").get(0)).startsWith("V1a ");
    }

    @Test
    void aNameThatStartsAnotherIsNotMistakenForIt() {
        String shorter = "I would describe myself as someone who is tidy";
        String longer = shorter + " at work";
        assertThat(keys(shorter, longer).brief(longer + " with " + shorter + "."))
                .isEqualTo("V2 with V1.");
    }

    @Test
    void aLabelIsTheWordingOfAShortName() {
        VariableKeys keys = new VariableKeys(Map.of("q1", "Statistics makes me cry"), List.of());
        assertThat(keys.labels(List.of("q1"), 44)).containsExactly("q1  Statistics makes me cry");
        assertThat(keys.whole("q1")).isEqualTo("Statistics makes me cry");
    }
}
