package dev.sceneloft.runtime.value;

/** Between colours as people choose them, in sRGB, and linear light. */
public final class Colours {
  private static final double GAMMA = 2.2;

  private Colours() {}

  public static Vec3 linear(Vec3 color) {
    return color.map(channel -> Math.pow(Math.max(channel, 0), GAMMA));
  }

  public static Vec3 encoded(Vec3 light) {
    return light.map(channel -> Math.pow(Math.max(channel, 0), 1 / GAMMA));
  }
}
