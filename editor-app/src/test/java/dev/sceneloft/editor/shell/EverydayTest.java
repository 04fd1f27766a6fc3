package dev.sceneloft.editor.shell;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.editor.toolkit.SystemClipboard;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EverydayTest extends InWindow {
  private List<String> texts(String selector) {
    user.find(selector, null);
    return User.see(() ->
        User.all(selector, null)
            .sorted(Comparator.comparingDouble(node -> node.localToScene(0, 0).getX()))
            .map(node -> ((TextField) node).getText())
            .toList());
  }

  @Test
  void severalNodesShowMixedValuesAndKeepTheAxesThatAreNotEdited() {
    project.scene(
        "{'id': 'a', 'position': [1, 2, 7], 'components': {'Mesh': {}}}",
        "{'id': 'b', 'position': [3, 4, 7], 'components': {'Mesh': {'shape': 'sphere'}}}");
    open();
    user.click(user.row("a"));
    user.holding(KeyCode.SHIFT, () -> user.click(user.row("b")));
    assertThat(texts(field("position") + " .text-field")).containsExactly("—", "—", "7");
    user.find(field("shape") + " .count", "Mixed");
    user.click(field("position") + " .axis-x .text-field");
    user.type("3\n");
    user.click(field("position") + " .axis-z .text-field");
    user.type("/=2\n");
    Point2D y = user.at(field("position") + " .axis-y .axis-mark", null);
    user.drag(y, y.add(50, 0));
    assertThat(List.of(user.position("a"), user.position("b")))
        .containsExactly(new Vector3d(3, 2.5, 3.5), new Vector3d(3, 4.5, 3.5));
    assertThat(User.see(() -> user.workspace.active().document().position())).isEqualTo(3);
    user.click(field("position") + " .reset");
    assertThat(user.position("a").length()).isZero();
    user.click(user.at(".header Text", "History"));
    user.click(user.at("#history .list-cell", "Open"));
    assertThat(isDirty()).isFalse();
  }

  @Test
  void theHierarchyFiltersGroupsMovesAndPastesIntoAnotherTabByKeysAlone() {
    project.scene(
        "{'id': 'a', 'tags': ['foe']}",
        "{'id': 'b'}",
        "{'id': 'c', 'parent': 'b', 'tags': ['foe']}",
        "{'id': 'd'}");
    open();
    user.press(KeyCode.CONTROL, KeyCode.K);
    user.type("foe");
    assertThat(
            User.see(() ->
                User.all("#hierarchy .node-name", null)
                    .map(node -> ((Label) node).getText())
                    .toList()))
        .containsExactlyInAnyOrder("Main", "a", "b", "c");
    user.type("\n");
    user.press(KeyCode.CONTROL, KeyCode.G);
    user.press(KeyCode.CONTROL, KeyCode.DOWN);
    user.press(KeyCode.CONTROL, KeyCode.RIGHT);
    assertThat(user.outline()).containsExactly("b", "-Group", "--a", "--c", "d");
    user.press(KeyCode.CONTROL, KeyCode.X);
    assertThat(user.outline()).containsExactly("b", "d");
    user.press(KeyCode.CONTROL, KeyCode.N);
    user.press(KeyCode.CONTROL, KeyCode.V);
    assertThat(user.outline()).containsExactly("Group", "-a", "-c");
    assertThat(User.see(new SystemClipboard()::read)).contains("\"nodes\"");
    user.press(KeyCode.CONTROL, KeyCode.PAGE_UP);
    assertThat(user.outline()).containsExactly("b", "d");
  }

  @Test
  void aComponentIsCopiedAndAnOldParamIsMapped() {
    project
        .script("s", "defaults = { pace = 1 }")
        .scene(
            "{'id': 'a', 'components': {'Camera': {'fovY': 2}}}",
            "{'id': 'b', " + runningWith("s", "'speed': 5") + "}");
    open();
    user.click(user.row("a"));
    user.click(".part-menu");
    user.choose("Copy Camera");
    user.click(user.row("b"));
    user.press(KeyCode.CONTROL, KeyCode.V);
    user.find(field("fovY"), null);
    user.click(user.at(".button", "Remap to…"));
    user.type("\n");
    user.outline();
    user.type("e");
    user.press(KeyCode.ENTER);
    assertThat(
            List.of(
                user.value("b", Keys.component("Camera", "fovY")),
                user.value("b", Keys.param("scripts/s.lua", "pace"))))
        .containsExactly(Value.of(2), Value.of(5));
  }

  @Test
  void filesAreRenamedMovedDeletedAndDroppedInFromAnotherWindow() throws IOException {
    project.script("s", "").scene("{'id': 'a', " + running("s") + "}");
    Path outside = Files.writeString(project.root().resolveSibling("gift.lua"), "-- gift");
    open();
    user.click(user.asset("s.lua"));
    user.press(KeyCode.F2);
    user.type("door\n");
    user.await(
        "the rename",
        () -> user.workspace.assets().files(".lua").equals(List.of("scripts/door.lua")));
    user.drag(user.asset("door.lua"), user.asset("scenes"));
    user.outline();
    assertThat(project.read(TestProject.SCENE)).contains("scenes/door.lua");
    user.click(user.asset("door.lua"));
    user.press(KeyCode.DELETE);
    user.click(user.at(".button", "Delete"));
    user.await("it to go", () -> user.workspace.assets().files(".lua").isEmpty());
    user.press(KeyCode.CONTROL, KeyCode.Z);
    Point2D folder = user.asset("scripts");
    user.asset("door.lua");

    Stage desktop =
        User.see(() -> {
          Label icon = new Label("gift.lua");
          icon.setId("desktop");
          icon.setOnDragDetected(_ ->
              icon.startDragAndDrop(TransferMode.COPY)
                  .setContent(Map.of(DataFormat.FILES, List.of(outside.toFile()))));
          Stage stage = new Stage();
          stage.setScene(new Scene(icon, 100, 100));
          stage.setX(folder.getX() + 400);
          stage.setY(folder.getY());
          stage.show();
          return stage;
        });
    try {
      user.carry(user.at("#desktop", null), folder, MouseButton.PRIMARY);
      user.hover(folder);
      user.await(
          "the folder to take it",
          () -> User.all("#assets .tree-cell:drop-ok", null).findAny().isPresent());
      user.letGo(MouseButton.PRIMARY);
      user.asset("gift.lua");
    } finally {
      User.act(desktop::close);
    }
    assertThat(project.read("scripts/gift.lua")).isEqualTo("-- gift");
  }

  @Test
  void aScriptShowsFaultsAndHelpReplacesTextAndKeepsItsKeys() {
    project.script("s", "log(one, one)").scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.click(user.asset("s.lua"), MouseButton.PRIMARY, 2);
    user.hover(user.at("#script .text", "log"));
    user.await(
        "the help",
        () ->
            Window.getWindows().stream()
                .anyMatch(
                    window -> window instanceof Tooltip tip && tip.getText().startsWith("log(")));
    user.press(KeyCode.END);
    user.type("\nif");
    user.await(
        "the fault",
        () ->
            User.all("#script-status", null)
                .anyMatch(label -> ((Label) label).getText().startsWith("Line 2: syntax error")));
    user.press(KeyCode.CONTROL, KeyCode.SLASH);
    user.press(KeyCode.CONTROL, KeyCode.D);
    user.press(KeyCode.CONTROL, KeyCode.F);
    user.type("one");
    user.click("#replace");
    user.type("two");
    user.click(user.at(".button", "All"));
    user.press(KeyCode.CONTROL, KeyCode.S);
    assertThat(user.outline()).containsExactly("a");
    assertThat(project.read("scripts/s.lua")).isEqualTo("log(two, two)\n-- if");
  }

  @Test
  void theConsoleKeepsUpWithAFloodAndIsSearched() {
    project
        .script(
            "s",
            "function start() warn('needle') end function update() for i = 1, 2000 do log(time + i) end warn('needle') end")
        .scene("{'id': 'a', " + running("s") + "}");
    open();
    user.click("#play");
    user.await("the flood", () -> user.workspace.console().count(Message.Level.LOG) > 100_000);
    user.click("#pause");
    user.click("#console-search");
    user.type("needle");
    user.click(user.at(".toggle-button", "Collapse"));
    ListView<?> list = (ListView<?>) user.find("#console", null);
    assertThat(User.see(() -> list.getItems().size())).isOne();
    user.find("#console .count", null);
  }

  @Test
  void aConflictWithTheDiskIsResolvedInADialog() {
    project.scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.press(KeyCode.F2);
    user.type("mine\n");
    project.scene("{'id': 'a', 'name': 'theirs'}", "{'id': 'new'}");
    user.click(user.at(".button", "Resolve…"));
    user.click(user.at(".radio-button", "Theirs: \"theirs\""));
    user.click(user.at(".button", "Merge"));
    assertThat(user.outline()).containsExactly("theirs", "new");
    user.await("the bar to go", () -> User.all(".clash", null).findAny().isEmpty());
  }

  @Test
  void theThemeTabsAndMarksAreRemembered() {
    project.prefab("box", "{'id': 'box'}").scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.type("l");
    user.click(user.asset("box.prefab.json"), MouseButton.PRIMARY, 2);
    user.row("box");
    user.command("light theme");
    user.leave();
    open();
    user.find(".tab-name", "box");
    user.find("#hierarchy .icon-locked", null);
    assertThat(user.pixel(user.at("#inspector", null)).getBrightness()).isGreaterThan(0.9);
  }
}
