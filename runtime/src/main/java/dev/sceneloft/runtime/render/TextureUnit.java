package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;

/** The texture unit of each sampler that a shader may have. */
enum TextureUnit {
  COLOR_MAP("colorMap", "source", "scene", "mask"),
  ROUGHNESS_MAP("roughnessMap", "spill"),
  NORMAL_MAP("normalMap"),
  EMISSIVE_MAP("emissiveMap"),
  SHADOWS("shadowMap"),
  PANORAMA("panorama");

  @SuppressWarnings("ImmutableEnumChecker")
  final List<String> samplers;

  TextureUnit(String... samplers) {
    this.samplers = List.of(samplers);
  }

  void bind(int texture) {
    glActiveTexture(GL_TEXTURE0 + ordinal());
    glBindTexture(GL_TEXTURE_2D, texture);
  }
}
