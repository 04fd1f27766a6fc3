package dev.sceneloft.workspace.gizmo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridFitTest extends Editing {
  private static final Viewpoint TOP =
      Orbit.HOME.from(new Vector3d(0, 1, 0)).withOrthographic(true).viewpoint(1000, 700);
  private static final Snapping STEPS = Snapping.DEFAULT.with(true, Snapping.Target.NONE);

  private static String box(String position, String scale) {
    return "{'id': 'a', 'position': [%s], 'scale': [%s], 'components': {'Mesh': {}}}"
        .formatted(position, scale);
  }

  private GizmoDrag dragAt(Vector3d origin, Handle.Grip grip) {
    Gizmo gizmo = new Gizmo(origin, new Matrix3d(), Tool.MOVE, TOP);
    return new GizmoDrag(
        gizmo,
        new Handle(grip, grip == Handle.Grip.FREE ? -1 : 0, List.of()),
        TOP.project(origin),
        nodes("a").tops(tree()),
        new SnapTargets(new DrawList(tree(), Components.builtIn()), TOP, nodes("a").toBitSet()),
        false);
  }

  @ParameterizedTest
  @CsvSource({
    "5.25, 10.5, 0.3, 5.75", // Its ends are on the grid, and its middle is not.
    "5.25, 10.5, 0.2, 5.25",
    "5.25, 10.5, -0.8, 4.25",
    "1000.25, 10.5, 0.6, 1000.75",
    "0, 10.5, 0.6, 0.5", // Its pivot is.
    "0.6, 1.2, 0.6, 1.1", // One end is.
    "5.35, 10.5, 0.5, 5.75", // Nothing is: a block lands by its ends, and a prop by its pivot.
    "0.13, 0.6, 0.5, 0.5"
  })
  void whatIsOnTheGridStaysOnItAndTheRestLandsOnIt(
      double x, double width, double by, double expected) {
    open(box(x + ", 0.2, 0", width + ", 1, 1"));
    for (Handle.Grip grip : List.of(Handle.Grip.ARROW, Handle.Grip.FREE)) {
      apply(
          dragAt(worldPosition("a"), grip)
              .to(TOP.project(worldPosition("a").add(by, 0, 0)), STEPS)
              .edit());
      assertThat(worldPosition("a")).isEqualTo(new Vector3d(expected, 0.2, 0));
      document.undo();
    }
  }

  @Test
  void aBlockThatSlidesOverASurfaceStaysOnTheGrid() {
    open(
        box("0.75, 3, 0.25", "1.5, 1, 0.5"),
        "{'id': 'floor', 'scale': [20, 1, 20], 'components': {'Mesh': {}}}");
    apply(
        dragAt(worldPosition("a"), Handle.Grip.FREE)
            .to(TOP.project(new Vector3d(2.9, 0, 1.1)), STEPS.with(true, Snapping.Target.SURFACE))
            .edit());
    assertThat(worldPosition("a")).isEqualTo(new Vector3d(2.75, 1, 1.25));
  }

  @ParameterizedTest
  @CsvSource({"0, 10.5, 0.5", "0.1, 10.6, 0.4", "0.1, 0.1, 0.4", "0.3, 1.5, 0.5"})
  void aMeshsCornersAreSnappedAndNotTheirMiddle(double low, double high, double expected) {
    open(box("0, 0, 0", "1, 1, 1"));
    Vector3d middle = new Vector3d((low + high) / 2, 0, 0);
    GizmoDrag.State moved =
        dragAt(middle, Handle.Grip.ARROW)
            .ofPoints(List.of(new Vector3d(low, 0, 0), new Vector3d(high, 0, 0)))
            .to(TOP.project(new Vector3d(middle).add(0.45, 0, 0)), STEPS);
    assertThat(moved.motion().m30()).isCloseTo(expected, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"5.25, 5.25, 5.75", "0.1, 2.1, 2.5"})
  void aValueHandleOnTheGridStaysOnIt(double origin, double distance, double expected) {
    ValueHandle handle =
        new ValueHandle.Slider(
            "Resize", new Vec3(origin, 0, 0), new Vec3(1, 0, 0), distance, _ -> _ -> null);
    Vector3d at = handle.position().toVector();
    assertThat(
            new ValueHandleDrag(handle, TOP, TOP.project(at))
                .to(TOP.project(at.add(0.4, 0, 0)), STEPS)
                .readout())
        .isEqualTo(expected + " m");
  }

  @Test
  void snappingIsReadFromPreferencesOldNewAndBroken() {
    Snapping set = new Snapping(true, Snapping.Target.VERTEX, 0.25, 45, 0.5);
    Fields old = Fields.of(Preferences.SNAP, set.steps());
    assertThat(Snapping.savedIn(old)).isEqualTo(set.with(false, Snapping.Target.NONE));
    assertThat(Snapping.savedIn(old.with(Preferences.SNAP_MODE, set.mode()))).isEqualTo(set);
    assertThat(
            Snapping.savedIn(
                Fields.of(Preferences.SNAP, Vec3.ZERO).with(Preferences.SNAP_MODE, Value.of("x"))))
        .isEqualTo(Snapping.DEFAULT);
  }
}
