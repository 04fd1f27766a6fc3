package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.edit.Shapes;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.picking.Picking;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class OpeningTest extends InLevel {
  private static final String ROOM = "'shape': 'room', 'size': [6, 3, 4]";
  private static final double ROOM_VOLUME = 72 - 5.5 * 2.75 * 3.5;

  private Opening aim(Opening.Shape shape, Viewpoint view, double x, double y, double z) {
    return Opening.start(
        shape, solids(), scene(), view, towards(view, x, y, z), GRID, shape.size());
  }

  @Test
  void aClickCutsADoorFromTheFloorThroughTwoWallsAndNoFurther() {
    open(mesh("a", "[0, 0, 0]", ROOM), mesh("b", "[0, 0, -4]", ROOM));
    edit(aim(Opening.Shape.DOOR, from(0, 1, 1), 1.1, 1.6, -1.75).cut(solids()));

    assertThat(List.of(volume("a"), volume("b")))
        .containsOnly(Numbers.round(ROOM_VOLUME - 1.2 * 2.2 * 0.25, 4));
    assertThat(inWorld("b").vertices())
        .contains(new Vec3(0.4, 0.25, -2), new Vec3(1.6, 2.45, -2.25));
    run("undo");
    assertThat(List.of(volume("a"), volume("b"))).containsOnly(ROOM_VOLUME);
  }

  @Test
  void aDoorThatIsDraggedFromOutsideStandsOnTheFloorWithin() {
    open(mesh("a", "[0, 0, 0]", ROOM));
    Viewpoint view = from(0, 0.2, 1);
    edit(
        aim(Opening.Shape.DOOR, view, -1, 2.3, 2)
            .spreadTo(towards(view, 0.4, 0.1, 2))
            .cut(solids()));

    assertThat(inWorld("a").vertices()).contains(new Vec3(-1, 0.25, 2), new Vec3(0.5, 2.25, 1.75));
    assertThat(volume("a")).isEqualTo(ROOM_VOLUME - 1.5 * 2 * 0.25);
  }

  @Test
  void typedSizesAreExactOnATurnedAndScaledWall() {
    open(
        "{'id': 'a', 'rotation': [0, 33, 0], 'scale': [8, 4, -0.3], 'components': {'MapMesh': {}}}");
    Opening window =
        aim(Opening.Shape.WINDOW, from(0.5, 0.1, 1), 0, 2, 0).with(new TypedNumbers("1.3x0.7", 0));
    edit(window.cut(solids()));

    assertThat(window.readout()).isEqualTo("1.3 × 0.7 m");
    assertThat(volume("a")).isCloseTo((32 - 1.3 * 0.7) * 0.3, within(1e-3));
  }

  @Test
  void anArchHasARoundTopAndAWindowInAFloorIsAStairwell() {
    open(
        mesh("wall", "[0, 0, 0]", "'size': [6, 3, 1]"),
        mesh("floor", "[0, 0, 3]", "'size': [4, 0.5, 4]"));
    edit(aim(Opening.Shape.ARCH, from(0, 0.1, -1), 0, 1, -0.5).cut(solids()));
    edit(aim(Opening.Shape.WINDOW, from(0, 2, 1), 0, 0.5, 3).cut(solids()));

    assertThat(volume("wall")).isCloseTo(18 - 2 * 1.5 - 6 * Math.sin(Math.PI / 12), within(1e-3));
    assertThat(volume("floor")).isEqualTo(7.5);
  }

  @Test
  void itGoesRightThroughARoundWall() {
    open(
        mesh("a", "[0, 0, 0]", "'shape': 'cylinder', 'size': [6, 4, 6]"),
        mesh("b", "[0, 0, 0]", "'shape': 'cylinder', 'size': [5, 4, 5]"));
    edit(solids().subtract(nodes("b")));
    Viewpoint view = from(0.2, 0, 1);
    Opening door = aim(Opening.Shape.DOOR, view, 0.58, 1, 2.88);
    edit(door.cut(solids()));

    Vector3d inwards = door.wall().normal().negate();
    for (Vec3 corner : door.outline()) {
      Vector3d inside =
          door.wall().toWorld(corner).lerp(new Vector3d(0.58, 1, 2.88), 0.02).fma(-1, inwards);
      assertThat(Picking.pick(scene(), new Ray(inside, inwards)).distance()).isGreaterThan(5);
    }
  }

  @Test
  void stairsUnderAStairwellAndAPartitionBehindAWindowStayWhole() {
    open(
        mesh("a", "[0, 0, 0]", ROOM),
        mesh("upper", "[0, 3, 0]", ROOM),
        mesh("stairs", "[-2, 0.25, 0]", "'shape': 'stairs', 'size': [1, 3, 3]"),
        mesh("partition", "[1.25, 0.25, 0]", "'size': [0.7, 2.75, 3.5]"));
    Viewpoint top = TOP;
    edit(
        aim(Opening.Shape.WINDOW, top, -2.45, 3.25, 1.45)
            .spreadTo(towards(top, -1.5, 3.25, -1.5))
            .cut(solids()));
    edit(aim(Opening.Shape.WINDOW, from(0, 0.1, 1), 1, 1.5, 2).cut(solids()));

    assertThat(List.of(volume("upper"), volume("a")))
        .containsExactly(ROOM_VOLUME - 0.75, ROOM_VOLUME - 0.25);
    assertThat(
            Stream.of("stairs", "partition")
                .map(id -> value(id, Keys.component("MapMesh", "geometry"))))
        .containsOnlyNulls();
  }

  @Test
  void aWindowGoesThroughBothOfTwoWallsThatStandEndToEnd() {
    open(
        mesh("a", "[-2, 0, 0]", "'size': [4, 3, 0.5]"),
        mesh("b", "[2, 0, 0]", "'size': [4, 3, 0.5]"));
    edit(aim(Opening.Shape.WINDOW, from(0, 0.1, 1), -0.1, 1.5, 0.25).cut(solids()));

    assertThat(List.of(volume("a"), volume("b"))).containsOnly(5.75);
  }

  @Test
  void aDroppedMaterialCoversTheWholeOfAWallWithAWindow() {
    open(mesh("a", "[0, 0, 0]", "'size': [6, 3, 1]"));
    Viewpoint view = from(0, 0.1, 1);
    edit(aim(Opening.Shape.WINDOW, view, 0, 1.5, 0.5).cut(solids()));
    new ShapeToolModel(workspace.active(), workspace.editorAssets())
        .dropMaterial(
            "m.material.json", nodes("a").lead(), view, view.project(new Vector3d(2, 1, 0.5)))
        .run();

    Blockout wall = inWorld("a");
    assertThat(wall.faces())
        .allMatch(face ->
            (face.material() == 1)
                == wall.outline(face).stream().allMatch(corner -> corner.z == 0.5));
  }

  @Test
  void aWallWithNoThicknessIsRefused() {
    open(mesh("a", "[0, 0, 0]", "'size': [6, 3, 4]"));
    Shapes.shape(workspace, "a", FaceEdits.invert(inWorld("a")));
    Blockout before = inWorld("a");
    edit(aim(Opening.Shape.WINDOW, from(0, 0.1, 1), 0, 1.5, -2).cut(solids()));

    assertThat(notice()).contains("no thickness");
    assertThat(inWorld("a")).isEqualTo(before);
  }
}
