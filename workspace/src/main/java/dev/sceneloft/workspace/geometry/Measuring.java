package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.picking.Picking;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What the ruler and the figure of the player go by. */
public final class Measuring {
  /** That of the stock character, in metres. */
  private static final double USUAL_HEIGHT = 1.8;

  private static final double REACH_IN_PIXELS = 10;

  private Measuring() {}

  /**
   * The corner that is near the pointer; or else the surface under it, on a grid if one is above 0.
   */
  public static @Nullable Vector3d pointAt(
      DrawList scene, Viewpoint view, Vector2dc pointer, double grid) {
    Ray ray = view.rayThrough(pointer.x(), pointer.y());
    Workplane plane = Workplane.at(scene, view, ray);
    if (plane == null) {
      return null;
    }
    Vector3d onSurface = plane.toWorld(plane.start());
    double reach = REACH_IN_PIXELS * view.pixelSizeAt(onSurface);
    return Picking.verticesNear(
            scene,
            ray,
            _ -> reach,
            slot -> !scene.tree().data(slot).components().has(Terrain.TYPE.name()))
        .filter(corner -> corner.distance(onSurface) <= 1.5 * reach)
        .min(Comparator.comparingDouble(onSurface::distance))
        .orElse(grid > 0 ? plane.toWorld(plane.snap(plane.start(), grid)) : onSurface);
  }

  /** The straight distance and, if it is slanted, its parts along the axes. */
  public static String distance(Vector3dc from, Vector3dc to) {
    List<String> parts =
        IntStream.range(0, 3)
            .filter(axis -> Math.abs(to.get(axis) - from.get(axis)) >= 0.0005)
            .mapToObj(axis ->
                "XYZ".charAt(axis) + " " + millimetres(Math.abs(to.get(axis) - from.get(axis))))
            .toList();
    return millimetres(from.distance(to))
        + " m"
        + (parts.size() > 1 ? "   " + String.join("  ", parts) : "");
  }

  public static String millimetres(double metres) {
    return NumberEntry.show(Numbers.round(metres, 3));
  }

  /** That of the first capsule in a node with the tag "player". */
  public static double playerHeight(Tree tree) {
    return tree.subtree(tree.root())
        .filter(slot -> tree.data(slot).fields().texts(Keys.TAGS).contains("player"))
        .flatMap(tree::subtree)
        .mapToDouble(slot -> {
          RigidBody body = RigidBody.TYPE.in(tree.data(slot).components());
          return body == null || body.shape() != RigidBody.Shape.CAPSULE
              ? 0
              : body.height() * Transforms.world(tree, slot).getScale(new Vector3d()).y;
        })
        .filter(height -> height > 0)
        .findFirst()
        .orElse(USUAL_HEIGHT);
  }
}
