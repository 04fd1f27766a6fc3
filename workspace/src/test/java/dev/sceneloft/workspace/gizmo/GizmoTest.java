package dev.sceneloft.workspace.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Editing;
import java.util.BitSet;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GizmoTest extends Editing {
  private static final Viewpoint VIEW = Orbit.HOME.viewpoint(1000, 700);

  static Stream<Arguments> awkwardParents() {
    return Stream.of(
            "'rotation': [25, 70, -15]",
            "'scale': [3, 0.5, 2], 'rotation': [0, 40, 0]",
            "'scale': [-1, 1, 1]",
            "'scale': [2, -3, 1], 'rotation': [10, 20, 30]")
        .flatMap(parent -> Stream.of(Arguments.of(parent, true), Arguments.of(parent, false)));
  }

  private void openUnder(String parent) {
    open(
        "{'id': 'p', " + parent + "}",
        "{'id': 'c', 'parent': 'p', 'position': [0.3, 0.2, 0.1], 'rotation': [5, 15, 0], 'scale': [1, 2, -1]}");
  }

  /** Drags in steps, as a pointer does. */
  private void drag(Gizmo gizmo, Handle handle, Vector2dc from, Vector2dc to, Selection nodes) {
    GizmoDrag drag =
        new GizmoDrag(
            gizmo,
            handle,
            from,
            nodes.tops(tree()),
            new SnapTargets(new DrawList(tree(), Components.builtIn()), VIEW, new BitSet()),
            false);
    Gesture gesture = document.begin("Drag");
    for (int step = 1; step <= 4; step++) {
      Vector2d at = from.lerp(to, step / 4.0, new Vector2d());
      gesture.update(drag.to(at, Snapping.DEFAULT).edit());
    }
    gesture.finish();
  }

  @ParameterizedTest
  @MethodSource("awkwardParents")
  void aNodeFollowsTheDrawnHandle(String parent, boolean local) {
    openUnder(parent);
    Gizmo gizmo = new Gizmo(tree(), slot("c"), Tool.MOVE, local, VIEW);
    assertThat(gizmo.handles()).hasSizeGreaterThan(2);
    for (Handle handle :
        gizmo.handles().stream().filter(each -> each.grip() != Handle.Grip.PLANE).toList()) {
      Vector2dc to =
          handle.grip() == Handle.Grip.FREE ? new Vector2d(300, 200) : handle.points().getLast();
      drag(gizmo, handle, handle.points().getFirst(), to, nodes("c"));
      assertThat(VIEW.project(worldPosition("c")).distance(to)).isLessThan(1);
      document.undo();
      assertThat(document.undoStep()).isNull();
    }
  }

  @ParameterizedTest
  @MethodSource("awkwardParents")
  void rotatingTurnsWithTheRingAndLeavesScaleAlone(String parent, boolean local) {
    openUnder(parent);
    Pose before = Pose.of(tree(), slot("c"));
    Vector3d forward =
        Transforms.world(tree(), slot("c")).transformDirection(new Vector3d(0, 0, -1)).normalize();
    Gizmo gizmo = new Gizmo(tree(), slot("c"), Tool.ROTATE, local, VIEW);
    Vector3d towardsEye = VIEW.eye().toVector().sub(gizmo.origin).normalize();
    for (Handle ring :
        gizmo.handles().stream()
            .filter(handle -> Math.abs(gizmo.direction(handle.axis()).dot(towardsEye)) > 0.3)
            .toList()) {
      Vector3d normal = gizmo.direction(ring.axis());
      Vector2dc from = ring.points().get(30);
      Vector3d grabbed =
          VIEW.rayThrough(from.x(), from.y()).onPlane(gizmo.origin, normal).sub(gizmo.origin);
      drag(
          gizmo,
          ring,
          from,
          VIEW.project(grabbed.rotateAxis(0.5, normal.x, normal.y, normal.z).add(gizmo.origin)),
          nodes("c"));
      Vector3d turned =
          Transforms.world(tree(), slot("c"))
              .transformDirection(new Vector3d(0, 0, -1))
              .normalize();
      assertThat(
              turned.distance(
                  forward.rotateAxis(0.5, normal.x, normal.y, normal.z, new Vector3d())))
          .isLessThan(0.003);
      assertThat(Pose.of(tree(), slot("c")))
          .extracting(Pose::position, Pose::scale)
          .containsExactly(before.position(), before.scale());
      document.undo();
    }
  }

  @Test
  void scalingInWorldSpaceStretchesTheAxisThatLiesAlongTheHandle() {
    open("{'id': 'a', 'rotation': [0, 90, 0]}");
    Gizmo gizmo = new Gizmo(tree(), slot("a"), Tool.SCALE, false, VIEW);
    Handle x = gizmo.handles().getFirst();
    assertThat(gizmo.handleAt(x.points().getLast().x() + 3, x.points().getLast().y())).isEqualTo(x);
    drag(gizmo, x, x.points().getFirst(), x.points().getLast(), nodes("a"));
    assertThat(Pose.of(tree(), slot("a")).scale()).isEqualTo(new Vec3(1, 1, 2));
  }

  @Test
  void aChildSelectedWithItsParentMovesOnce() {
    open("{'id': 'p'}", "{'id': 'c', 'parent': 'p', 'position': [0, 1, 0]}");
    Gizmo gizmo = new Gizmo(tree(), slot("c"), Tool.MOVE, false, VIEW);
    Handle x = gizmo.handles().getFirst();
    drag(gizmo, x, x.points().getFirst(), x.points().getLast(), nodes("p", "c"));
    assertThat(worldPosition("p").x).isGreaterThan(1).isEqualTo(worldPosition("c").x);
  }
}
