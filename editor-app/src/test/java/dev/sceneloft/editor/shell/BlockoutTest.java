package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BlockoutTest extends InWindow {
  private GeometryEdits edits() {
    return new GeometryEdits(user.workspace.editorAssets().assetCache());
  }

  private double heightOfHill() {
    return edits()
        .fieldOf(user.workspace.active().tree().data(user.slot("Terrain")))
        .heightAt(0, 3);
  }

  /** Drags a footprint on the ground, and clicks above its last corner. */
  private void draw(Vec3 from, Vec3 to) {
    user.drag(user.seen(from.x(), 0, from.z()), user.seen(to.x(), 0, to.z()));
    user.hover(user.seen(to.x(), to.y(), to.z()));
    user.click(user.seen(to.x(), to.y(), to.z()));
  }

  @Test
  void aNewTerrainLiesOnTheGridAndItsSlotNamesItsFile() {
    project.scene(
        "{'id': 'a', 'name': 'Wall', 'position': [0.2, 0.65, 0.35], 'components': {'MapMesh': {}}}");
    open();
    user.picture();
    user.click(user.row("Wall"));
    assertThat(User.see(user.find(field("geometry") + " .slot", null)::isMouseTransparent))
        .isTrue();

    user.command("Add Terrain");
    assertThat(
            User.see(
                () -> Pose.of(user.workspace.active().tree(), user.slot("Terrain")).position()))
        .matches(at -> at.y() == 0 && at.x() % 1 == 0 && at.z() % 1 == 0, "on the grid");
    User.act(() ->
        user.workspace
            .active()
            .edit(
                "Resize",
                GeometryEdits.set(user.slot("Terrain"), Heightfield.DEFAULT.resized(65))));
    save();

    user.find(".slot", Project.stem(project.open().files(Heightfield.SUFFIX).getFirst()));
  }

  @Test
  void theStockCharacterWalksOverASculptedHillAndUpStairsIntoARoom() {
    project.copy("starter", "").scene();
    open();
    // The first picture fixes the camera, which would otherwise back off to fit the terrain.
    user.picture();
    user.command("Add Terrain");
    user.press(KeyCode.SHIFT, KeyCode.DIGIT3);
    draw(new Vec3(-1, 0, -3), new Vec3(1, 1, -6));
    user.press(KeyCode.SHIFT, KeyCode.DIGIT1);
    draw(new Vec3(-3, 0, -9), new Vec3(3, 1, -6));
    user.press(KeyCode.ESCAPE);
    user.click("#shape-faces");
    user.click(user.seen(2, 1, -7.5));
    user.press(KeyCode.I);
    // Three sides of the rim that the inset has left become the walls.
    user.click(user.seen(0, 1, -8.75));
    user.holding(
        KeyCode.SHIFT,
        () -> {
          user.click(user.seen(2.75, 1, -7.5));
          user.click(user.seen(-2.75, 1, -7.5));
        });
    for (int i = 0; i < 4; i++) {
      user.press(KeyCode.SHIFT, KeyCode.E);
    }
    user.click(user.row("Terrain"));
    user.click("#shape-raise");
    user.carry(user.seen(0, 0, 3.2), user.seen(0, 0, 3), MouseButton.PRIMARY);
    user.await("a hill", () -> heightOfHill() > 0.8);
    user.letGo(MouseButton.PRIMARY);
    double hill = User.see(this::heightOfHill);
    user.press(KeyCode.CONTROL, KeyCode.Z);
    assertThat(User.see(this::heightOfHill)).isZero();
    user.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
    placePlayer(new Vec3(0, 0, 13));
    save();
    user.leave();

    open();
    user.press(KeyCode.F5);
    user.await(
        "the game",
        () -> user.workspace.play().frame() != null && user.workspace.play().frame().number() > 1);
    user.holding(
        KeyCode.W,
        () ->
            user.await(
                "the back wall",
                () -> user.workspace.active().tree().pose(user.slot("Character"), 2) < -21));
    user.press(KeyCode.F8);

    List<Vector3d> path = new ArrayList<>();
    project.replay(
        420,
        "{'frame': 1, 'down': ['w']}",
        world -> path.add(world.find("Character").worldPosition()));
    assertThat(path).anyMatch(at -> at.z > 0 && at.y > hill + 0.8);
    assertThat(path.getLast().distance(0, 1.9, -8.1)).isCloseTo(0, within(0.15));
  }
}
