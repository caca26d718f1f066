package org.truefactor.weka;

import org.truefactor.components.Pca;
import org.truefactor.factor.Preset;
import org.truefactor.result.Presentation;
import org.truefactor.rotation.Normalization;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import weka.core.OptionMetadata;

/** The editor's properties for the options of the methods that rotate, and of the table of its loadings. */
public interface RotationProperties extends MethodOptions {
    @OptionMetadata(
            displayName = "rotation",
            description = "How to turn the solution so that it is easy to name",
            displayOrder = 2)
    default Rotation getRotation() {
        return value(RotationOptions.ROTATION);
    }

    default void setRotation(Rotation value) {
        value(RotationOptions.ROTATION, value);
    }

    default String rotationTipText() {
        return option("rotation").help();
    }

    default Normalization getNormalization() {
        return choices().get(RotationOptions.NORMALIZATION);
    }

    default void setNormalization(Normalization value) {
        choices().set(RotationOptions.NORMALIZATION, value);
    }

    default String normalizationTipText() {
        return RotationOptions.NORMALIZATION.help();
    }

    default double getHideBelow() {
        return choices().get(Presentation.HIDE_BELOW);
    }

    default void setHideBelow(double value) {
        choices().set(Presentation.HIDE_BELOW, value);
    }

    default String hideBelowTipText() {
        return Presentation.HIDE_BELOW.help();
    }

    default double getGamma() {
        return choices().get(RotationOptions.GAMMA);
    }

    default void setGamma(double value) {
        choices().set(RotationOptions.GAMMA, value);
    }

    default String gammaTipText() {
        return RotationOptions.GAMMA.help();
    }

    default double getEpsilon() {
        return choices().get(RotationOptions.EPSILON);
    }

    default void setEpsilon(double value) {
        choices().set(RotationOptions.EPSILON, value);
    }

    default String epsilonTipText() {
        return RotationOptions.EPSILON.help();
    }

    default double getPower() {
        return choices().get(RotationOptions.POWER);
    }

    default void setPower(double value) {
        choices().set(RotationOptions.POWER, value);
    }

    default String powerTipText() {
        return RotationOptions.POWER.help();
    }

    default int getStarts() {
        return choices().get(RotationOptions.STARTS);
    }

    default void setStarts(int value) {
        choices().set(RotationOptions.STARTS, value);
    }

    default String startsTipText() {
        return RotationOptions.STARTS.help();
    }

    default String getTarget() {
        return choices().get(RotationOptions.TARGET);
    }

    default void setTarget(String value) {
        choices().set(RotationOptions.TARGET, value);
    }

    default String targetTipText() {
        return RotationOptions.TARGET.help();
    }

    default String getNames() {
        return choices().get(RotationOptions.NAMES);
    }

    default void setNames(String value) {
        choices().set(RotationOptions.NAMES, value);
    }

    default String namesTipText() {
        return RotationOptions.NAMES.help();
    }

    default String getFlip() {
        return choices().get(RotationOptions.FLIP);
    }

    default void setFlip(String value) {
        choices().set(RotationOptions.FLIP, value);
    }

    default String flipTipText() {
        return RotationOptions.FLIP.help();
    }

    default Preset getPreset() {
        return value(Pca.PRESET);
    }

    default void setPreset(Preset value) {
        value(Pca.PRESET, value);
    }

    default String presetTipText() {
        return option("preset").help();
    }
}
