package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.Shelf;
import dev.sceneloft.runtime.component.Material;
import dev.sceneloft.runtime.decode.Bitmap;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A material with its images. Any that it does not name is null.
 *
 * @param painted whether vertex colours count, as they do for a model's own materials alone
 */
public record Surface(
    Material material,
    @Nullable Bitmap colorMap,
    @Nullable Bitmap roughnessMap,
    @Nullable Bitmap normalMap,
    @Nullable Bitmap emissiveMap,
    boolean painted) {
  /** What stands in for a model or a material that cannot be used. */
  static final Surface MISSING =
      new Surface(new Material(), Bitmap.MISSING, null, null, null, false);

  /** Only a colour map has a stand-in, because others would be hard to tell for one. */
  static Surface of(Material material, boolean painted, Shelf shelf) {
    Function<String, @Nullable Bitmap> map =
        path ->
            Optional.ofNullable(shelf.image(path))
                .filter(image -> !image.equals(Bitmap.MISSING))
                .orElse(null);
    return new Surface(
        material,
        shelf.image(material.colorMap()),
        map.apply(material.roughnessMap()),
        map.apply(material.normalMap()),
        map.apply(material.emissiveMap()),
        painted);
  }

  public boolean blends() {
    return material.alphaMode() == Material.AlphaMode.BLEND;
  }
}
