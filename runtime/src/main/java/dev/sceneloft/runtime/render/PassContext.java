package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import java.util.List;
import java.util.function.Consumer;

/** What a renderer shares with the passes of plugins. */
public final class PassContext {
  private final Uniforms uniforms;
  private final GpuResources gpu;

  PassContext(Uniforms uniforms, GpuResources gpu) {
    this.uniforms = uniforms;
    this.gpu = gpu;
  }

  /**
   * Uses a program, which is compiled when first needed. Its {@code viewProjection} uniform is set,
   * and its fragment shader can call the sky and fog functions of {@code environment.glsl}.
   *
   * @param defines names to {@code #define} in both shaders
   * @param oncePerPicture sets the uniforms that are the same for the whole picture
   */
  public Program useProgram(
      RenderRequest request,
      Shaders shaders,
      List<String> defines,
      Consumer<Program> oncePerPicture) {
    return uniforms.use(request, shaders, defines.stream(), oncePerPicture);
  }

  /** Binds one of an effect's images to the sampler {@code colorMap}. */
  public void bindColorMap(Bitmap image, Material.Wrap wrap) {
    gpu.bind(TextureUnit.COLOR_MAP, image, true, wrap);
  }
}
