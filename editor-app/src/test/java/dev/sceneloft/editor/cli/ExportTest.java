package dev.sceneloft.editor.cli;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.export.Export;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag("window")
class ExportTest extends InProject {
  private static final Path KIT = new Installation(Path.of(".."), Path.of("")).kit();
  private static final Map<String, String> WITH_JAVA =
      Map.of("JAVA_HOME", System.getProperty("java.home"), "ALSOFT_DRIVERS", "null");

  private Path beside(String name) {
    return project.root().resolveSibling(name);
  }

  private Path export(boolean portable) {
    Export export =
        new Export(
            project.open(), DefaultWorkspacePlugins.checks(), KIT, beside("the game"), portable);
    assertThat(export.write(new Progress())).isEmpty();
    return export.launcher();
  }

  @Test
  void theSampleIsWonFromRecordedInputWithNoJavaAndNoProject()
      throws IOException, InterruptedException {
    project.copy("coins", "").file("notes/secret.txt", "no asset");
    Path input = Files.copy(project.root().resolve("walkthrough.jsonl"), beside("input.jsonl"));
    export(false);
    Folders.delete(project.root());
    Path game = Files.move(beside("the game"), beside("moved game"));

    Path picture = beside("last.png");
    assertThat(
            Launch.of(
                beside("home"),
                Map.of(),
                game.resolve("play"),
                "--frames",
                1100,
                "--input",
                input,
                "--screenshot",
                picture))
        .isEqualTo(new Launch(0, "entered canyon with 4\nYou won with 8 coins\n", ""));
    assertThat(picture).isNotEmptyFile();
    assertThat(beside("home/.local/share/sceneloft/games/Coins/saves.json"))
        .content()
        .contains("8");
    assertThat(game.resolve("lib/NOTICES.txt")).content().contains("OpenAL Soft", "LuaJ", "Bullet");
    assertThat(game.resolve("game/notes")).doesNotExist();
    assertThat(game.resolve("lib"))
        .isDirectoryNotContaining("regex:.*(editor|workspace|javafx|assimp|windows).*");
  }

