package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class InspectorTest extends InWindow {
  private static final String STONE = "materials/stone.material.json";

  private static boolean shows(String selector) {
    return User.see(() -> User.all(selector, null).findAny().isPresent());
  }

  private int steps() {
    return User.see(() -> user.workspace.history().steps().size());
  }

  private List<String> route() {
    return References.in(user.value("Guard", List.of(Keys.SCRIPTS))).stream()
        .map(Ref::name)
        .toList();
  }

  private Vec3 drawnStone() {
    return User.see(
        () -> user.workspace.currentProject().get().assets().get(Material.class, STONE).color());
  }

  @Test
  void aLockedListTakesSeveralNodesAndNothingShifts() {
    project
        .script("walk", "defaults = { route = { noderef() } }")
        .scene(
            "{'id': 'g', 'name': 'Guard', " + TestProject.running("walk") + "}",
            "{'id': 'a', 'name': 'A', 'components': {'Mesh': {}, 'RigidBody': {}}}",
            "{'id': 'b', 'name': 'B', 'components': {'Mesh': {'color': [1, 0, 0]}}}",
            "{'id': 'c', 'name': 'C', 'components': {'RigidBody': {'shape': 'sphere'}}}",
            "{'id': 'h', 'name': 'Hud', 'components': {'UiElement': {}}}");
    open();
    user.click(user.row("Hud"));
    user.find(field("anchor"), null);
    assertThat(shows(field("position"))).isFalse();

    user.click(user.row("A"));
    Node last = user.find(field("lockRotation"), null);
    Node color = user.find(".color-field", null);
    Supplier<List<Point2D>> places =
        () -> List.of(last.localToScene(0, 0), color.localToScene(0, 0));
    User.act(() ->
        ((ScrollPane) user.window.stage().getScene().lookup("#inspector .scroll-pane"))
            .setVvalue(0.5));
    List<Point2D> before = User.see(places);
    user.holding(KeyCode.SHIFT, () -> user.click(user.row("C")));
    User.act(() ->
        user.workspace
            .active()
            .edit(
                "Break",
                ValueEdits.set(
                    Selection.of(user.slot("A")),
                    Keys.component("Mesh", "material"),
                    Value.of("gone.material.json"))));
    user.find("#inspector-problems", "1 problem");
    user.find(".mixed", null);
    assertThat(User.see(places)).isEqualTo(before);
    assertThat(shows(field("radius"))).isFalse();
    user.click("#inspector #name");
    user.type("post\n");
    assertThat(user.outline()).containsExactly("Guard", "post 1", "post 2", "post 3", "Hud");

    user.click(user.row("Guard"));
    user.click("#inspector-lock");
    user.click(user.row("post 1"));
    user.holding(KeyCode.SHIFT, () -> user.click(user.row("post 3")));
    user.press(KeyCode.F2);
    user.type("p\n");
    user.drag(user.row("p 2"), user.at(field("route") + " .slot", null));
    assertThat(route()).containsExactly("p 1", "p 2", "p 3");
    user.drag(
        user.at(field("route") + " .item-grip", null), user.at(field("route") + " .slot", "Add…"));
    assertThat(route()).containsExactly("p 2", "p 3", "p 1");
    assertThat(steps()).isEqualTo(5);
  }

  @Test
  void slidersAndColorsAreLiveAndOneStepEvenInAMaterialFile() {
    project
        .nodes(STONE, "{'id': 'm', 'components': {'Material': {}}}")
        .scene("{'id': 'a', 'name': 'A', 'components': {'Mesh': {'material': '" + STONE + "'}}}");
    open();
    user.click(user.row("A"));
    List<String> glow = Keys.component("Mesh", "glow");
    Point2D thumb = user.at(field("glow") + " .thumb", null);
    user.carry(thumb, thumb.add(50, 0), MouseButton.PRIMARY);
    assertThat(user.value("A", glow)).isNotNull();
    user.press(KeyCode.ESCAPE);
    user.letGo(MouseButton.PRIMARY);
    assertThat(user.value("A", glow)).isNull();
    user.drag(thumb, user.at(field("glow") + " .text-field", null));
    assertThat(user.value("A", glow)).isEqualTo(Value.of(10));
    assertThat(steps()).isEqualTo(1);

    user.click(user.at(".section-title", "Mesh"));
    assertThat(shows(field("glow"))).isFalse();
    user.click(field("color") + " .color-field");
    Point2D middle = user.at(".color-square", null);
    user.drag(middle, middle.add(40, -30));
    assertThat(drawnStone().x()).isGreaterThan(drawnStone().y());
    user.press(KeyCode.ESCAPE);
    assertThat(drawnStone()).isEqualTo(Vec3.ONE);
    user.click(field("color") + " .color-field");
    user.type("00ff00\n");
    assertThat(drawnStone()).isEqualTo(new Vec3(0, 1, 0));
    assertThat(steps()).isEqualTo(2);
    save();
    user.await(
        "the material's save", () -> user.workspace.scenes().unsaved("").findAny().isEmpty());
    assertThat(project.read(STONE)).contains("[0, 1, 0]");
    user.press(KeyCode.CONTROL, KeyCode.Z);
    assertThat(drawnStone()).isEqualTo(Vec3.ONE);
    assertThat(user.value("A", glow)).isEqualTo(Value.of(10));
    assertThat(
            new Preferences(project.root().resolveSibling("data")).values().texts("foldedSections"))
        .containsExactly("Mesh");
  }
}
