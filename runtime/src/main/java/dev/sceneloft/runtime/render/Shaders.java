package dev.sceneloft.runtime.render;

/** A pair of GLSL resources beside a class, named without their {@code .vert} and {@code .frag}. */
public record Shaders(Class<?> owner, String vertex, String fragment) {
  static Shaders builtIn(String vertex, String fragment) {
    return new Shaders(Shaders.class, vertex, fragment);
  }
}