  @Test
  void aPortableExportHasAWindowAssetsNamedOnlyInLuaAndALog()
      throws IOException, InterruptedException {
    project
        .prefab(
            "shot",
            "{'id': 's', 'name': 'Shot', 'components': {'Mesh': {}, 'UiElement': {'text': 'hi'}}}")
        .script(
            "s",
            "function update() input.setMouseLocked(true) if input.pressed('f') then log(spawn('sh' .. 'ot').name) error('oops') end end")
        .scene("{'id': 'a', " + running("s") + "}")
        .json("keys", "{'frame': 3, 'down': ['f']}");
    Path play = export(true);
    assertThat(play.resolveSibling("runtime")).doesNotExist();
    for (String system :
        List.of(
            "natives-windows",
            "natives-macos-arm64",
            "natives-linux-arm64",
            "natives-linux.jar",
            "MacOSX64-Sp",
            "Windows64-Sp")) {
      assertThat(play.resolveSibling("lib")).isDirectoryContaining("regex:.*" + system + ".*");
    }

    Launch windowed =
        Launch.of(
            beside("home"),
            WITH_JAVA,
            play,
            "--frames",
            30,
            "--size",
            "200x100",
            "--input",
            project.root().resolve("keys"));
    assertThat(windowed)
        .isEqualTo(new Launch(1, "Shot\n", "error: scripts/s.lua:1: oops (node \"a\")\n"));
    assertThat(beside("home/.local/share/sceneloft/games/a_project/errors.log"))
        .content()
        .contains("s.lua:1: oops");
    assertThat(Launch.of(beside("home"), Map.of(), play).err()).contains("needs Java 25");
    Launch blind =
        Launch.of(
            beside("home"),
            Map.of("JAVA_HOME", System.getProperty("java.home"), "DISPLAY", ""),
            play);
    assertThat(blind.status()).isEqualTo(2);
    assertThat(blind.err()).contains("--headless").doesNotContain("\tat ");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void neitherKindOfContextGoesThroughTheSearchThatCanDeadlock()
      throws IOException, InterruptedException {
    project.scene();
    Path play = export(true);
    Path classes = beside("classes.txt");
    Map<String, String> variables = new HashMap<>(WITH_JAVA);
    variables.put("_JAVA_OPTIONS", "'-Xlog:class+load:file=" + classes + "'");
    for (String option : List.of("--size=20x20", "--screenshot=" + beside("shot.png"))) {
      assertThat(Launch.of(beside("home"), variables, play, "--frames", 2, option).status())
          .isZero();
      assertThat(Files.readAllLines(classes))
          .anyMatch(line -> line.contains("GLCapabilities"))
          .noneMatch(line -> line.contains("SharedLibraryUtil"));
    }
  }

  @Test
  void noNoteShipsNorAnyTraceOfWhatIsLeftOutWhoseErrorsStopNothing() {
    project
        .json("project.json", "{'exportExclude': ['secret*']}")
        .file("secret.scene.json", "broken")
        .file("tests/t.lua", "if")
        .nodes("m.material.json", "{'id': 'm', 'note': 'secret', 'components': {'Material': {}}}")
        .prefab("p", "{'id': 'p', 'note': 'secret'}", "{'id': 'x'}", "{'id': 'y'}")
        .script("s", "defaults = {note = ''} log(params.note, find('x').y)")
        .scene(
            "{'id': 'a', 'prefab': 'prefabs/p.prefab.json', 'note': 'secret', 'overrides': {'x': {'note': 'secret', 'position': [1, 2, 3]}, 'y': {'note': 'secret'}}}",
            "{'id': 'b', " + TestProject.runningWith("s", "'note': 'C sharp'") + "}");
    Project game = Project.open(export(true).resolveSibling("game"), Components.builtIn());
    assertThat(game.files(""))
        .containsExactly(
            "m.material.json",
            "prefabs/p.prefab.json",
            "project.json",
            TestProject.SCENE,
            "scripts/s.lua")
        .noneMatch(path -> game.readText(path).contains("secret"));
    assertThat(new TestProject(game.root()).play(1)).containsExactly("C sharp\t2");
  }

  @Test
  void anErrorOrACancelLeavesTheLastExportAndOtherFilesAreNeverTouched() throws IOException {
    project.scene().script("old", "");
    Path game = export(true).getParent();
    Files.writeString(game.resolve("mine.txt"), "kept");
    Files.delete(project.root().resolve("scripts/old.lua"));

    Progress cancelled = new Progress();
    cancelled.cancel();
    assertThatThrownBy(() ->
            new Export(project.open(), DefaultWorkspacePlugins.checks(), KIT, game, true)
                .write(cancelled))
        .isInstanceOf(CancellationException.class);
    assertThat(
            new Export(
                    project.script("new", "if").open(),
                    DefaultWorkspacePlugins.checks(),
                    KIT,
                    game,
                    true)
                .write(new Progress()))
        .hasSize(1);
    assertThat(game.resolve("game/scripts/old.lua")).exists();

    project.script("new", "");
    // As a kill leaves it, when the old entries have gone and the new ones have not come.
    Files.move(
        game.resolve("lib"),
        Files.createDirectories(game.resolve(".0123456789abcdef.tmp/old")).resolve("lib"));
    export(true);
    assertThat(game.resolve("game/scripts").toFile().list()).containsExactly("new.lua");
    assertThat(game).isDirectoryNotContaining("glob:**.tmp");
    assertThat(game.resolve("mine.txt")).hasContent("kept");

    assertThatThrownBy(() ->
            new Export(
                project.open(),
                DefaultWorkspacePlugins.checks(),
                KIT,
                project.root().resolve("build"),
                true))
        .hasMessageContaining("inside each other");
    assertThatThrownBy(() ->
            new Export(
                project.open(), DefaultWorkspacePlugins.checks(), KIT, game.resolve("game"), true))
        .hasMessageContaining("not empty");
  }
}
