package org.truefactor.confirmatory;

import org.truefactor.syntax.Statement;

/**
 * What freeing one fixed parameter is expected to do (Sorbom 1989).
 *
 * @param index the fall in the uncorrected chi-square
 * @param change the parameter's expected change
 * @param standardizedChange the same on the scale of {@link ParameterEstimate#standardized()}
 */
public record ModificationIndex(Statement parameter, double index, double change, double standardizedChange) {}
