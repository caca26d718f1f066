package org.truefactor.internal.describe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** A report while its parts add their findings, sections and keys. */
public final class ReportDraft {
    private final List<String> findings = new ArrayList<>();
    private final Map<String, List<Block>> sections = new LinkedHashMap<>();
    private final Set<String> omissions = new LinkedHashSet<>();
    private final Fields.Builder json = Fields.builder();

    public void finding(String sentence) {
        findings.add(sentence);
    }

    /** Adds to the section of this title, which stands where it was first named. */
    public void add(String section, Block... blocks) {
        Collections.addAll(sections.computeIfAbsent(section, title -> new ArrayList<>()), blocks);
    }

    public Fields.Builder json() {
        return json;
    }

    /** The statistic or, if it is not valid for the fit, empty. The report then gives the reason. */
    public <T> Optional<T> ifValid(Supplier<T> statistic) {
        try {
            return Optional.of(statistic.get());
        } catch (Refusal refusal) {
            if (refusal.code() != Refusal.Code.NOT_ESTIMABLE) {
                throw refusal;
            }
            omit(refusal.getMessage());
            return Optional.empty();
        }
    }

    public void omit(String reason) {
        omissions.add(reason);
    }

    public Report finish(Model model, String title, String methods) {
        return finish(model.info(), model.dimensions(), title, methods);
    }

    public Report finish(ModelInfo info, int dimensions, String title, String methods) {
        omissions.forEach(reason -> add("Not computed", new Block.Note(reason)));
        if (!omissions.isEmpty()) {
            json.put("omitted", List.copyOf(omissions));
        }
        List<Section> all = new ArrayList<>();
        sections.forEach((heading, blocks) -> all.add(new Section(heading, blocks)));
        return Report.on(info, dimensions, title, findings, all, methods, json.build());
    }
}
