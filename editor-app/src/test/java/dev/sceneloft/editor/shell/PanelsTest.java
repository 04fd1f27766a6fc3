package dev.sceneloft.editor.shell;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PanelsTest extends InWindow {

  @Test
  void theHierarchyReordersReparentsRenamesDuplicatesAndDeletes() {
    project.scene("{'id': 'a'}", "{'id': 'b'}", "{'id': 'c'}");
    open();
    user.drag(user.row("c"), user.row("a").subtract(0, 9));
    user.click(user.row("c"));
    user.holding(KeyCode.SHIFT, () -> user.click(user.row("a")));
    user.drag(user.row("a"), user.row("b"));
    assertThat(user.outline()).containsExactly("b", "-c", "-a");
    user.press(KeyCode.UP);
    user.press(KeyCode.F2);
    user.type("wer\n");
    user.press(KeyCode.CONTROL, KeyCode.D);
    assertThat(user.outline()).containsExactly("b", "-wer", "-wer 2", "-a");
    user.click(user.row("a"), MouseButton.SECONDARY, 1);
    user.choose("Delete");
    assertThat(user.outline()).containsExactly("b", "-wer", "-wer 2");
    IntStream.range(0, 5).forEach(_ -> user.press(KeyCode.CONTROL, KeyCode.Z));
    assertThat(user.outline()).containsExactly("a", "b", "c");
    assertThat(isDirty()).isFalse();
  }

  @Test
  void typingAndSavingFireNoToolAndLoseNoText() {
    project.scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.click("#name");
    user.type("rexg");
    user.click(field("position") + " .text-field");
    user.type("1,5");
    save();
    assertThat(project.read(TestProject.SCENE)).contains("\"rexg\"", "[1.5, 0, 0]");
    assertThat(
            User.see(() ->
                Stream.of("tool.move", "grid", "localSpace")
                    .map(id -> user.window.commands().get(id).checked().getAsBoolean())
                    .toList()))
        .containsExactly(true, true, false);
    user.click(user.row("rexg"));
    user.type("r");
    assertThat(User.see(() -> user.window.commands().get("tool.scale").checked().getAsBoolean()))
        .isTrue();
  }

  @Test
  void aSlotListsAndTakesOnlyNodesThatQualify() {
    project
        .script("hp", "")
        .script("s", "defaults = { life = scriptref('hp'), lamp = componentref('PointLight') }")
        .scene(
            "{'id': 'a', " + running("s") + "}",
            "{'id': 'alive', " + running("hp") + "}",
            "{'id': 'lit', 'components': {'PointLight': {}}}");
    open();
    user.click(user.row("a"));
    Node slot = user.find(field("life") + " .slot", null);
    user.carry(user.row("lit"), user.at(field("life") + " .slot", null), MouseButton.PRIMARY);
    assertThat(User.see(() -> ((Region) slot).getBackground().getFills().getFirst().getFill()))
        .isEqualTo(Color.web("#f85149"));
    user.letGo(MouseButton.PRIMARY);
    assertThat(isDirty()).isFalse();
    user.drag(user.row("alive"), user.at(field("life") + " .slot", null));
    user.click(field("lamp") + " .slot");
    ListView<?> choices = (ListView<?>) user.find(".picker .list-view", null);
    assertThat(User.see(() -> choices.getItems().size())).isOne();
    user.type("\n");
    user.drag(user.row("lit"), user.at(field("ticksAfter") + " .slot", null));
    user.click(field("tags") + " .text-field");
    user.type("foe\n");
    user.find(".chip .label", "foe");
    save();
    assertThat(project.read(TestProject.SCENE))
        .contains(
            "\"life\": {\"node\": \"alive\"",
            "\"lamp\": {\"node\": \"lit\"",
            "\"after\": [\"lit\"]",
            "\"tags\": [\"foe\"]");
    user.click(".chip .tool");
    assertThat(user.value("a", List.of(Keys.TAGS))).isEqualTo(Value.Seq.EMPTY);
  }

  @Test
  void aComponentDeclaredOnlyInATestCanBeAddedEditedAndRemoved() {
    project.withFan().scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.click("#add-component");
    user.type("fan\n");
    user.click(field("force") + " .text-field");
    user.type("50\n");
    user.click(field("mode") + " .menu-button");
    user.choose("Gusty");
    assertThat(TestProject.Fan.TYPE.in((Fields) user.value("a", List.of(Keys.COMPONENTS))))
        .isEqualTo(new TestProject.Fan(9, TestProject.Fan.Mode.GUSTY, ""));
    user.click(".part-menu");
    user.choose("Remove");
    assertThat(user.value("a", List.of(Keys.COMPONENTS, "Fan"))).isNull();
  }

  @Test
  void theViewportPicksOrbitsPansZoomsFliesAndFrames() {
    project.scene(
        "{'id': 'a', 'components': {'Mesh': {}}}",
        "{'id': 'b', 'position': [4, 0, 0], 'components': {'Mesh': {'shape': 'sphere'}}}");
    open();
    Point2D ball = user.inViewport(user.picture().view().project(new Vector3d(4, 0, 0)));
    user.click(ball);
    int b = user.slot("b");
    user.await("the outline", () -> user.window.viewport().shown().outlined().get(b));
    Supplier<Viewpoint> view = () -> user.window.viewport().shown().view();
    List<Runnable> moves =
        List.of(
            () -> {
              user.carry(ball, ball.subtract(80, 0), MouseButton.MIDDLE);
              user.letGo(MouseButton.MIDDLE);
            },
            () ->
                user.holding(
                    KeyCode.SHIFT,
                    () -> {
                      user.carry(ball, ball.subtract(0, 60), MouseButton.MIDDLE);
                      user.letGo(MouseButton.MIDDLE);
                    }),
            () -> user.scroll(3),
            () -> {
              user.carry(ball, ball, MouseButton.SECONDARY);
              user.holding(KeyCode.E, () -> {});
              user.letGo(MouseButton.SECONDARY);
            });
    for (Runnable move : moves) {
      Vec3 before = User.see(view).eye();
      move.run();
      user.await("the camera to move", () -> !view.get().eye().equals(before));
    }
    user.type("f");
    user.await(
        "the ball in the middle",
        () ->
            view.get()
                    .project(new Vector3d(4, 0, 0))
                    .distance(view.get().width() / 2, view.get().height() / 2)
                < 1);
    assertThat(User.see(() -> user.window.commands().get("tool.move").checked().getAsBoolean()))
        .isTrue();
    assertThat(isDirty()).isFalse();
  }

  @Test
  void aPrefabOpensInATabOfItsOwnAndSavesInPlace() {
    project.prefab("box", "{'id': 'box', 'name': 'Box'}").scene("{'id': 'a'}");
    open();
    user.drag(user.asset("box.prefab.json"), user.row("a"));
    user.row("Box");
    assertThat(user.outline()).containsExactly("a", "-Box");
    user.click(user.asset("box.prefab.json"), MouseButton.PRIMARY, 2);
    user.await("the prefab", () -> user.workspace.active().document().isPrefab());
    user.choose("Node", "Add", "Cylinder");
    save();
    assertThat(User.see(user.window.stage()::getTitle)).doesNotContain("•");
    user.click(user.at(".tab-name", "main •"));
    assertThat(user.outline()).containsExactly("a", "-Box", "--Cylinder");
    user.press(KeyCode.CONTROL, KeyCode.W);
    user.click(user.at(".button", "Cancel"));
    assertThat(User.see(user.window.stage()::getTitle)).startsWith("scenes/main.scene.json •");
    user.press(KeyCode.CONTROL, KeyCode.W);
    user.click(user.at(".button", "Save"));
    user.await("the tab to close", () -> user.workspace.active().document().isPrefab());
    assertThat(project.load().size()).isEqualTo(4);
  }

  @Test
  void anEndlessLoopLeavesTheEditorAliveAndLeadsToItsLine() {
    project
        .script("spin", "function update()\n  while true do end\nend")
        .scene("{'id': 'a', " + running("spin") + "}");
    open();
    user.press(KeyCode.F5);
    user.click(user.at("#console .label", "scripts/spin.lua:2  ·  a"));
    org.fxmisc.richtext.CodeArea code = (org.fxmisc.richtext.CodeArea) user.find("#script", null);
    assertThat(User.see(code::getSelectedText)).isEqualTo("  while true do end");
    assertThat(User.see(() -> user.workspace.active().selection().lead()))
        .isEqualTo(user.slot("a"));
    user.click("#stop");
    user.type("game.q");
    user.find("#completions .list-cell", "game.quit()");
    user.type("\n");
    user.press(KeyCode.SHIFT, KeyCode.DIGIT0);
    user.press(KeyCode.F5);
    user.await(
        "the game to quit",
        () -> user.workspace.background().current() == null && !user.workspace.play().isRunning());
    assertThat(project.read("scripts/spin.lua")).isEqualTo("function update()\ngame.quit()\nend");
  }

  @Test
  void theProfilerShowsPhasesScriptsAndClusters() {
    project
        .script("s", "function update() find('x') end")
        .scene("{'id': 'a', 'after': ['b'], " + running("s") + "}", "{'id': 'b', 'after': ['a']}");
    open();
    user.click(user.at(".header Text", "Profiler"));
    user.click("#play");
    for (String text : List.of("earlyUpdate", "s.lua", "serially: line 1 uses find", "(a, b)")) {
      assertThat(user.find(".profiler Text", text)).isNotNull();
    }
  }

  @Test
  void withNoOpenGlTheViewportSaysWhyAndTheRestWorks() {
    user =
        new User(
            project.scene().open(),
            () -> {
              throw new BadInput("no driver");
            });
    user.await(
        "the reason",
        () ->
            User.all(".viewport-notice", null)
                .anyMatch(label -> ((Label) label).getText().contains("no driver")));
    user.choose("Node", "Add", "Cube");
    user.click("#play");
    user.await("a frame", () -> user.workspace.play().frame().number() > 0);
    assertThat(user.outline()).containsExactly("Cube");
  }

  @Test
  void theLayoutIsRemembered() {
    project.scene();
    open();
    Node inspector = user.find("#inspector", null);
    Point2D divider = User.see(() -> inspector.localToScreen(-2, 300));
    user.drag(divider, divider.subtract(150, 0));
    double width = User.see(() -> inspector.getLayoutBounds().getWidth());
    user.leave();
    open();
    Node reopened = user.find("#inspector", null);
    assertThat(User.see(() -> reopened.getLayoutBounds().getWidth()))
        .isGreaterThan(450)
        .isCloseTo(width, within(4.0));
    user.choose("Window", "Reset Layout");
    assertThat(User.see(() -> reopened.getLayoutBounds().getWidth())).isLessThan(400);
  }

  @Test
  void aSceneOpensWhereItsCameraWasLeft() {
    project.scene("{'id': 'far', 'position': [50, 0, 0]}");
    open();
    user.click(user.row("far"));
    user.command("Frame Selection");
    Viewpoint left = User.see(user.window.viewport()::viewpoint);
    assertThat(left.eye().x()).isGreaterThan(40);
    user.leave();
    open();
    assertThat(user.picture().view().eye().toVector().distance(left.eye().toVector()))
        .isLessThan(1e-3);
  }

  @Test
  void theHierarchyIsScrolledAsItWasAfterPlayAndAfterAnotherTab() {
    project.scene(
        IntStream.range(0, 300).mapToObj(i -> "{'id': 'n" + i + "'}").toArray(String[]::new));
    open();
    user.click(user.row("n0"));
    user.press(KeyCode.END);
    User.act(() -> user.workspace.active().select(Selection.EMPTY));
    user.click("#play");
    user.await("a frame", () -> user.workspace.play().frame().number() > 0);
    user.click(user.row("n299"));
    user.press(KeyCode.HOME);
    user.row("n0");
    user.click("#stop");
    user.row("n299");
    Document first = User.see(user.workspace.active()::document);
    User.act(user.workspace.scenes()::create);
    user.row("Scene");
    User.act(() -> user.workspace.scenes().activate(first));
    user.click(user.row("n299"));
    assertThat(user.selected()).containsExactly("n299");
  }

  @Test
  void aHudNodeHasNoGizmo() {
    project.scene("{'id': 'score', 'components': {'UiElement': {}}}", "{'id': 'marker'}");
    open();
    user.click(user.row("marker"));
    user.await("a gizmo", () -> user.window.viewport().gizmo() != null);
    user.click(user.row("score"));
    assertThat(User.see(user.window.viewport()::gizmo)).isNull();
  }

  @Test
  void aHundredThousandSiblingsScrollTakeAnEditAndPlay() {
    project.scene(
        IntStream.range(0, 100_000).mapToObj(i -> "{'id': 'n" + i + "'}").toArray(String[]::new));
    open();
    user.click(user.row("n0"));
    user.press(KeyCode.END);
    user.row("n99999");
    user.press(KeyCode.DELETE);
    user.press(KeyCode.CONTROL, KeyCode.A);
    user.press(KeyCode.DELETE);
    user.find("#state", "1 node  ·  0 selected");
    user.press(KeyCode.CONTROL, KeyCode.Z);
    user.click("#play");
    user.await("a frame", () -> user.workspace.play().frame().number() > 0);
    assertThat(User.see(() -> user.workspace.active().tree().size())).isEqualTo(100_000);
    assertThat(User.see(() -> User.all("#hierarchy .list-cell", null).count())).isLessThan(60);
  }
}
