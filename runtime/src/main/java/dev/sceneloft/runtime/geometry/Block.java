package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The shapes that a map mesh starts as. Each stands on its origin; a ramp and stairs rise towards
 * -Z.
 */
public enum Block {
  BOX,
  RAMP,
  STAIRS,
  CYLINDER;

  public static final int MAX_STEPS = 200;

  private static final double MAX_STEP_HEIGHT = 0.25;

  private static final int SIDES = 16;

  /** The fewest steps that climb a height comfortably. */
  public static int stepsFor(double height) {
    return Math.clamp((long) Math.ceil(height / MAX_STEP_HEIGHT - 1e-9), 1, MAX_STEPS);
  }

  public Blockout of(Vec3 size) {
    return of(size, stepsFor(size.y()));
  }

  /** Only stairs have {@code steps}. */
  public Blockout of(Vec3 size, int steps) {
    double x = size.x() / 2;
    double y = size.y();
    double z = size.z() / 2;
    return switch (this) {
      case BOX ->
          prism(
              List.of(
                  new Vec3(-x, 0, z), new Vec3(x, 0, z), new Vec3(x, 0, -z), new Vec3(-x, 0, -z)),
              1,
              y);
      case RAMP ->
          prism(List.of(new Vec3(-x, 0, z), new Vec3(-x, 0, -z), new Vec3(-x, y, -z)), 0, x);
      case STAIRS -> {
        List<Vec3> side = new ArrayList<>(List.of(new Vec3(-x, 0, z), new Vec3(-x, 0, -z)));
        for (int step = steps; step > 0; step--) {
          side.add(new Vec3(-x, y * step / steps, z - 2 * z * step / steps));
          side.add(new Vec3(-x, y * step / steps, z - 2 * z * (step - 1) / steps));
        }
        yield prism(side, 0, x);
      }
      case CYLINDER ->
          prism(
              IntStream.range(0, SIDES)
                  .mapToObj(i ->
                      new Vec3(
                          x * Math.cos(Math.TAU * i / SIDES),
                          0,
                          -z * Math.sin(Math.TAU * i / SIDES)))
                  .toList(),
              1,
              y);
    };
  }

  /** An outline that faces along an axis, drawn out to a place on it. */
  private static Blockout prism(List<Vec3> outline, int axis, double end) {
    int count = outline.size();
    List<Integer> base = IntStream.range(0, count).boxed().toList();
    List<Face> faces =
        new ArrayList<>(
            List.of(
                new Face(base.reversed(), 0),
                new Face(base.stream().map(i -> i + count).toList(), 0)));
    base.forEach(i -> faces.add(Face.of(i, (i + 1) % count, (i + 1) % count + count, i + count)));
    return new Blockout(
        Stream.concat(outline.stream(), outline.stream().map(point -> point.with(axis, end)))
            .map(Blockout::rounded)
            .toList(),
        faces);
  }
}
