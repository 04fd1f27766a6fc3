package dev.sceneloft.workspace.gizmo;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.picking.Picking;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's place during one drag into an edit of the tree as it was at the start. */
public final class GizmoDrag {
  /** Shapes are held as floats, which leaves noise beyond this many decimals. */
  private static final int SHAPE_DECIMALS = 5;

  private final Gizmo gizmo;
  private final Handle handle;
  private final DragDelta travel;
  private final SnapTargets snapTargets;
  private final boolean together;

  /** A child of a selected node follows it, and is not changed again. */
  private final int[] nodes;

  private @Nullable GridFit fit;

  /**
   * What the drag has come to: its edit, how much that is in words, and where the gizmo now is.
   *
   * @param motion what it does to a point of the world, for things that are no nodes
   */
  public record State(Edit edit, String readout, Vector3dc origin, Matrix4dc motion) {}

  /**
   * With {@code together}, nodes turn and scale about the gizmo; otherwise each about its pivot.
   */
  public GizmoDrag(
      Gizmo gizmo,
      Handle handle,
      Vector2dc start,
      int[] nodes,
      SnapTargets snapTargets,
      boolean together) {
    this.gizmo = gizmo;
    this.handle = handle;
    this.nodes = nodes.clone();
    this.snapTargets = snapTargets;
    this.together = together;
    travel = new DragDelta(gizmo, handle, start);
  }

  /** Says that it moves these points of the world, such as vertices, and not the nodes' shapes. */
  public GizmoDrag ofPoints(List<? extends Vector3dc> points) {
    fit = new GridFit(points, List.of());
    return this;
  }

  /** Null where the pointer's place means nothing, as beyond the horizon. */
  public @Nullable State to(Vector2dc pointer, Snapping snapping) {
    return to(pointer, snapping, TypedNumbers.NONE);
  }

  /** A typed distance or angle goes the way that the pointer has. */
  public @Nullable State to(Vector2dc pointer, Snapping snapping, TypedNumbers typed) {
    Vector3d axis = handle.axis() < 0 ? null : gizmo.direction(handle.axis());
    if (handle.grip().tool() == Tool.MOVE) {
      Vector3d offset = withTyped(offset(pointer, snapping), typed);
      String readout =
          IntStream.range(0, 3)
              .filter(i -> Math.abs(offset.get(i)) > 1e-9)
              .mapToObj(i -> "XYZ".charAt(i) + " " + NumberEntry.show(offset.get(i)))
              .collect(Collectors.joining("   "));
      return !offset.isFinite()
          ? null
          : new State(
              each((draft, slot) -> PoseEdits.shift(draft, slot, offset)),
              (readout.isEmpty() ? "0" : readout) + " m",
              offset.add(gizmo.origin, new Vector3d()),
              new Matrix4d().translation(offset));
    }
    if (handle.grip() == Handle.Grip.RING) {
      double dragged = travel.degrees(pointer);
      double degrees =
          typed.at(0).isPresent()
              ? (dragged < 0 ? -1 : 1) * typed.at(0).orElseThrow()
              : snapping.round(Numbers.round(dragged, 1), snapping.angle());
      return new State(
          each((draft, slot) ->
              PoseEdits.turn(
                  draft, slot, pivot(draft, slot), requireNonNull(axis), Math.toRadians(degrees))),
          NumberEntry.show(degrees) + "°",
          gizmo.origin,
          aboutGizmo(new Matrix3d().rotation(Math.toRadians(degrees), requireNonNull(axis))));
    }
    double factor =
        typed.size(
            0,
            Math.max(
                snapping.inSteps() ? snapping.scale() : 0.01,
                1
                    + snapping.round(
                        Numbers.round(travel.factor(pointer) - 1, 2), snapping.scale())));
    return !Double.isFinite(factor)
        ? null
        : new State(
            each((draft, slot) -> PoseEdits.stretch(draft, slot, pivot(draft, slot), axis, factor)),
            "× " + NumberEntry.show(factor),
            gizmo.origin,
            aboutGizmo(stretching(axis, factor)));
  }

