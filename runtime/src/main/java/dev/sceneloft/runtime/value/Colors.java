package dev.sceneloft.runtime.value;

/** Between colors as people choose them, in sRGB, and linear light. */
public final class Colors {

  private Colors() {}

  public static Vec3 linear(Vec3 color) {
    return color.map(channel ->
        channel <= 0.04045
            ? Math.max(channel, 0) / 12.92
            : Math.pow((channel + 0.055) / 1.055, 2.4));
  }

  public static Vec3 encoded(Vec3 light) {
    return light.map(channel ->
        channel <= 0.0031308
            ? Math.max(channel, 0) * 12.92
            : 1.055 * Math.pow(channel, 1 / 2.4) - 0.055);
  }
}
