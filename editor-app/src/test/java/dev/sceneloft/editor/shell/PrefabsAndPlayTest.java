package dev.sceneloft.editor.shell;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.gizmo.Handle;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

class PrefabsAndPlayTest extends InWindow {
  private static final String TWO =
      "{'id': 'a', 'name': 'A', 'prefab': 'prefabs/lamp.prefab.json'};{'id': 'b', 'position': [3, 0, 0], 'prefab': 'prefabs/lamp.prefab.json'}";

  @Test
  void anOverrideIsMarkedAppliedAndItsPrefabEditedInPlace() {
    project.prefab("lamp", "{'id': 'lamp', 'components': {'Mesh': {}}}").scene(TWO.split(";", -1));
    open();
    user.click(user.row("A"));
    user.click(field("glow") + " .text-field");
    user.type("2\n");
    user.find("#hierarchy .icon-override", null);
    user.click(user.at(field("glow") + " .field-name", null), MouseButton.SECONDARY, 1);
    user.choose("Apply to prefabs/lamp.prefab.json");
    user.outline();
    assertThat(user.value("b", Keys.component("Mesh", "glow"))).isEqualTo(Value.of(2));

    Point2D other = user.seen(3, 0, 0.5);
    Color lit = user.pixel(other);
    user.click(user.at(".button", "Edit Prefab"));
    user.find("#breadcrumb .label", "lamp");
    user.await(
        "the scene to be dimmed",
        () -> new Robot().getPixelColor(other).getBrightness() < lit.getBrightness() - 0.3);
    assertThat(user.seen(3, 0, 0.5).distance(other)).isLessThan(1);
    user.choose("Node", "Add", "Sphere");
    save();
    user.click(user.at("#breadcrumb .hyperlink", "main"));
    assertThat(user.outline()).containsExactly("A", "-Sphere", "b", "-Sphere");
  }

  @Test
  void theChangesPanelShowsADeletedNodeInRedAndBringsItBack() {
    project.scene("{'id': 'a', 'components': {'Mesh': {}}}");
    open();
    Point2D cube = user.seen(0.25, 0.25, 0.5);
    user.click(user.row("a"));
    user.press(KeyCode.DELETE);
    user.click(user.at(".header Text", "Changes"));
    user.find("#changes .label", "a: removed from Main");
    user.await(
        "its ghost",
        () ->
            new Robot().getPixelColor(cube).getRed()
                > 2 * new Robot().getPixelColor(cube).getBlue());
    user.click("#changes .tool");
    user.find(".placeholder", "No changes.");
    assertThat(user.outline()).containsExactly("a");
  }

  @Test
  void aGameIsTunedRewoundAndItsTickedChangesKept() {
    project
        .script(
            "s",
            "defaults = { speed = 1 } function update(node, dt) node.yaw = node.yaw + params.speed * dt end")
        .scene("{'id': 'a', " + running("s") + "}");
    open();
    user.click(user.row("a"));
    user.click("#play");
    user.click(field("speed") + " .text-field");
    user.type("4\n");
    user.click("#pause");
    user.click(user.at(".header Text", "Scene"));
    Point2D arrow = user.handle(Handle.Grip.ARROW, 0);
    user.drag(arrow, arrow.add(50, 0));
    user.await(
        "the live move",
        () ->
            user.workspace.active().tree().pose(user.workspace.active().selection().lead(), 0) > 0);
    user.drag(user.at("#rewind .thumb", null), user.at("#rewind", null).subtract(200, 0));
    assertThat(List.of(user.position("a").x, user.value("a", Keys.param("scripts/s.lua", "speed"))))
        .containsExactly(0.0, Value.of(1));
    user.click("#stop");
    user.click(user.at("#keepsakes .check-box", "a: speed 1 -> 4"));
    user.click(user.at(".button", "Keep Checked"));
    assertThat(user.position("a").x).isPositive();
    assertThat(User.see(() -> project.saved(user.workspace.active().tree())))
        .doesNotContain("speed", "rotation");
  }

  @Test
  void undoWorksAfterTheRevertButtonAndFromAnUntouchedField() {
    List<String> glow = Keys.component("Mesh", "glow");
    project
        .prefab("lamp", "{'id': 'lamp', 'components': {'Mesh': {'glow': 1}}}")
        .scene(TWO.split(";", -1));
    open();
    user.click(user.row("A"));
    user.click(field("glow") + " .text-field");
    user.type("2\n");
    user.click(user.at(".button", "Revert"));
    user.await(
        "the revert",
        () ->
            !user.workspace
                .active()
                .tree()
                .data(user.workspace.active().selection().lead())
                .own()
                .has(Keys.COMPONENTS));
    User.act(() -> {});
    assertThat(User.see(user.window.stage().getScene()::getFocusOwner))
        .isNotInstanceOf(TextField.class);
    user.click(field("glow") + " .text-field");
    user.press(KeyCode.CONTROL, KeyCode.Z);
    assertThat(user.value("A", glow)).isEqualTo(Value.of(2));
    user.click(field("glow") + " .text-field");
    user.type("7");
    user.press(KeyCode.CONTROL, KeyCode.Z);
    user.press(KeyCode.ESCAPE);
    assertThat(user.value("A", glow)).isEqualTo(Value.of(2));
    user.click(field("glow") + " .text-field");
    user.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
    assertThat(user.value("A", glow)).isEqualTo(Value.of(1));
  }
}
