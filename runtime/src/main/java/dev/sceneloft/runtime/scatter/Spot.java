package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.value.Vec3;
import java.util.Comparator;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where one copy stands, in millimetres of its node's space. */
public record Spot(int x, int y, int z) implements Comparable<Spot> {
  /** The Y of one that follows the terrain. */
  private static final int ON_GROUND = Integer.MIN_VALUE;

  /** No spot is farther out, in metres. */
  public static final double MAX_COORDINATE = 1e6;

  private static final Comparator<Spot> ORDER =
      Comparator.comparingInt(Spot::z).thenComparingInt(Spot::x).thenComparingInt(Spot::y);

  public static Spot onGround(double x, double z) {
    return new Spot(millimetres(x), ON_GROUND, millimetres(z));
  }

  public static Spot at(Vec3 point) {
    return new Spot(millimetres(point.x()), millimetres(point.y()), millimetres(point.z()));
  }

  private static int millimetres(double metres) {
    if (!(Math.abs(metres) <= MAX_COORDINATE)) {
      throw new IllegalArgumentException("a spot is too far out");
    }
    return (int) Math.round(1000 * metres);
  }

  public boolean isOnGround() {
    return y == ON_GROUND;
  }

  /** In metres. With no ground, one that would follow it is at height 0. */
  public Vector3d position(@Nullable Ground ground) {
    double height =
        !isOnGround() ? y / 1000.0 : ground == null ? 0 : ground.heightAt(x / 1000.0, z / 1000.0);
    return new Vector3d(x / 1000.0, height, z / 1000.0);
  }

  /** The same numbers each time, so that a file need not store what is random about a copy. */
  SplittableRandom dice() {
    return new SplittableRandom(((long) x << Integer.SIZE) ^ Integer.toUnsignedLong(z));
  }

  @Override
  public int compareTo(Spot other) {
    return ORDER.compare(this, other);
  }
}
