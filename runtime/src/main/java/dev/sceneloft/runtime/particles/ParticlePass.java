package dev.sceneloft.runtime.particles;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.render.Blend;
import dev.sceneloft.runtime.render.EffectPass;
import dev.sceneloft.runtime.render.PassContext;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Shaders;
import dev.sceneloft.runtime.value.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** Draws the particles of one system. */
final class ParticlePass implements EffectPass<ParticleCloud> {
  private static final int STRIDE = 8;

  private static final Shaders SHADERS = new Shaders(ParticlePass.class, "particle", "particle");

  private final PassContext context;
  private final int array = glGenVertexArrays();
  private final int buffer = glGenBuffers();

  ParticlePass(PassContext context) {
    this.context = context;
  }

  @Override
  public Class<ParticleCloud> type() {
    return ParticleCloud.class;
  }

  @Override
  public void draw(RenderRequest request, ParticleCloud cloud) {
    List<float[]> sprites = new ArrayList<>();
    cloud
        .emission()
        .forEach(
            cloud.system(),
            cloud.seed(),
            (place, size, light, opacity) ->
                sprites.add(
                    new float[] {
                      (float) place.x(),
                      (float) place.y(),
                      (float) place.z(),
                      (float) size,
                      (float) light.x(),
                      (float) light.y(),
                      (float) light.z(),
                      (float) opacity
                    }));
    if (sprites.isEmpty()) {
      return;
    }
    Vector3d forward = request.view().forward();
    if (cloud.system().glow() == 0) {
      sprites.sort(
          Comparator.comparingDouble(sprite -> -forward.dot(sprite[0], sprite[1], sprite[2])));
    }
    FloatBuffer all = FloatBuffer.allocate(STRIDE * sprites.size());
    sprites.forEach(all::put);
    Matrix3d turn = request.view().orientation();
    Bitmap image = cloud.image();
    context
        .useProgram(
            request,
            SHADERS,
            image == null ? List.of() : List.of("COLOR_MAP"),
            program ->
                program
                    .set("right", Vec3.of(turn.getColumn(0, new Vector3d())))
                    .set("up", Vec3.of(turn.getColumn(1, new Vector3d()))))
        .set("glow", cloud.system().glow());
    if (image != null) {
      context.bindColorMap(image, Material.Wrap.CLAMP);
    }
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, all.array(), GL_STREAM_DRAW);
    for (int i = 0; i < 2; i++) {
      glEnableVertexAttribArray(i);
      glVertexAttribPointer(i, 4, GL_FLOAT, false, STRIDE * Float.BYTES, 4L * i * Float.BYTES);
      glVertexAttribDivisor(i, 1);
    }
    Blend.PREMULTIPLIED.during(
        () -> glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, sprites.size()));
  }
}
