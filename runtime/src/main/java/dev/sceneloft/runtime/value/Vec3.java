package dev.sceneloft.runtime.value;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three doubles: a position, a scale, three angles or a color. */
public record Vec3(double x, double y, double z) implements Value {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 ONE = new Vec3(1, 1, 1);

  public Vec3 {
    // Minus zero would differ from zero in comparisons and in saved files.
    x += 0.0;
    y += 0.0;
    z += 0.0;
  }

  public static Vec3 of(Vector3dc vector) {
    return new Vec3(vector.x(), vector.y(), vector.z());
  }

  public Vector3d toVector() {
    return new Vector3d(x, y, z);
  }

  public double get(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public Vec3 with(int axis, double value) {
    return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
  }

  public Vec3 map(DoubleUnaryOperator function) {
    return new Vec3(
        function.applyAsDouble(x), function.applyAsDouble(y), function.applyAsDouble(z));
  }

  public boolean isFinite() {
    return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
  }
}