  /** An arrow takes one number, and the other handles one for each of the world's axes. */
  private Vector3d withTyped(Vector3d offset, TypedNumbers typed) {
    if (handle.grip() != Handle.Grip.ARROW) {
      return new Vector3d(
          typed.at(0).orElse(offset.x), typed.at(1).orElse(offset.y), typed.at(2).orElse(offset.z));
    }
    Vector3d way = gizmo.direction(handle.axis());
    return typed.at(0).isEmpty()
        ? offset
        : way.mul((way.dot(offset) < 0 ? -1 : 1) * typed.at(0).orElseThrow());
  }

  private Matrix4d aboutGizmo(Matrix3dc change) {
    return new Matrix4d()
        .translation(gizmo.origin)
        .mul(new Matrix4d(change))
        .translate(gizmo.origin.negate(new Vector3d()));
  }

  private static Matrix3d stretching(@Nullable Vector3dc axis, double factor) {
    Matrix3d matrix = new Matrix3d().scaling(axis == null ? factor : 1);
    for (int i = 0; i < 3 && axis != null; i++) {
      matrix.setColumn(
          i, matrix.getColumn(i, new Vector3d()).fma((factor - 1) * axis.get(i), axis));
    }
    return matrix;
  }

  private Edit each(ObjIntConsumer<Draft> change) {
    return Edit.of(draft ->
        Arrays.stream(nodes)
            .filter(draft.tree()::contains)
            .forEach(slot -> change.accept(draft, slot)));
  }

  private Vector3dc pivot(Draft draft, int slot) {
    return together ? gizmo.origin : Transforms.worldPosition(draft.tree(), slot);
  }

  private Vector3d offset(Vector2dc pointer, Snapping snapping) {
    Vector3d vertex =
        snapping.target() == Snapping.Target.VERTEX ? snapTargets.vertexAt(pointer, false) : null;
    if (vertex != null) {
      return inSteps(
          vertex.sub(gizmo.origin), (_, metres) -> Numbers.round(metres, SHAPE_DECIMALS));
    }
    Picking.Hit hit =
        snapping.target() == Snapping.Target.SURFACE && handle.grip() == Handle.Grip.FREE
            ? snapTargets.surfaceAt(pointer)
            : null;
    if (hit != null) {
      Vector3d normal = hit.normal().toVector();
      Vector3d point = hit.point().toVector();
      Vector3d slide =
          Directions.level(
              snapping.inSteps()
                  ? snapped(point.sub(gizmo.origin, new Vector3d()), snapping)
                      .add(gizmo.origin)
                      .sub(point)
                  : hit.point().map(gizmo::roundToPixel).toVector().sub(point),
              normal);
      point.add(slide).fma(snapTargets.depthBelow(gizmo.origin, normal), normal).sub(gizmo.origin);
      return Vec3.of(point).map(metres -> Numbers.round(metres, SHAPE_DECIMALS)).toVector();
    }
    return snapping.inSteps()
        ? snapped(travel.offset(pointer), snapping)
        : inSteps(travel.offset(pointer), (_, metres) -> gizmo.roundToPixel(metres));
  }

  private Vector3d snapped(Vector3d offset, Snapping snapping) {
    return offset.isFinite()
        ? inSteps(offset, (direction, metres) -> fit().snap(direction, metres, snapping))
        : offset;
  }

  private GridFit fit() {
    if (fit == null) {
      // Of several pivots, the one that has the gizmo lands on the grid.
      fit =
          new GridFit(
              snapTargets.movingCorners(),
              Arrays.stream(nodes)
                  .mapToObj(snapTargets::pivotOf)
                  .sorted(Comparator.comparingDouble(gizmo.origin::distanceSquared))
                  .toList());
    }
    return fit;
  }

  /** Splits an offset along the axes that the handle moves on, and adjusts each part. */
  private Vector3d inSteps(Vector3d offset, ToDoubleBiFunction<Vector3d, Double> adjust) {
    Matrix3d axes =
        handle.grip() == Handle.Grip.FREE
            ? new Matrix3d()
            : new Matrix3d(gizmo.direction(0), gizmo.direction(1), gizmo.direction(2));
    Vector3d parts = axes.invert(new Matrix3d()).transform(offset);
    Vector3d result = new Vector3d();
    for (int axis = 0; axis < 3; axis++) {
      if (handle.grip() == Handle.Grip.FREE
          || (handle.grip() == Handle.Grip.ARROW) == (axis == handle.axis())) {
        Vector3d direction = axes.getColumn(axis, new Vector3d());
        result.fma(adjust.applyAsDouble(direction, parts.get(axis)), direction);
      }
    }
    return result;
  }
}
