package dev.sceneloft.runtime.geometry;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A polygon of a map mesh.
 *
 * @param corners its vertices, counter-clockwise from outside
 * @param material 0 for its node's own, or else a place, from 1, in its node's list
 */
public record Face(List<Integer> corners, int material) {
  public Face {
    corners = List.copyOf(corners);
  }

  public static Face of(Integer... corners) {
    return new Face(List.of(corners), 0);
  }

  /** A corner by an index that may go round. */
  public int corner(int index) {
    return corners.get(Math.floorMod(index, corners.size()));
  }

  public Face with(List<Integer> others) {
    return new Face(others, material);
  }

  /** Its edges, each from one corner to the next. */
  public Stream<List<Integer>> edges() {
    return IntStream.range(0, corners.size()).mapToObj(i -> List.of(corner(i), corner(i + 1)));
  }
}
