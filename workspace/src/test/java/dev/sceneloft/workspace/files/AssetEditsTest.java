package dev.sceneloft.workspace.files;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.check.Problem;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.settings.SettingsDraft;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AssetEditsTest extends InWorkspace {
  private static final String CLOSED = "scenes/closed.scene.json";

  private Map<String, String> files() {
    Project open = project.open();
    return open.files("").stream()
        .collect(
            Collectors.toMap(
                path -> path,
                path -> new String(open.readBytes(path), StandardCharsets.ISO_8859_1)));
  }

  private void move(String from, String to) {
    workspace.assetEdits().move(from, to);
    settle();
  }

  @Test
  void theSampleGameSurvivesMovingEveryFolderAndUndoRestoresEachByte() {
    project.copy("coins", "").scene();
    start();
    Map<String, String> before = files();
    move("prefabs", "things/made");
    move("scripts/lib", "common");
    move("scripts/session.lua", "scripts/game/progress.lua");
    move("scenes/menu.scene.json", "scenes/ui/title.scene.json");
    move("things/made/bullet.prefab.json", "things/shot.prefab.json");
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks())).isEmpty();
    assertThat(project.read("scripts/third_person.lua"))
        .contains("require(\"../common/character\")");
    assertThat(project.open().settings().entryScene()).isEqualTo("scenes/ui/title.scene.json");
    assertThat(String.join("", files().values()))
        .doesNotContain("findScript(\"session\")", "prefabs/");
    project.replay(400, project.read("walkthrough.jsonl"), _ -> {});
    assertThat(project.problems()).isEmpty();
    IntStream.range(0, 5).forEach(_ -> run("undo"));
    assertThat(files()).containsAllEntriesOf(before);
  }

  @Test
  void anOpenDocumentFollowsAMoveWithItsUnsavedEditsAndItsHistory() {
    project.script("s", "").prefab("p", "{'id': 'p', " + running("s") + "}");
    open(
        "{'id': 'a', " + running("s") + "}",
        "{'id': 'i', 'prefab': 'assets://prefabs/p.prefab.json', 'scripts': {'scripts/s.lua': null}}");
    moveA(1);
    move("scripts", "code");
    move(TestProject.SCENE, "level.scene.json");
    workspace.active().document().undo();
    settle();
    assertThat(workspace.active().document().isDirty()).isFalse();
    assertThat(project.saved(workspace.active().tree()))
        .contains("code/s.lua")
        .doesNotContain("scripts/s.lua");
    workspace.active().document().redo();
    save();
    assertThat(project.read("level.scene.json"))
        .contains("[1, 0, 0]", "\"code/s.lua\": null")
        .doesNotContain("scripts/s.lua");
    assertThat(project.root().resolve(TestProject.SCENE)).doesNotExist();
    assertThat(workspace.console().messages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "scripts/B.lua, there already",
    "../out.lua, leaves the project",
    ".hidden.lua, cannot be a name",
    "scripts/what?.lua, cannot be a name"
  })
  void aMoveThatWouldLoseOrHideAFileIsRefused(String to, String why) {
    project.script("a", "a").script("b", "b");
    open();
    Map<String, String> before = files();
    commands.add(
        Command.of("move", "", "", () -> workspace.assetEdits().move("scripts/a.lua", to)));
    run("move");
    assertThat(workspace.notices().latest().text()).contains(why);
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void deletingGoesToTheTrashAndUndoTakesStepsBackInTheirOrder() {
    project.script("s", "precious");
    open("{'id': 'a', " + running("s") + "}");
    List<Message> uses = new ArrayList<>();
    workspace.usages().find("scripts", uses::addAll);
    moveA(1);
    workspace.assetEdits().trash("scripts");
    settle();
    moveA(2);
    assertThat(uses).extracting(Message::nodeId).containsExactly("a");
    run("undo");
    assertThat(project.root().resolve("scripts")).doesNotExist();
    run("undo");
    assertThat(List.of(project.read("scripts/s.lua"), xOfA())).containsExactly("precious", 1.0);
    run("undo");
    run("redo");
    run("redo");
    assertThat(project.root().resolve("scripts")).doesNotExist();
  }

  @Test
  void aRenamedParamLosesNoValueAndIsMappedAcrossTheProject() {
    project
        .script("s", "defaults = { speed = 1 }")
        .prefab("p", "{'id': 'p'}", "{'id': 'in', " + running("s") + "}")
        .nodes(
            CLOSED,
            "{'id': 'c', " + runningWith("s", "'pace': 9") + "}",
            "{'id': 'i', 'prefab': 'prefabs/p.prefab.json', 'overrides': {'in': {"
                + runningWith("s", "'speed': 7")
                + "}}}");
    open("{'id': 'a', " + runningWith("s", "'speed': 5") + "}");
    for (String source : List.of("defaults = { pace = ", "defaults = { pace = 1 }")) {
      project.script("s", source);
      look();
      save();
      assertThat(project.read(TestProject.SCENE)).contains("\"speed\": 5");
    }
    workspace.assetEdits().renameParam("scripts/s.lua", "speed", "pace");
    assertThat(problems()).isEmpty();
    assertThat(value("a", Keys.param("scripts/s.lua", "pace"))).isEqualTo(Value.of(5));
    assertThat(project.read(CLOSED)).contains("\"pace\": 7");
    run("undo");
    assertThat(project.read(CLOSED)).contains("\"speed\": 7", "\"pace\": 9");
    assertThat(value("a", Keys.param("scripts/s.lua", "speed"))).isEqualTo(Value.of(5));
  }

  @Test
  void layersTagsAndLightingAreAllUndone() {
    project.nodes(CLOSED, "{'id': 'c', 'layer': 'Ghosts'}");
    open("{'id': 'a'}");
    String original = project.saved(workspace.active().tree());
    set("a", List.of(Keys.TAGS), Value.texts(List.of("foe")));
    set("a", List.of(Keys.LAYER), Value.of("Ghosts"));
    workspace
        .active()
        .edit("Fog", ValueEdits.setInScene(List.of(Keys.LIGHTING, "fogDensity"), Value.of(0.5)));
    SettingsDraft draft = new SettingsDraft(workspace.currentProject().get().settings());
    draft.layers.get(1).name = "Spirits";
    workspace.assetEdits().configure(draft);
    settle();
    assertThat(project.read(CLOSED) + project.saved(workspace.active().tree()))
        .doesNotContain("Ghosts");
    run("undo");
    assertThat(workspace.currentProject().get().settings().layers())
        .isEqualTo(project.open().settings().layers())
        .contains("Ghosts");
    assertThat(project.read(CLOSED) + project.saved(workspace.active().tree()))
        .doesNotContain("Spirits");
    IntStream.range(0, 3).forEach(_ -> run("undo"));
    assertThat(project.saved(workspace.active().tree())).isEqualTo(original);
  }

  @Test
  void problemsFollowUnsavedEditsAndAPathInAnotherCaseIsRepaired() {
    project.script("Door", "defaults = { key = noderef({ required = true }) }");
    open("{'id': 'a', " + running("door") + "}");
    Problem wrongCase = problems().getFirst();
    assertThat(wrongCase.message().text()).contains("letter case differs from scripts/Door.lua");
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks()))
        .extracting(Message::text)
        .containsExactly(wrongCase.message().text());
    workspace.assetEdits().repair(wrongCase.missing(), workspace.analysis().repairFor(wrongCase));
    assertThat(problems())
        .singleElement()
        .extracting(problem -> problem.message().text())
        .asString()
        .contains("required slot \"key\"");
    set("a", Keys.param("scripts/Door.lua", "key"), Ref.to("main", "Main"));
    assertThat(problems()).isEmpty();
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks())).hasSize(1);
  }

  @Test
  void droppedFilesAreCopiedBesideThoseOfTheSameNameAndLongWorkCanBeCancelled() throws IOException {
    project.script("s", "old");
    open();
    Path outside = Files.createDirectories(project.root().resolveSibling("desk/pack"));
    Files.writeString(outside.resolve("s.lua"), "new");
    workspace.assetEdits().copyIn(List.of(outside.resolve("s.lua"), outside), "scripts");
    settle();
    assertThat(files())
        .containsEntry("scripts/s.lua", "old")
        .containsEntry("scripts/s_2.lua", "new")
        .containsEntry("scripts/pack/s.lua", "new");
    workspace
        .background()
        .runLong(
            "Endless",
            progress -> {
              while (true) {
                progress.report(0, 1);
              }
            },
            _ -> {},
            () -> {});
    workspace.background().current().progress().cancel();
    settle();
    assertThat(workspace.notices().latest().text()).isEqualTo("Cancelled");
  }

  @ParameterizedTest
  @EnumSource
  void aScriptTemplateHasNoProblems(ScriptTemplate template) {
    open();
    workspace.assetEdits().createScript("scripts", "My Script", template, _ -> {});
    assertThat(problems()).isEmpty();
    assertThat(project.read("scripts/my_script.lua")).isEqualTo(template.source());
  }

  @Test
  void aSceneSlotFollowsItsSceneAndIsCheckedBeforePlay() {
    project
        .script("s", "defaults = { next = sceneref() }")
        .json("scenes/two.scene.json", "{'nodes': [{'id': 'r'}]}")
        .scene("{'id': 'a', " + runningWith("s", "'next': 'scenes/two.scene.json'") + "}");
    start();
    move("scenes/two.scene.json", "levels/cave.scene.json");
    String moved = project.read(TestProject.SCENE);
    assertThat(moved).contains("levels/cave.scene.json");
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks())).isEmpty();

    project.file(TestProject.SCENE, moved.replace("cave", "cvae"));
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks()))
        .singleElement()
        .satisfies(problem -> assertThat(problem.text()).contains("cvae", "no such file"));
  }
}
