package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.scatter.Spots;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.geometry.FaceEdits;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.gizmo.Handle;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LevelBuildingTest extends InWindow {
  private Blockout mesh(String name) {
    int slot = user.slot(name);
    return User.see(() ->
        FaceEdits.move(
            new GeometryEdits(user.workspace.editorAssets().assetCache())
                .blockoutOf(user.workspace.active().tree().data(slot)),
            Transforms.world(user.workspace.active().tree(), slot)));
  }

  private int spots() {
    return user.value("Scatter", Keys.component("Scatter", "spots")) instanceof Spots spots
        ? spots.count()
        : 0;
  }

  private void lookFromAbove() {
    user.press(KeyCode.DIGIT7);
    user.await("the top view", () -> user.window.viewport().shown().view().isOrthographic());
  }

  @Test
  void twoRoomsWithADoorwayAWindowAndAStairTakeUnderFifteenGestures() {
    project.copy("starter", "").scene();
    open();
    user.picture();
    List<Runnable> gestures =
        List.of(
            () -> user.press(KeyCode.SHIFT, KeyCode.R),
            () -> user.drag(user.seen(-2, 0, -1), user.seen(2, 0, -5)),
            () -> user.type("\n"),
            () -> user.drag(user.seen(-2, 0, 3), user.seen(-1, 0, 2)),
            () -> user.type("4x4\n"),
            () -> user.press(KeyCode.SHIFT, KeyCode.D),
            () -> user.click(user.seen(0, 2.3, -0.75)),
            () -> user.press(KeyCode.SHIFT, KeyCode.W),
            () -> user.drag(user.seen(2, 1, 2), user.seen(2, 2, 0.5)),
            this::lookFromAbove,
            () -> user.press(KeyCode.SHIFT, KeyCode.DIGIT3),
            () -> user.drag(user.seen(-1, 0, -2.5), user.seen(1, 0, -4.5)),
            () -> user.type("0.75\n"));
    gestures.forEach(Runnable::run);

    assertThat(gestures).hasSizeLessThan(15);
    assertThat(user.outline()).containsExactly("Room", "Room 2", "Stairs");
    assertThat(mesh("Room").vertices())
        .contains(new Vec3(-0.6, 0.25, -1.25), new Vec3(0.6, 2.45, -1.25));
    assertThat(mesh("Room 2").vertices())
        .contains(
            new Vec3(-0.6, 0.25, -0.75),
            new Vec3(0.6, 2.45, -0.75),
            new Vec3(2, 1, 2),
            new Vec3(1.75, 2, 0.5));

    placePlayer(new Vec3(0, 0.25, 1.5));
    save();
    List<Vector3d> path = new ArrayList<>();
    project.replay(
        180,
        "{'frame': 1, 'down': ['w']}",
        world -> path.add(world.find("Character").worldPosition()));
    assertThat(path.getLast().distance(0, 1.9, -4.35))
        .as("at %s", path.getLast())
        .isCloseTo(0, within(0.15));
  }

  @Test
  void aSizeAndADistanceAreTypedWhileTheirHandlesAreDragged() {
    project.scene("{'id': 'a', 'name': 'Wall', 'components': {'MapMesh': {'size': [6, 2, 1]}}}");
    open();
    user.picture();
    user.click(user.row("Wall"));
    user.carry(user.seen(3, 1, 0), user.seen(3.5, 1, 0), MouseButton.PRIMARY);
    user.type("7.25");
    user.letGo(MouseButton.PRIMARY);
    assertThat(mesh("Wall").vertices()).contains(new Vec3(-3, 0, 0.5), new Vec3(4.25, 2, -0.5));

    Point2D arrow = user.handle(Handle.Grip.ARROW, 0);
    user.carry(arrow, arrow.subtract(30, 0), MouseButton.PRIMARY);
    user.type("1.5\n");
    user.letGo(MouseButton.PRIMARY);
    assertThat(user.position("Wall")).isEqualTo(new Vector3d(0.625 - 1.5, 0, 0));
  }

  @Test
  void plantsArePaintedWithABrushThatKeysSizeAndErasedWithShift() {
    project.prefab("bush", "{'id': 'b', 'components': {'Mesh': {'shape': 'sphere'}}}").scene();
    open();
    user.picture();
    user.await("the files", () -> !user.workspace.assets().files(".prefab.json").isEmpty());
    user.command("Add Terrain");
    user.command("New Scatter");
    user.type("bush\n");
    user.find(".amount", "8 m");
    user.click(user.seen(0, 0, 0));
    int few = spots();
    user.press(KeyCode.CLOSE_BRACKET);
    user.find(".amount", "10 m");
    user.drag(user.seen(-3, 0, 0), user.seen(3, 0, -3));

    assertThat(few).isPositive().isLessThan(spots());
    assertThat(user.outline()).containsExactly("Terrain", "-Scatter");
    user.press(KeyCode.CONTROL, KeyCode.Z);
    assertThat(spots()).isEqualTo(few);
    user.holding(KeyCode.SHIFT, () -> user.click(user.seen(0.1, 0, 0)));
    assertThat(spots()).isZero();
  }
}
