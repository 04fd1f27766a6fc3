package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Encoded;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import org.jspecify.annotations.Nullable;

/** Ground that is shaped and painted with brushes. */
@Help(
    "Solid ground that is shaped and painted in the Scene view. Before the node's scale, its samples are a metre apart.")
public record Terrain(
    @Help("Its heights and paint. With none, it is flat and 128 m across.")
        @Encoded(TerrainCodec.class)
        Value geometry,
    @Help("The first layer, which covers it at first.") @Rgb Vec3 color1,
    @Help("Multiplies that color.") @AssetPath(Bitmap.SUFFIXES) String image1,
    @Help("The second layer.") @Rgb Vec3 color2,
    @Help("Multiplies that color.") @AssetPath(Bitmap.SUFFIXES) String image2,
    @Help("The third layer.") @Rgb Vec3 color3,
    @Help("Multiplies that color.") @AssetPath(Bitmap.SUFFIXES) String image3,
    @Help("The fourth layer.") @Rgb Vec3 color4,
    @Help("Multiplies that color.") @AssetPath(Bitmap.SUFFIXES) String image4,
    @Help("How much ground one copy of an image covers.")
        @Range(min = 0.01, unit = "m")
        @ShowIf(
            field = {"image1", "image2", "image3", "image4"},
            isNot = "")
        double imageSize) {
  public static final ComponentType<Terrain> TYPE = new ComponentType<>(Terrain.class);

  public Terrain() {
    this(
        Value.of(""),
        new Vec3(0.42, 0.62, 0.32),
        "",
        new Vec3(0.58, 0.45, 0.3),
        "",
        new Vec3(0.52, 0.52, 0.55),
        "",
        new Vec3(0.9, 0.85, 0.68),
        "",
        4);
  }

  /** Null if it names a file that is not loaded. */
  public @Nullable Heightfield heightfield(AssetCache assets) {
    return geometry instanceof Value.Text(String path) && path.isEmpty()
        ? Heightfield.DEFAULT
        : assets.data(Heightfield.class, geometry);
  }
}
