package org.truefactor.rotation;

/** Whether each variable's loadings are scaled to length 1 while they are rotated (Kaiser 1958). */
public enum Normalization {
    AUTO,
    KAISER,
    NONE
}
