package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.graphics.SpotLight;
import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.util.stream.Stream;

/**
 * A point light, or a spot light with the whole angle of its cone, in radians.
 *
 * @param light its color and strength, in linear light
 */
public record Light(Vec3 light, double range, double angle, double softness) {
  static Stream<Light> in(Fields components) {
    return Stream.concat(
        Stream.ofNullable(PointLight.TYPE.in(components))
            .map(point ->
                new Light(lit(point.color(), point.intensity()), point.range(), Math.TAU, 0)),
        Stream.ofNullable(SpotLight.TYPE.in(components))
            .map(spot ->
                new Light(
                    lit(spot.color(), spot.intensity()),
                    spot.range(),
                    Math.toRadians(spot.angle()),
                    spot.softness())));
  }

  public static Vec3 lit(Vec3 color, double intensity) {
    return Colors.linear(color).map(channel -> channel * intensity);
  }

  public boolean isSpot() {
    return angle < Math.TAU;
  }
}
