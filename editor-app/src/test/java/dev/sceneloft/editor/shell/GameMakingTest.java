package dev.sceneloft.editor.shell;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GameMakingTest extends InWindow {

  @Test
  void layersAreAddedSeparatedPickedAndRenamedEverywhere() {
    project
        .prefab("ghost", "{'id': 'g', 'layer': 'Ghosts'}")
        .script("s", "node.layer = 'Ghosts'")
        .scene("{'id': 'a', 'layer': 'Ghosts'}", "{'id': 'b'}");
    open();
    user.choose("Edit", "Project Settings…");
    user.click(user.at(".button", "Add Layer"));
    user.click("#collide-2-1");
    user.click("#layer-1");
    user.press(KeyCode.CONTROL, KeyCode.A);
    user.type("spirits\n");
    user.await(
        "the scene to open again",
        () ->
            user.workspace.active().isEditable()
                && project.saved(user.workspace.active().tree()).contains("spirits"));
    assertThat(project.open().settings().noCollide())
        .containsExactly(List.of("spirits", "Layer 2"));
    assertThat(project.read("prefabs/ghost.prefab.json")).contains("spirits");
    assertThat(user.workspace.console().messages())
        .extracting(Message::place)
        .containsExactly("scripts/s.lua:1");
    user.click(user.row("b"));
    user.click(field("layer") + " .menu-button");
    user.choose("Layer 2");
    assertThat(user.value("b", List.of(Keys.LAYER))).isEqualTo(Value.of("Layer 2"));
  }

  @Test
  void aHudElementIsPickedAndDraggedOnAChosenScreen() {
    project.scene("{'id': 'a', 'components': {'UiElement': {'panel': 1}}}");
    open();
    user.choose("Window", "Game");
    user.click("#screen-size");
    user.choose("720 × 1280");
    user.await(
        "the tall picture",
        () ->
            user.window.game().shown() != null
                && user.window.game().shown().view().height() == 1280);
    Point2D middle = user.at("#game", null);
    user.drag(middle, middle.add(0, User.see(() -> user.window.game().shown().height()) / 4.0));
    assertThat(((Value.Num) user.value("a", Keys.component("UiElement", "y"))).value())
        .isCloseTo(180, within(3.0));
    user.press(KeyCode.CONTROL, KeyCode.Z);
    assertThat(isDirty()).isFalse();
  }

  @Test
  void playFromHereCapturesTheMouseAndStopReturnsToTheEditedScene() {
    project
        .nodes("scenes/next.scene.json", "{'id': 'next'}")
        .script(
            "s",
            "function start(node) log(node.worldPos) input.setMouseLocked(true) end function update() if input.pressed('n') then scene.load('next') end end")
        .scene(
            "{'id': 'a', 'tags': ['player'], 'components': {'RigidBody': {'gravity': false}}, "
                + running("s")
                + "}");
    open();
    user.type("c");
    user.await(
        "the collider's edges",
        () ->
            user.window.viewport().shown() != null
                && !user.window.viewport().shown().lines().isEmpty());
    Vec3 eye = User.see(() -> user.window.viewport().viewpoint().eye());
    user.press(KeyCode.SHIFT, KeyCode.F5);
    Node game = user.find("#game", null);
    user.await("the pointer to be held", () -> Cursor.NONE.equals(game.getCursor()));
    assertThat(user.position("a").distance(eye.toVector())).isLessThan(1e-3);
    user.press(KeyCode.ESCAPE);
    user.await("the pointer to be free", () -> game.getCursor() == null);
    user.type("n");
    user.row("next");
    user.click("#stop");
    assertThat(user.position("a").length()).isZero();
    assertThat(isDirty()).isFalse();
  }

  @Test
  void sceneAndGameBothDrawWhenDockedApart() {
    project
        .script("s", "function update(node) node.x = time gizmo.point(node) end")
        .scene("{'id': 'a', " + running("s") + "}")
        .json(
            ".sceneloft/layout.json",
            "{'docks': {'parts': [{'tabs': ['Scene', 'Hierarchy', 'Assets', 'Script', 'History', 'Problems', 'Changes']}, {'tabs': ['Game', 'Inspector', 'Console', 'Profiler', 'People']}]}}");
    open();
    user.click("#play");
    Predicate<RenderRequest> isLive =
        request ->
            request != null
                && request.scene().tree().pose(request.scene().tree().slotOf("a"), 0) > 0;
    user.await(
        "both pictures",
        () ->
            isLive.test(user.window.viewport().shown()) && isLive.test(user.window.game().shown()));
    assertThat(
            User.see(() ->
                List.of(
                    user.window.viewport().shown().lines().size(),
                    user.window.game().shown().lines().size())))
        .containsExactly(3, 0);
  }
}
