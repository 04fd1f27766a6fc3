package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Turns the light that has been drawn into a picture: bloom, exposure, tone mapping and vignette.
 */
final class PostProcessPass {
  /** The widest blur is about this many times smaller than the picture is high, at any size. */
  private static final int MIN_BLOOM_ROWS = 12;

  private final Programs programs;
  private final List<RenderTarget> levels = new ArrayList<>();

  PostProcessPass(Programs programs) {
    this.programs = programs;
  }

  void draw(RenderRequest request, RenderTarget light, RenderTarget picture, Runnable fillScreen) {
    PostProcess settings = request.scene().postProcess();
    int steps = settings.bloom() > 0 ? bloom(request, light, settings, fillScreen) : 0;
    picture.bind(request.width(), request.height());
    TextureUnit.COLOR_MAP.bind(light.texture);
    programs
        .use(
            "screen",
            "finish",
            steps > 0
                ? List.of(settings.toneMapping().name(), "BLOOM")
                : List.of(settings.toneMapping().name()))
        .set(
            "exposureSaturationVignette",
            new Vec3(settings.exposure(), settings.saturation(), settings.vignette()))
        .set("bloom", settings.bloom() / Math.max(steps, 1));
    fillScreen.run();
  }

  /** Halves the bright light again and again, and adds it up on the way back. Returns how often. */
  private int bloom(
      RenderRequest request, RenderTarget light, PostProcess settings, Runnable fillScreen) {
    IntConsumer bind =
        level ->
            levels
                .get(level)
                .bind(
                    Math.max(1, request.width() >> (level + 1)),
                    Math.max(1, request.height() >> (level + 1)));
    int steps = 0;
    do {
      if (levels.size() == steps) {
        levels.add(RenderTarget.light());
      }
      bind.accept(steps);
      TextureUnit.COLOR_MAP.bind((steps == 0 ? light : levels.get(steps - 1)).texture);
      programs
          .use("screen", "blur", steps == 0 ? List.of("FIRST") : List.of())
          .set("exposure", settings.exposure());
      fillScreen.run();
    } while (request.height() >> (++steps + 1) >= MIN_BLOOM_ROWS);
    for (int level = steps - 2; level >= 0; level--) {
      bind.accept(level);
      TextureUnit.COLOR_MAP.bind(levels.get(level + 1).texture);
      Blend.ADDED.during(fillScreen);
    }
    TextureUnit.ROUGHNESS_MAP.bind(levels.getFirst().texture);
    return steps;
  }
}
