package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.Tool;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The main job, from an empty scene to a saved one, with nothing but clicks, drags and keys. */
class WholeJobTest extends InWindow {
  private static final List<String> TARGET = Keys.param("scripts/chase.lua", "target");

  @Test
  void authorWireSaveAPrefabPlayStopSaveAndReopen() {
    project
        .scene("{'id': 'eye', 'name': 'Eye', 'position': [0, 1, 9], 'components': {'Camera': {}}}")
        .script(
            "chase",
            """
            defaults = { target = noderef(), speed = 50 }
            function update(node, dt)
              if params.target and input.key("d") then node:moveTowards(params.target, params.speed * dt) end
            end\
            """);
    open();
    user.picture();

    user.click("#add-node");
    user.choose("Sphere");
    RenderRequest request = user.picture();
    int sphere = user.slot("Sphere");
    List<Vector2dc> arm =
        User.see(() ->
                new Gizmo(user.workspace.active().tree(), sphere, Tool.MOVE, false, request.view()))
            .handles()
            .getFirst()
            .points();
    user.drag(
        user.inViewport(arm.getLast()),
        user.inViewport(arm.getFirst().lerp(arm.getLast(), 2.5, new Vector2d())));
    Vector3d goal = user.position("Sphere");
    assertThat(goal.x).isGreaterThan(2);
    assertThat(List.of(goal.y, goal.z)).containsExactly(0.5, 0.0);

    user.choose("Node", "Add", "Cube");
    user.click("#add-script");
    user.type("cha\n");
    user.drag(user.row("Sphere"), user.at(field("target") + " .slot", null));
    user.find(".slot", "Sphere");

    user.drag(user.row("Cube"), user.at("#asset-grid", null).add(150, 50));
    user.drag(
        user.asset("cube.prefab.json"),
        user.inViewport(user.picture().view().project(new Vector3d(-3, 0, 0))));
    user.row("Cube 2");
    assertThat(user.position("Cube 2").distance(-3, 0.5, 0)).isLessThan(0.1);

    Document document = user.workspace.active().document();
    List<Object> before =
        User.see(() -> List.of(document.tree(), document.selection(), document.version()));
    user.click("#play");
    user.await(
        "the game's picture",
        () ->
            user.window.game().shown() != null
                && user.window.game().shown().view().eye().equals(new Vec3(0, 1, 9))
                && user.workspace.play().frame().number() > 1);
    Point2D cube =
        user.on(
            "#game",
            User.see(() -> user.window.game().shown().view().project(new Vector3d(0, 0.3, 0.5))));
    Color withCube = user.pixel(cube);
    int chaser = user.slot("Cube");
    user.holding(
        KeyCode.D,
        () ->
            user.await(
                "the cube to arrive",
                () ->
                    Transforms.worldPosition(user.workspace.active().tree(), chaser).distance(goal)
                        < 1e-9));
    user.await(
        "the pixels to change",
        () -> Math.abs(new Robot().getPixelColor(cube).getRed() - withCube.getRed()) > 0.1);
    user.click(user.row("Cube"));
    TextField x = (TextField) user.find(field("position") + " .text-field", null);
    user.await(
        "the Inspector to show the live World", () -> x.getText().equals(NumberEntry.show(goal.x)));
    user.click("#stop");
    assertThat(
            User.see(() ->
                List.of(
                    user.workspace.active().tree(),
                    user.workspace.active().selection(),
                    document.version())))
        .isEqualTo(before);

    save();
    String saved = project.read(TestProject.SCENE);
    user.leave();
    open();
    assertThat(User.see(() -> project.saved(user.workspace.active().tree()))).isEqualTo(saved);
    assertThat(user.position("Sphere")).isEqualTo(goal);
    assertThat(user.position("Cube")).isEqualTo(new Vector3d(0, 0.5, 0));
    assertThat(((Ref) user.value("Cube", TARGET)).name()).isEqualTo("Sphere");
    assertThat(user.value("Cube 2", TARGET)).isNull();
    assertThat(user.value("Cube 2", List.of(Keys.PREFAB)))
        .isEqualTo(Value.of("prefabs/cube.prefab.json"));
  }
}
