package dev.sceneloft.editor.shell;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.gizmo.Handle;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SceneViewTest extends InWindow {
  private static final String FLOOR =
      "{'id': 'floor', 'position': [0, -0.5, 0], 'scale': [12, 1, 12], 'components': {'Mesh': {}}}";

  private static String cube(String id, String position) {
    return "{'id': '" + id + "', 'position': [" + position + "], 'components': {'Mesh': {}}}";
  }

  @Test
  void dragsSnapAndAreCancelledByEscapeOrTheRightButton() {
    project.scene(FLOOR, cube("a", "0, 3, 0"));
    open();
    user.click(user.row("a"));
    for (Runnable cancel :
        List.<Runnable>of(
            () -> user.press(KeyCode.ESCAPE),
            () -> user.click(user.at("#viewport", null), MouseButton.SECONDARY, 1))) {
      Point2D arrow = user.handle(Handle.Grip.ARROW, 0);
      user.carry(arrow, arrow.add(60, 0), MouseButton.PRIMARY);
      assertThat(user.position("a").x).isPositive();
      cancel.run();
      user.letGo(MouseButton.PRIMARY);
      assertThat(isDirty()).isFalse();
      assertThat(user.selected()).containsExactly("a");
    }
    Point2D plane = user.handle(Handle.Grip.PLANE, 1);
    user.holding(KeyCode.CONTROL, () -> user.drag(plane, plane.add(77, 31)));
    Vector3d snapped = user.position("a");
    assertThat(snapped.x).isPositive();
    assertThat(List.of(snapped.x % 0.5, snapped.y - 3, Math.abs(snapped.z) % 0.5))
        .containsOnly(0.0);
    user.holding(
        KeyCode.SHIFT, () -> user.drag(user.handle(Handle.Grip.FREE, -1), user.seen(-3, 0, 2)));
    assertThat(user.position("a").distance(-3, 0.5, 2)).isLessThan(0.15);
    assertThat(user.position("a").y).isEqualTo(0.5);
  }

  @Test
  void aCornerIsDraggedToAnotherShapesCorner() {
    project.scene(cube("a", "0, 0, 0"), cube("b", "2.37, 0.41, 0.2"));
    open();
    user.click(user.row("a"));
    user.type("v");
    user.drag(user.seen(0.5, 0.5, 0.5).add(4, 4), user.seen(1.87, 0.91, 0.7).add(-3, 5));
    assertThat(user.position("a")).isEqualTo(new Vector3d(1.37, 0.41, 0.2));
  }

  @Test
  void boxesAndRepeatedClicksSelectButPassOverHiddenAndLockedNodes() {
    project.scene(FLOOR, cube("a", "-2, 2, 0"), cube("b", "2, 4, 0"));
    open();
    user.type("7");
    user.await(
        "the view from above",
        () ->
            user.window.viewport().shown() != null
                && user.window.viewport().shown().view().isOrthographic());
    Point2D a = user.seen(-2.2, 0, -0.2);
    user.click(a);
    assertThat(user.selected()).containsExactly("a");
    user.click(a);
    assertThat(user.selected()).containsExactly("floor");
    user.type("l");
    user.drag(user.seen(-4, 0, -2), user.seen(4, 0, 2));
    assertThat(user.selected()).containsExactly("a", "b");
    user.type("b");
    user.await("the drop", () -> user.workspace.active().document().isDirty());
    assertThat(List.of(user.position("a").y, user.position("b").y)).containsOnly(0.5);
    user.type("h");
    user.await(
        "them to be hidden",
        () -> user.window.viewport().shown().scene().batches().getFirst().count() == 1);
    user.click(a);
    assertThat(user.selected()).isEmpty();
  }

  @Test
  void aCameraIsPickedPreviewedAndAlignedToTheView() {
    project.scene(FLOOR, "{'id': 'eye', 'position': [0, 3, 0], 'components': {'Camera': {}}}");
    open();
    user.click(user.seen(0, 3, 0));
    user.find("#camera-preview", null);
    user.command("align to view");
    assertThat(
            user.position("eye")
                .distance(User.see(() -> user.window.viewport().viewpoint().eye().toVector())))
        .isLessThan(0.001);
  }

  @Test
  void theEyedropperFillsARequiredSlotWhoseMarksThenGo() {
    project
        .script("s", "defaults = { target = noderef({ required = true }) }")
        .scene(
            "{'id': 'group'}",
            "{'id': 'a', 'parent': 'group', " + running("s") + "}",
            cube("b", "0, 0, 0"));
    open();
    user.find("#hierarchy .icon-error", null);
    user.click(user.at(".header Text", "Problems"));
    user.click("#problems .line");
    user.find(".form-notes .icon-error", null);
    user.click(field("target") + " .eyedropper");
    user.click(user.seen(0, 0.3, 0.5));
    user.find(".slot", "b");
    user.await(
        "the marks to go",
        () ->
            User.all(".icon-error", null).count() == User.all(".strip .icon-error", null).count());
    user.click(user.row("b"));
    user.click(user.at("#used-by .user", "a  ·  target"));
    assertThat(user.selected()).containsExactly("a");
  }

  @Test
  void flyingAndShortcutsAreReboundAsForAzertyAndRemembered() {
    project.scene(FLOOR);
    open();
    for (Map.Entry<String, String> key :
        Map.of("fly forward", "W", "frame selection", "F").entrySet()) {
      user.choose("Edit", "Keyboard Shortcuts…");
      user.type(key.getKey());
      user.click(user.at(".key", key.getValue()));
      user.press(key.getValue().equals("W") ? KeyCode.Z : KeyCode.G);
      user.click(user.at(".button", "OK"));
    }
    user.leave();
    open();
    Point2D middle = user.seen(0, 0, 0);
    Supplier<Vec3> eye = () -> user.window.viewport().viewpoint().eye();
    Vec3 start = User.see(eye);
    user.carry(middle, middle, MouseButton.SECONDARY);
    user.holding(KeyCode.Z, () -> user.await("the flight", () -> eye.get().y() < start.y() - 0.01));
    user.letGo(MouseButton.SECONDARY);
    user.type("g");
    assertThat(User.see(eye).toVector().distance(start.toVector())).isLessThan(1e-6);
    assertThat(
            User.see(() ->
                Stream.of("grid", "centre")
                    .map(id -> user.window.commands().get(id).checked().getAsBoolean())
                    .toList()))
        .containsExactly(true, false);
  }
}
