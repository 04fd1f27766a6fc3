package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;

/**
 * Something that blends and has its own render pass, such as a cloud of particles. It is drawn back
 * to front among the transparent meshes, on the render thread, so it must be immutable.
 */
public interface Effect {
  /** The point in world space that it is sorted by. */
  Vec3 position();

  /** The images that must stay on the GPU for it. */
  default List<Bitmap> images() {
    return List.of();
  }
}
