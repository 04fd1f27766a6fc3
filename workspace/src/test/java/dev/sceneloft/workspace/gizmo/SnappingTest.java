package dev.sceneloft.workspace.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnappingTest extends Editing {
  private static final Viewpoint VIEW = Orbit.HOME.viewpoint(1000, 700);
  private static final String MESH = "'components': {'Mesh': {}}";

  private String drag(
      Gizmo gizmo,
      Handle.Grip grip,
      int axis,
      Vector2dc to,
      Snapping snapping,
      boolean together,
      String... ids) {
    Handle handle =
        gizmo.handles().stream()
            .filter(each -> each.grip() == grip && each.axis() == axis)
            .findFirst()
            .orElseThrow();
    SnapTargets snapTargets =
        new SnapTargets(
            new DrawList(tree(), Components.builtIn()),
            gizmo.view,
            nodes(ids).withDescendants(tree()));
    GizmoDrag.State state =
        new GizmoDrag(
                gizmo,
                handle,
                handle.points().getFirst(),
                nodes(ids).tops(tree()),
                snapTargets,
                together)
            .to(to, snapping);
    apply(state.edit());
    return state.readout();
  }

  private Gizmo gizmo(Tool tool, Viewpoint view) {
    return new Gizmo(tree(), slot("a"), tool, false, view);
  }

  private static Vector2d seen(double x, double y, double z) {
    return VIEW.project(new Vector3d(x, y, z));
  }

  @Test
  void stepsLandOnTheGridAndOnWholeAnglesAndFactors() {
    open("{'id': 'a', 'position': [0.13, 0.2, 0]}");
    Snapping steps = Snapping.DEFAULT.with(true, Snapping.Target.NONE);
    assertThat(
            drag(gizmo(Tool.ALL, VIEW), Handle.Grip.ARROW, 0, seen(2.1, 0.2, 0), steps, false, "a"))
        .isEqualTo("X 1.87 m");
    drag(gizmo(Tool.ALL, VIEW), Handle.Grip.RING, 1, seen(3, 0.2, 1), steps, false, "a");
    drag(
        gizmo(Tool.SCALE, VIEW),
        Handle.Grip.EVEN,
        -1,
        seen(2, 0.2, 0).add(33, 0),
        steps,
        false,
        "a");
    Fields own = tree().data(slot("a")).own();
    assertThat(own.get(Keys.POSITION)).isEqualTo(new Vec3(2, 0.2, 0));
    assertThat(own.vector(Keys.ROTATION, Vec3.ZERO).y())
        .isNotZero()
        .matches(degrees -> degrees % 15 == 0);
    assertThat(own.get(Keys.SCALE)).isEqualTo(new Vec3(1.4, 1.4, 1.4));
  }

  @Test
  void aPlaneHandleKeepsTheThirdAxisInPerspectiveAndFromAbove() {
    for (Viewpoint view :
        List.of(
            VIEW,
            Orbit.HOME.from(new Vector3d(0, 1, 0)).withOrthographic(true).viewpoint(1000, 700))) {
      open("{'id': 'a', 'position': [0, 1, 0]}");
      Gizmo gizmo = gizmo(Tool.MOVE, view);
      Vector3d corner = new Vector3d(0.22, 0, 0.22).mul(gizmo.reach()).add(0, 1, 0);
      drag(
          gizmo,
          Handle.Grip.PLANE,
          1,
          view.project(corner.add(3, 0, -2)),
          Snapping.DEFAULT,
          false,
          "a");
      assertThat(worldPosition("a")).isEqualTo(new Vector3d(3, 1, -2));
    }
  }

  @Test
  void aShapeRestsOnTheSurfaceUnderThePointerOrMeetsItsVertex() {
    open(
        "{'id': 'a', " + MESH + "}",
        "{'id': 'b', 'position': [3, 0, 0], 'scale': [2, 2, 2], " + MESH + "}");
    drag(
        gizmo(Tool.MOVE, VIEW),
        Handle.Grip.FREE,
        -1,
        seen(3.2, 1, 0.3),
        Snapping.DEFAULT.with(false, Snapping.Target.SURFACE),
        false,
        "a");
    assertThat(worldPosition("a").distance(3.2, 1.5, 0.3)).isLessThan(1e-4);
    document.undo();
    Vector3d corner =
        new SnapTargets(
                new DrawList(tree(), Components.builtIn()),
                VIEW,
                nodes("a").withDescendants(tree()))
            .vertexAt(seen(0.5, 0.5, 0.5).add(6, 5), true);
    drag(
        new Gizmo(corner, new Matrix3d(), Tool.MOVE, VIEW),
        Handle.Grip.FREE,
        -1,
        seen(2, 1, 1).add(-7, 4),
        Snapping.DEFAULT.with(false, Snapping.Target.VERTEX),
        false,
        "a");
    assertThat(worldPosition("a")).isEqualTo(new Vector3d(1.5, 0.5, 0.5));
  }

  @ParameterizedTest
  @CsvSource({"true, 4", "false, 2"})
  void nodesScaleAboutTheCentreOrEachAboutItsPivot(boolean together, double x) {
    open("{'id': 'a', 'position': [2, 0, 0]}", "{'id': 'b', 'position': [-2, 0, 0]}");
    drag(
        new Gizmo(new Vector3d(), new Matrix3d(), Tool.SCALE, VIEW),
        Handle.Grip.EVEN,
        -1,
        seen(0, 0, 0).add(Gizmo.RADIUS, 0),
        Snapping.DEFAULT,
        together,
        "a",
        "b");
    assertThat(List.of(worldPosition("a").x, worldPosition("b").x)).containsExactly(x, -x);
  }

  @Test
  void clicksTakeAnInstanceThenItsPartThenWhatIsBehindAndNeverALockedNode() {
    project.prefab("p", "{'id': 'p'}", "{'id': 'part', " + MESH + "}");
    open(
        "{'id': 'i', 'prefab': 'prefabs/p.prefab.json'}",
        "{'id': 'floor', 'position': [0, -1, 0], 'scale': [30, 1, 30], " + MESH + "}",
        "{'id': 'lamp', 'position': [3, 1, 0], 'components': {'PointLight': {'range': 1}}}");
    DrawList scene = new DrawList(tree(), Components.builtIn());
    ScenePicker pointing =
        new ScenePicker(
            scene,
            VIEW,
            new WorkspaceExtensions(DefaultWorkspacePlugins.ALL)
                .gizmos()
                .markers(scene, VIEW, _ -> true),
            HiddenAndLocked.NONE);
    assertThat(
            IntStream.iterate(NodeTable.NONE, lead -> pointing.click(seen(0, 0, 0), lead, true))
                .skip(1)
                .limit(4)
                .mapToObj(tree()::id))
        .containsExactly("i", "i/part", "floor", "i");
    assertThat(pointing.click(seen(4, 1, 0), NodeTable.NONE, false)).isEqualTo(slot("lamp"));
    assertThat(pointing.box(new Vector2d(900, 600), new Vector2d(100, 100)).slots())
        .containsExactlyInAnyOrder(slot("i"), slot("lamp"));
    ScenePicker locked =
        new ScenePicker(scene, VIEW, List.of(), HiddenAndLocked.NONE.togglingLocked(nodes("i")));
    assertThat(locked.click(seen(0, 0, 0), NodeTable.NONE, false)).isEqualTo(slot("floor"));
  }
}
