package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The particles of one system in a draw list. {@code seed} tells one system from another. */
record ParticleCloud(ParticleSystem system, Emission emission, long seed, @Nullable Bitmap image)
    implements Effect {
  @Override
  public Vec3 position() {
    return emission.history().getLast().place();
  }

  @Override
  public List<Bitmap> images() {
    return image == null ? List.of() : List.of(image);
  }
}
