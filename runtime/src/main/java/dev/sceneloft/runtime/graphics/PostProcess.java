package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;

/** Adjustments to the whole picture. */
@Help("Adjusts the whole picture. The first enabled one counts.")
public record PostProcess(
    @Help("Multiplies all light.") @Range(min = 0, max = 16) double exposure,
    @Help("How light brighter than white is fitted in: cut off, eased, or as on film.")
        ToneMapping toneMapping,
    @Help("How far light brighter than white spills over.") @Range(min = 0, max = 4) double bloom,
    @Help("0 is grey.") @Range(min = 0, max = 2) double saturation,
    @Help("Darkens the corners.") @Range(min = 0, max = 1) double vignette) {
  public static final ComponentType<PostProcess> TYPE = new ComponentType<>(PostProcess.class);

  /** The curves from light to the picture's colors. */
  public enum ToneMapping {
    NONE,
    SOFT,
    FILMIC
  }

  public PostProcess() {
    this(1, ToneMapping.NONE, 0, 1, 0);
  }
}
