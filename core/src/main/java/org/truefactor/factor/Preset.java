package org.truefactor.factor;

/** Conventions that reproduce another program's numbers. */
public enum Preset {
    NONE,
    SPSS
}
