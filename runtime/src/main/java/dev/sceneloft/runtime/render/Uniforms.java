package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Light;
import dev.sceneloft.runtime.view.Surface;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets a program up for one picture and one surface. */
final class Uniforms {
  private final Programs programs;
  private final GpuResources gpu;
  private final Set<Program> prepared = new HashSet<>();
  private List<String> environmentDefines = List.of();

  Uniforms(Programs programs, GpuResources gpu) {
    this.programs = programs;
    this.gpu = gpu;
  }

  void startPicture(RenderRequest request) {
    prepared.clear();
    Bitmap panorama = request.scene().panorama();
    Lighting lighting = request.scene().lighting();
    // A software renderer pays for every feature that a shader has, used or not.
    environmentDefines =
        Map.of(
                "PANORAMA",
                panorama != null,
                "FOG",
                lighting.fogDensity() > 0,
                "SHADOWS",
                lighting.shadows(),
                "LIGHTS",
                !request.scene().lights().isEmpty())
            .entrySet()
            .stream()
            .filter(Map.Entry::getValue)
            .map(Map.Entry::getKey)
            .toList();
    if (panorama != null) {
      gpu.bind(TextureUnit.PANORAMA, panorama, true, Material.Wrap.REPEAT);
    }
  }

  /**
   * Uses a program that knows the sky and the fog. {@code once} runs at its first use in a picture.
   */
  Program use(
      RenderRequest request, Shaders shaders, Stream<String> defines, Consumer<Program> once) {
    Program program =
        programs.use(shaders, Stream.concat(defines, environmentDefines.stream()).toList());
    if (prepared.add(program)) {
      Lighting lighting = request.scene().lighting();
      Skybox sky = request.scene().sky();
      once.accept(
          program
              .lookThrough(request.viewProjection())
              .set("eye", request.view().eye())
              .set("fogColorAndDensity", Colors.linear(lighting.fogColor()), lighting.fogDensity())
              .set("top", sky.top())
              .set("horizon", sky.horizon())
              .set("ground", sky.ground())
              .set("panoramaTurn", sky.yaw() / 360));
    }
    return program;
  }

  /** The defines that a surface needs of the shaders. */
  static Stream<String> defines(@Nullable Surface surface) {
    if (surface == null || !surface.layers().isEmpty()) {
      return surface == null ? Stream.empty() : Stream.of("MATERIAL", "LAYERED");
    }
    return Stream.of(
            Stream.of("MATERIAL", surface.material().alphaMode().name()),
            Stream.of("WORLD_ALIGNED").filter(_ -> surface.worldAligned()),
            maps(surface).keySet().stream().map(TextureUnit::name))
        .flatMap(names -> names);
  }

  void setSurface(Program program, Surface surface) {
    Material material = surface.material();
    program
        .set("baseColor", Colors.linear(material.color()), material.opacity())
        .set(
            "metallicRoughnessCutoff",
            new Vec3(material.metallic(), material.roughness(), material.cutoff()))
        .set("emissive", Light.lit(material.emissive(), material.emissiveStrength()))
        .set("tiling", material.tiling())
        .set("painted", surface.vertexColors() ? 1 : 0);
    for (int i = 0; i < surface.layers().size(); i++) {
      program.set("layerColor[" + i + "]", Colors.linear(surface.layers().get(i)));
    }
    maps(surface)
        .forEach((unit, map) ->
            gpu.bind(
                unit,
                map,
                unit == TextureUnit.COLOR_MAP
                    || unit == TextureUnit.EMISSIVE_MAP
                    || !surface.layers().isEmpty(),
                material.wrap()));
  }

  private static Map<TextureUnit, Bitmap> maps(Surface surface) {
    Map<TextureUnit, Bitmap> maps = new EnumMap<>(TextureUnit.class);
    maps.compute(TextureUnit.COLOR_MAP, (_, _) -> surface.colorMap());
    maps.compute(TextureUnit.ROUGHNESS_MAP, (_, _) -> surface.roughnessMap());
    maps.compute(TextureUnit.NORMAL_MAP, (_, _) -> surface.normalMap());
    maps.compute(TextureUnit.EMISSIVE_MAP, (_, _) -> surface.emissiveMap());
    return maps;
  }
}
