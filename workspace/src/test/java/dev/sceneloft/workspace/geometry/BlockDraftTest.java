package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.edit.TypedNumbers;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BlockDraftTest extends InLevel {
  private BlockDraft draw(Block block, Viewpoint view, Vec3 from, Vec3 to) {
    return BlockDraft.start(block, scene(), view, towards(view, from.x(), from.y(), from.z()), GRID)
        .spreadTo(scene(), view, towards(view, to.x(), to.y(), to.z()));
  }

  @Test
  void fromAboveTheHeightFollowsThePointerUpTheScreen() {
    open();
    BlockDraft box = draw(Block.BOX, TOP, Vec3.ZERO, new Vec3(2, 0, 3));

    assertThat(box.raiseTo(TOP, towards(TOP, 2, 0, 0.5)).size()).isEqualTo(new Vec3(2, 3.5, 3));
  }

  @Test
  void fromAboveARoomStandsBesideAnotherOrOnItsWalls() {
    open(mesh("a", "[0, 0, 0]", "'shape': 'room', 'size': [4, 3, 4]"));
    Vec3 onTheWall = new Vec3(1.9, 0, 1.9);

    assertThat(draw(Block.ROOM, TOP, onTheWall, new Vec3(6, 0, -2)).pose().position())
        .isEqualTo(new Vec3(4, 0, 0));
    assertThat(draw(Block.ROOM, TOP, onTheWall, new Vec3(-2, 0, -2)).pose().position())
        .isEqualTo(new Vec3(0, 3, 0));
  }

  @Test
  void aRoofStaysOnTheWallThatItBeganOnAndStairsGoAgainstTheWallWithin() {
    open(mesh("a", "[0, 0, 0]", "'shape': 'room', 'size': [4, 3, 4]"));

    assertThat(draw(Block.RAMP, TOP, new Vec3(1.9, 0, 1.9), new Vec3(0, 0, 0)).pose().position())
        .isEqualTo(new Vec3(1, 3, 1));
    BlockDraft stairs = draw(Block.STAIRS, TOP, new Vec3(1.7, 0, 1.7), new Vec3(1, 0, -1.7));
    assertThat(List.of(stairs.pose().position(), stairs.size()))
        .containsExactly(new Vec3(1.375, 0.25, 0), new Vec3(0.75, 1, 3.5));
  }

  @Test
  void fromTheSideAProfileIsDrawnAndARampCanBeTurned() {
    open();
    Viewpoint front =
        Orbit.HOME.from(new Vector3d(0, 0, 1)).withOrthographic(true).viewpoint(800, 600);
    BlockDraft ramp = draw(Block.RAMP, front, Vec3.ZERO, new Vec3(4, 2, 0));

    assertThat(topOf(ramp)).containsExactlyInAnyOrder(new Vec3(4, 2, 0), new Vec3(4, 2, 1));
    assertThat(topOf(ramp.turned()))
        .containsExactlyInAnyOrder(new Vec3(0, 2, 0), new Vec3(4, 2, 0));
  }

  private List<Vec3> topOf(BlockDraft draft) {
    edit(draft.place("Ramp", Fields.EMPTY));
    return inWorld(workspace.active().tree().id(workspace.active().selection().lead()))
        .vertices()
        .stream()
        .filter(corner -> corner.y() > 0)
        .toList();
  }

  @Test
  void typedNumbersTakeThePlaceOfThePointers() {
    open();
    BlockDraft stairs = draw(Block.STAIRS, from(0, 1, 1), Vec3.ZERO, new Vec3(-1, 0, -3));

    assertThat(stairs.with(new TypedNumbers("2.5", 2)).readout())
        .isEqualTo("1 × 3 × 2.5 m, 10 steps");
    assertThat(stairs.with(new TypedNumbers("x.x0", 2)).readout())
        .isEqualTo("1 × 3 × 1 m, 4 steps");
    edit(stairs.with(new TypedNumbers("4.2xx1.5x9", 2)).place("Stairs", Fields.EMPTY));
    String id = workspace.active().tree().id(workspace.active().selection().lead());
    assertThat(box(id)).containsExactly(new Vec3(-4.2, 0, -3), new Vec3(0, 1.5, 0));
    assertThat(value(id, Keys.component("MapMesh", "steps"))).isEqualTo(Value.of(9));
  }

  @Test
  void aRoomsWallsLieInsideItsSize() {
    open(
        mesh("open", "[0, 0, 0]", "'shape': 'room', 'size': [4, 3, 5], 'thickness': 0.5"),
        mesh(
            "closed",
            "[0, 0, 0]",
            "'shape': 'room', 'size': [4, 3, 5], 'thickness': 0.5, 'ceiling': true"));

    assertThat(List.of(volume("open"), volume("closed")))
        .containsExactly(60 - 3 * 2.5 * 4, 60 - 3 * 2.0 * 4);
  }

  @Test
  void theRulerCatchesCornersAndTheFigureIsAsTallAsThePlayer() {
    open(
        mesh("a", "[0.13, 0, 0]", ""),
        "{'id': 'p', 'tags': ['player'], 'scale': [1, 0.5, 1], 'components': {'RigidBody': {'shape': 'capsule', 'height': 3}}}");
    Viewpoint view = from(1, 1, 1);
    Vector3d corner =
        Measuring.pointAt(scene(), view, view.project(new Vector3d(0.6, 1, 0.46)), GRID);

    assertThat(Measuring.distance(new Vector3d(0.63, 5, 3.5), corner)).isEqualTo("5 m   Y 4  Z 3");
    assertThat(Measuring.playerHeight(workspace.active().tree())).isEqualTo(1.5);
  }
}
