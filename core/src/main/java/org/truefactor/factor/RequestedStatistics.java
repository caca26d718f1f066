package org.truefactor.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.internal.assess.Bootstrap;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.assess.Replicator;
import org.truefactor.internal.assess.SchmidLeiman;
import org.truefactor.internal.screen.RowGroups;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.statistics.BootstrapIntervals;
import org.truefactor.statistics.Hierarchy;
import org.truefactor.statistics.Replication;
import org.truefactor.text.Diagnostic;

/** The statistics that an option asks for. They are computed with the fit, since they can refuse it or warn of it. */
record RequestedStatistics(
        Optional<BootstrapIntervals> bootstrap,
        Optional<Hierarchy> hierarchy,
        Optional<Replication> groups,
        List<Diagnostic> notes) {
    static RequestedStatistics of(Replicator replicator, RowGroups groups, Extraction extraction, Settings settings) {
        FactorFit fit = replicator.fit();
        int seed = settings.get(Option.SEED);
        Optional<SchmidLeiman> hierarchy = settings.get(FactorAnalysis.HIERARCHY) || fit.hasGeneralFactor()
                ? Optional.of(SchmidLeiman.of(fit, extraction == Extraction.ML, seed))
                : Optional.empty();
        Optional<Replication> replication =
                groups.tables().isEmpty() || fit.solution().factors() == 0
                        ? Optional.empty()
                        : Optional.of(replicator.ofGroups(groups.tables()));
        Bootstrap bootstrap = Bootstrap.of(replicator, settings.get(FactorAnalysis.BOOTSTRAP), seed);
        List<Diagnostic> notes = new ArrayList<>(groups.notes());
        hierarchy.ifPresent(found -> notes.addAll(found.notes()));
        notes.addAll(bootstrap.notes());
        return new RequestedStatistics(
                bootstrap.intervals(), hierarchy.map(SchmidLeiman::hierarchy), replication, notes);
    }
}
