package dev.sceneloft.runtime.component;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;

/** Adjustments to the whole picture. */
@Help("Adjusts the whole picture. The first enabled one counts.")
public record PostProcess(
    @Help("Multiplies all light.") @Range(min = 0, max = 16) double exposure,
    @Help("0 is grey.") @Range(min = 0, max = 2) double saturation,
    @Help("Darkens the corners.") @Range(min = 0, max = 1) double vignette) {
  public static final ComponentType<PostProcess> TYPE = new ComponentType<>(PostProcess.class);

  public PostProcess() {
    this(1, 1, 0);
  }
}
