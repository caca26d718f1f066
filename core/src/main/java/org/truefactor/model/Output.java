package org.truefactor.model;

import java.util.Locale;

/** What a model can compute for a row. A row with nothing observed gets NaN in every column. */
public enum Output {
    SCORES("The row's position on each factor or component."),
    SCORE_ERRORS("The posterior standard deviation of each factor or component."),
    RECONSTRUCTION("Each variable as the model rebuilds it from the row."),
    IMPUTATION("Each variable as observed, with gaps filled by the model with possible values."),
    IMPUTATION_ERRORS("The standard deviation of each filled gap; 0 for an observed cell."),
    LOG_DENSITY("The log-density of the row's observed cells, in the data's units."),
    DISTANCES("Hotelling's T2 and the squared residual Q, with their 95% limits."),
    MEMBERSHIP("The most probable cluster or class, then the probability of each."),
    OUTLYING_CELLS("For each variable, 1 if the cell is an outlier and otherwise 0."),
    SCALE_MEANS(
            "The mean of each factor's items, with those that load negatively reversed; empty if under half are answered.");

    private final String help;

    Output(String help) {
        this.help = help;
    }

    /** One sentence on what it holds. */
    public String help() {
        return help;
    }

    /** The name in lower case with hyphens, as options spell it. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
