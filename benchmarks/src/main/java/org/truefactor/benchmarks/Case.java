package org.truefactor.benchmarks;

import java.util.List;
import java.util.Locale;

/** One row of the benchmark: a task on a workload, its peers, and the ratio that we aim for. */
record Case(String name, Task task, Workload workload, int k, double target, List<Peer> peers) {
    /** What is timed. Those named PROCESS run from a CSV file, as a whole process. */
    enum Task {
        FA,
        /** The peer runs until it reaches our likelihood. */
        FA_CONVERGED,
        MINRES,
        FIML,
        POLYCHORIC,
        PARALLEL,
        PPCA,
        PCA,
        SCORE,
        ROTATE,
        BOOTSTRAP,
        ORDINAL_MINRES,
        ML_ERRORS,
        DWLS_ERRORS,
        DWLS_TEST,
        CFA_ML,
        CFA_MLR,
        CFA_WLSMV,
        INVARIANCE,
        MIXTURE,
        MIXTURE_SEARCH,
        COMPLETION,
        CLASSIFIER,
        WEKA_PCA,
        WEKA_PCA_DEFAULT,
        WEKA_FA,
        PROCESS_FA,
        PROCESS_PCA,
        PROCESS_SURVEY;

        String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        boolean process() {
            return name().startsWith("PROCESS");
        }

        boolean weka() {
            return name().startsWith("WEKA");
        }
    }

    static List<Case> all() {
        return List.of(
                of(Task.FA, Workload.TALL, 10, Peer.R, Peer.SCIKIT_LEARN),
                of(Task.FA, Workload.SQUARE, 3, Peer.SCIKIT_LEARN),
                of(Task.FA, Workload.WIDE, 2, Peer.SCIKIT_LEARN),
                // The aim is 20 times fad, which converges, and takes 41.5 times as long as scikit-learn, which does
                // not.
                new Case("fa-wide-8", Task.FA, Workload.WIDE, 8, 20 / 41.5, List.of(Peer.SCIKIT_LEARN)),
                of(Task.MINRES, Workload.LIKERT, 10, Peer.R),
                of(Task.FIML, Workload.FIML, 50, Peer.R),
                of(Task.FIML, Workload.BFI, 10, Peer.R),
                of(Task.POLYCHORIC, Workload.LIKERT, 30, Peer.R),
                of(Task.PARALLEL, Workload.BFI, 50, Peer.R),
                of(Task.PPCA, Workload.GAPPY, 5, Peer.PCA_METHODS),
                of(Task.PCA, Workload.TALL, 2, Peer.SCIKIT_LEARN),
                of(Task.PCA, Workload.SQUARE, 2, Peer.SCIKIT_LEARN),
                of(Task.PCA, Workload.WIDE, 2, Peer.SCIKIT_LEARN),
                of(Task.FA, Workload.WEAK, 2, Peer.SCIKIT_LEARN),
                of(Task.FA_CONVERGED, Workload.WEAK, 2, Peer.SCIKIT_LEARN),
                of(Task.PCA, Workload.WEAK, 2, Peer.SCIKIT_LEARN),
                of(Task.PCA, Workload.SPARSE, 2, Peer.SCIKIT_LEARN, Peer.R),
                of(Task.SCORE, Workload.MILLION, 2, Peer.SCIKIT_LEARN),
                of(Task.ROTATE, Workload.MANY, 2, Peer.R),
                of(Task.BOOTSTRAP, Workload.BFI, 2, Peer.R),
                of(Task.ORDINAL_MINRES, Workload.LIKERT, 10, Peer.EFATOOLS),
                of(Task.ML_ERRORS, Workload.BFI, 5, Peer.EFATOOLS),
                of(Task.DWLS_TEST, Workload.BFI, 5, Peer.EFATOOLS),
                of(Task.DWLS_ERRORS, Workload.SIXTY, 10, Peer.EFATOOLS),
                of(Task.DWLS_TEST, Workload.SIXTY, 10, Peer.EFATOOLS),
                of(Task.CFA_ML, Workload.BFI, 20, Peer.LAVAAN),
                of(Task.CFA_MLR, Workload.BFI, 20, Peer.LAVAAN),
                of(Task.CFA_WLSMV, Workload.BFI, 20, Peer.LAVAAN),
                of(Task.INVARIANCE, Workload.BFI, 20, Peer.LAVAAN),
                of(Task.CFA_ML, Workload.LIKERT, 20, Peer.LAVAAN),
                of(Task.MIXTURE, Workload.GROUPS, 2, Peer.SCIKIT_LEARN),
                of(Task.MIXTURE_SEARCH, Workload.DIGITS, 2, Peer.SCIKIT_LEARN),
                of(Task.MIXTURE_SEARCH, Workload.GROUPS, 2, Peer.SCIKIT_LEARN),
                of(Task.COMPLETION, Workload.RATINGS, 2, Peer.R),
                of(Task.CLASSIFIER, Workload.GROUPS, 2, Peer.SCIKIT_LEARN),
                of(Task.WEKA_PCA, Workload.TALL, 50),
                of(Task.WEKA_PCA, Workload.SQUARE, 50),
                of(Task.WEKA_PCA_DEFAULT, Workload.TALL, 50),
                of(Task.WEKA_PCA_DEFAULT, Workload.SQUARE, 50),
                of(Task.WEKA_FA, Workload.TALL, 50),
                of(Task.WEKA_FA, Workload.SQUARE, 50),
                of(Task.PROCESS_FA, Workload.TALL, 2, Peer.R),
                of(Task.PROCESS_FA, Workload.SQUARE, 2, Peer.SCIKIT_LEARN),
                of(Task.PROCESS_FA, Workload.WIDE, 2, Peer.SCIKIT_LEARN),
                of(Task.PROCESS_PCA, Workload.SQUARE, 2, Peer.SCIKIT_LEARN),
                of(Task.PROCESS_PCA, Workload.WIDE, 2, Peer.SCIKIT_LEARN),
                of(Task.PROCESS_PCA, Workload.WORDS, 2, Peer.SCIKIT_LEARN),
                of(Task.PROCESS_SURVEY, Workload.BFI, 4, Peer.R));
    }

    /** Weka has no factor analysis, and psych turns each resample towards a target instead of rotating it. EFAtools may be absent. */
    boolean comparable() {
        return task != Task.WEKA_FA && task != Task.BOOTSTRAP && !peers.contains(Peer.EFATOOLS);
    }

    /** Whether our result is as good as the peer's, allowing for rounding. */
    boolean asGood(double ours, double theirs) {
        return switch (task) {
            case POLYCHORIC, CFA_ML, CFA_MLR, CFA_WLSMV, INVARIANCE, WEKA_PCA, WEKA_PCA_DEFAULT ->
                Math.abs(ours - theirs) <= 1e-5 * Math.abs(theirs);
            case PARALLEL, PROCESS_SURVEY -> Math.abs(ours - theirs) <= 1;
            // The peer's own fit, from which it starts, is converged only loosely.
            case SCORE, ROTATE -> Math.abs(ours - theirs) <= 1e-3 * Math.abs(theirs);

            default -> ours >= theirs - 1e-9 * Math.abs(theirs);
        };
    }

    private static Case of(Task task, Workload workload, double target, Peer... peers) {
        return new Case(task.key() + "-" + workload.key(), task, workload, workload.factors, target, List.of(peers));
    }
}
