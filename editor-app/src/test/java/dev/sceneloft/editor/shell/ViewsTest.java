package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.SunDial;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ViewsTest extends InWindow {
  private static final String FLOOR =
      "{'id': 'floor', 'position': [0, -0.5, 0], 'scale': [16, 1, 16], 'components': {'Mesh': {}}}";

  private boolean isChecked(String command) {
    return User.see(() -> user.window.commands().get(command).checked().getAsBoolean());
  }

  private Viewpoint camera() {
    return User.see(user.window.viewport()::viewpoint);
  }

  private Point2D fromAbove(double x, double z) {
    return user.on("#viewport-2", user.picture().view().project(new Vector3d(x, 0, z)));
  }

  @Test
  void aWallIsMovedOnTheGridInASecondViewAndTheViewsAreRemembered() {
    project.scene(
        FLOOR,
        "{'id': 'wall', 'position': [0.25, 0, -3], 'components': {'MapMesh': {'size': [10.5, 3, 1]}}}");
    open();
    user.picture();
    user.press(KeyCode.CONTROL, KeyCode.DIGIT1);
    Viewpoint marked = camera();
    user.press(KeyCode.CONTROL, KeyCode.CLOSE_BRACKET);
    user.find("#grid-step", "1 m");
    user.press(KeyCode.CONTROL, KeyCode.OPEN_BRACKET);
    user.type("y19");
    user.hover(user.at("#viewport-2", null));
    assertThat(user.picture().view().forward().y).isEqualTo(-1);
    user.click(fromAbove(-4, -3));
    assertThat(user.selected()).containsExactly("wall");
    Point2D onArrow = fromAbove(0.25, -3).add(55, 0);
    user.drag(onArrow, onArrow.add(fromAbove(-1.1, 0).subtract(fromAbove(0, 0))));
    assertThat(user.position("wall")).isEqualTo(new Vector3d(-0.75, 0, -3));
    user.click("#grid-step");
    user.choose("2 m");
    user.await("the grid to follow", () -> user.window.viewport().shown().guides().step() == 2);
    user.press(KeyCode.CONTROL, KeyCode.Z);
    user.leave();

    open();
    assertThat(Stream.of("snap", "views.2", "grid.step.2.0")).allMatch(this::isChecked);
    user.hover(user.at("#viewport", null));
    assertThat(camera().isOrthographic()).isTrue();
    user.press(KeyCode.ALT, KeyCode.DIGIT1);
    assertThat(camera()).isEqualTo(marked);
  }

  @Test
  void theMenuActsOnTheSpotAndThePivotAndTheSunAreDragged() {
    project.scene(FLOOR, "{'id': 'hero', 'tags': ['player'], 'position': [4, 0, -4]}");
    open();
    user.click(user.seen(4, 0, -4));
    assertThat(user.selected()).containsExactly("hero");
    user.carry(user.seen(0, 0, 0), user.seen(0, 0, 0).add(12, 0), MouseButton.SECONDARY);
    user.letGo(MouseButton.SECONDARY);
    assertThat(User.see(() -> User.all(".label", "Add Here").count())).isZero();

    Vec3 turned = camera().rotation();
    user.await("the turn", () -> user.window.viewport().shown().view().rotation().equals(turned));
    user.type("y");
    user.click(user.seen(-3, 0, -2), MouseButton.SECONDARY, 1);
    user.choose("Add Here", "Cube");
    assertThat(user.position("Cube")).isEqualTo(new Vector3d(-3, 0.5, -2));

    user.type("/");
    user.find("#isolation", null);
    user.await(
        "the rest to go",
        () -> user.window.viewport().shown().scene().batches().getFirst().count() == 1);
    user.press(KeyCode.SHIFT, KeyCode.Z);
    user.type("v");
    user.drag(user.handle(Handle.Grip.FREE, -1), user.seen(-2.5, 0, -1.5));
    assertThat(user.position("Cube Pivot")).isEqualTo(new Vector3d(-2.5, 0, -1.5));
    assertThat(user.position("Cube")).isEqualTo(new Vector3d(-3, 0.5, -2));
    user.type("w/");

    SunDial dial = User.see(user.window.viewport()::sunDial);
    user.drag(user.inViewport(dial.sun()), user.inViewport(dial.centre()));
    assertThat(user.picture().scene().lighting().sunDirection().y()).isEqualTo(-1);
    assertThat(
            User.see(() ->
                user.workspace.active().document().steps().stream().map(Step::label).toList()))
        .containsExactly("Add Cube", "Move Pivot", "Aim Sun");

    user.await(
        "the rest to show",
        () -> !user.window.viewport().shown().scene().overrides().shapeless().get(0));
    user.click(user.seen(3, 0, 3), MouseButton.SECONDARY, 1);
    user.choose("Play From Here");
    user.await("the game", () -> user.workspace.play().frame() != null);
    assertThat(user.position("hero").distance(3, 1, 3)).isLessThan(0.2);
  }
}
