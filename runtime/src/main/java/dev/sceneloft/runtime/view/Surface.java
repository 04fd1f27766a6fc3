package dev.sceneloft.runtime.view;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A material with its images. Any that it does not name is null.
 *
 * @param painted whether vertex colors count, as they do for a model's own materials alone
 * @param worldAligned whether its images lie along the world's axes, a metre across
 * @param layers a terrain's four colors, whose images the four maps then are; or none
 */
public record Surface(
    Material material,
    @Nullable Bitmap colorMap,
    @Nullable Bitmap roughnessMap,
    @Nullable Bitmap normalMap,
    @Nullable Bitmap emissiveMap,
    boolean painted,
    boolean worldAligned,
    List<Vec3> layers) {
  /** What stands in for a model or a material that cannot be used. */
  static final Surface MISSING =
      new Surface(new Material(), Bitmap.MISSING, null, null, null, false, false, List.of());

  private static final Material MATT = Material.TYPE.read(Fields.of("roughness", Value.of(1)));

  /** What a map mesh's faces have at first. */
  static final Surface GRID =
      new Surface(MATT, Bitmap.GRID, null, null, null, false, true, List.of());

  static Surface of(Terrain terrain, AssetCache assetCache) {
    Function<String, Bitmap> image =
        path -> requireNonNullElse(assetCache.image(path), Bitmap.WHITE);
    return new Surface(
        Material.TYPE.read(
            Fields.of("roughness", Value.of(1)).with("tiling", Value.of(1 / terrain.imageSize()))),
        image.apply(terrain.image1()),
        image.apply(terrain.image2()),
        image.apply(terrain.image3()),
        image.apply(terrain.image4()),
        true,
        false,
        List.of(terrain.color1(), terrain.color2(), terrain.color3(), terrain.color4()));
  }

  Surface alignedToWorld() {
    return new Surface(
        material, colorMap, roughnessMap, normalMap, emissiveMap, painted, true, layers);
  }

  /** Only a color map has a stand-in, because others would be hard to tell for one. */
  static Surface of(Material material, boolean painted, AssetCache assetCache) {
    Function<String, @Nullable Bitmap> map =
        path ->
            Optional.ofNullable(assetCache.image(path))
                .filter(image -> !image.equals(Bitmap.MISSING))
                .orElse(null);
    return new Surface(
        material,
        assetCache.image(material.colorMap()),
        map.apply(material.roughnessMap()),
        map.apply(material.normalMap()),
        map.apply(material.emissiveMap()),
        painted,
        false,
        List.of());
  }

  public boolean blends() {
    return material.alphaMode() == Material.AlphaMode.BLEND;
  }
}
