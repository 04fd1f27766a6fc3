package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Vec3;

/** A metallic-roughness surface. */
@Help(
    "What the node's Mesh is made of. A material file holds one of these for many meshes to share.")
public record Material(
    @Help("The base color.") @Rgb Vec3 color,
    @Help("Multiplies the color and the opacity.") @AssetPath(Bitmap.SUFFIXES) String colorMap,
    @Help("1 for bare metal.") @Range(min = 0, max = 1) double metallic,
    @Help("0 is a mirror, and 1 is matt.") @Range(min = 0, max = 1) double roughness,
    @Help("Its green multiplies the roughness, and its blue the metallic value.")
        @AssetPath(Bitmap.SUFFIXES)
        String roughnessMap,
    @Help("Bumps, with green for up, as in OpenGL.") @AssetPath(Bitmap.SUFFIXES) String normalMap,
    @Help("The light that it gives off.") @Rgb Vec3 emissive,
    @Help("Above 1, that light blooms.")
        @Range(min = 0, max = 100)
        @ShowIf(field = "emissive", isNot = "0")
        double emissiveStrength,
    @Help("Multiplies that light.")
        @AssetPath(Bitmap.SUFFIXES)
        @ShowIf(field = "emissive", isNot = "0")
        String emissiveMap,
    @Help("Cutout drops what is less opaque than the cutoff; blend shows what is behind.")
        AlphaMode alphaMode,
    @Help("For cutout and blend.")
        @Range(min = 0, max = 1)
        @ShowIf(
            field = "alphaMode",
            is = {"cutout", "blend"})
        double opacity,
    @Help("For cutout.") @Range(min = 0, max = 1) @ShowIf(field = "alphaMode", is = "cutout")
        double cutoff,
    @Help("How many times the maps repeat.")
        @Range(min = 0.001)
        @ShowIf(
            field = {"colorMap", "roughnessMap", "normalMap", "emissiveMap"},
            isNot = "")
        double tiling,
    @Help("What a map does past its edge.")
        @ShowIf(
            field = {"colorMap", "roughnessMap", "normalMap", "emissiveMap"},
            isNot = "")
        Wrap wrap,
    @Help("Whether the back of a face is drawn too.") boolean doubleSided) {
  public static final ComponentType<Material> TYPE = new ComponentType<>(Material.class);
  public static final String SUFFIX = ".material.json";

  /** What opacity does. */
  public enum AlphaMode {
    OPAQUE,
    CUTOUT,
    BLEND
  }

  /** What a map does past its edge. */
  public enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR
  }

  public Material() {
    this(
        Vec3.ONE,
        "",
        0,
        0.6,
        "",
        "",
        Vec3.ZERO,
        1,
        "",
        AlphaMode.OPAQUE,
        1,
        0.5,
        1,
        Wrap.REPEAT,
        false);
  }
}
