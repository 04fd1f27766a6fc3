package dev.sceneloft.workspace.export;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestTest extends InProject {
  private static final String NODE = "{'id': 'n'}";

  @BeforeEach
  void hideAFolder() {
    project
        .file(".gitignore", "private/\n")
        .scene()
        .nodes("private/dlc.scene.json", NODE)
        .nodes("private/boss.prefab.json", NODE)
        .file("private/lib.lua", "")
        .file("private/map.png", "");
  }

  private Manifest manifest() {
    return Manifest.of(project.open(), Manifest.Unsaved.NONE, new Progress());
  }

  private List<String> privateShipped() {
    return manifest().paths().stream()
        .filter(path -> path.startsWith("private/"))
        .map(Project::stem)
        .toList();
  }

  @Test
  void theToolFoldersAndWhatThePatternsCoverStayOut() {
    project.json("project.json", "{'exportExclude': ['wip_*', '!wip_ok.lua', '!private/']}");
    Stream.of(
            "editor/a.lua",
            "tests/deep/a.lua",
            "scripts/tests/a.lua",
            "scripts/wip_1.lua",
            "wip_ok.lua",
            "secret.txt")
        .forEach(path -> project.file(path, ""));
    assertThat(manifest().paths())
        .containsExactly(TestProject.SCENE, "scripts/tests/a.lua", "wip_ok.lua");
  }

  @Test
  void patternsMeanWhatTheyDoToGit() throws IOException, InterruptedException {
    Path top = project.root().getParent();
    new TestGit(top).run("init");
    Files.writeString(top.resolve(".gitignore"), "/a project/outer/\n*.far.lua\n");
    project
        .file(
            ".gitignore",
            "\uFEFFprivate/\r\n# a.lua\n/top.lua\n**/raw/**\n*.x.lua\n!keep.x.lua\n!private/lib.lua\nv[0-9].lua\n[broken\nspace.lua  \n\\#hash.lua\n!near.far.lua\nfile.lua/\n")
        .file("sub/.gitignore", "/local.lua\n!back.x.lua\n");
    Files.writeString(
        Files.createDirectories(top.resolve(".git/info")).resolve("exclude"), "mine.lua\n");
    for (String folder : List.of("", "sub/", "sub/deep/", "sub/raw/", "outer/")) {
      Stream.of(
              "a",
              "top",
              "b.x",
              "keep.x",
              "back.x",
              "v1",
              "vv",
              "space",
              "#hash",
              "local",
              "c.far",
              "near.far",
              "mine",
              "file")
          .forEach(name -> project.file(folder + name + ".lua", ""));
    }
    new TestGit(project.root()).run("add", "-A");
    new TestGit(project.root()).run("checkout-index", "-a", "--prefix=copy/");
    assertThat(manifest().paths())
        .hasSizeGreaterThan(10)
        .isEqualTo(
            Project.open(top.resolve("copy/a project"), Components.builtIn()).files("").stream()
                .filter(path -> !path.equals("project.json"))
                .toList());
  }

  @Test
  void aRepositoryThatIgnoresTheWholeProjectHasNoSay() throws IOException {
    Files.createDirectory(project.root().resolveSibling(".git"));
    Files.writeString(project.root().resolveSibling(".gitignore"), "*\n");
    project.script("s", "");
    assertThat(manifest().paths()).containsExactly(TestProject.SCENE, "scripts/s.lua");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          scene.load('private/dlc') | dlc
          scene.preload "private/dlc.scene.json" | dlc
          spawn([[Boss]]) | boss
          net.setGhost('boss') | boss
          require('../private/lib') | lib
          x = {'--', 'assets://private/./map.png'} | map
          local next = 'private/dlc' scene.load(next) | dlc
          pcall(spawn, 'boss') | boss
          spawn(hard and 'boss' or 'imp') | boss
          -- it's scene.load('private/dlc') |
          --[==[ ]] 'private/map.png' ]==] |
          local word = 'boss' spawn('imp') |
          spawn(params.what) find('boss') |
          """)
  void aScriptNamesWhatItCanLoad(String source, String shipped) {
    project.script("s", source);
    assertThat(privateShipped()).isEqualTo(Stream.ofNullable(shipped).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'prefab': 'private/boss.prefab.json' | boss
          'components': {'Terrain': {'geometry': 'private/hill.terrain.json'}} | hill
          'prefab': 'moved.prefab.json', 'prefabUid': 'u1' | boss
          'components': {'Skybox': {'panorama': 'private/map.png'}} | map
          'prefab': 'p.prefab.json', 'overrides': {'x': {'scripts': {'private/lib.lua': {}}}} | lib
          'scripts': {'scripts/s.lua': {'params': {'levels': ['private/dlc']}}} | dlc
          'prefab': 'p.prefab.json', 'overrides': {'x': {'scripts': {'private/lib.lua': null}}} |
          'name': 'private/map.png', 'note': 'private/dlc.scene.json' |
          """)
  void aNodeNamesWhatItUses(String keys, String shipped) {
    project
        .json("private/boss.prefab.json", "{'format': 1, 'uid': 'u1', 'nodes': [" + NODE + "]}")
        .file("private/hill.terrain.json", "")
        .script("s", "scene.load(params.levels[1])")
        .scene("{'id': 'a', " + keys + "}");
    assertThat(privateShipped()).isEqualTo(Stream.ofNullable(shipped).toList());
  }

  @Test
  void namesAreFollowedFromShippedFilesOnlyAndEachFileSaysWhy() {
    project
        .json("project.json", "{'entryScene': 'private/dlc.scene.json'}")
        .nodes("private/dlc.scene.json", "{'id': 'a', " + running("s") + "}")
        .script("s", "require('../.lib/m')")
        .file(".lib/m.lua", "spawn('boss')")
        .file("private/lib.lua", "return 'private/map.png'")
        .script("spare", "return 'scripts/spare.lua'");
    assertThat(manifest().items())
        .extracting(Manifest.Item::describe)
        .containsExactly(
            ".lib/m.lua (hidden, but scripts/s.lua names it)",
            "private/boss.prefab.json (git-ignored, but .lib/m.lua names it)",
            "private/dlc.scene.json (git-ignored, but project.json names it)",
            "scenes/main.scene.json (nothing names it)",
            "scripts/spare.lua (nothing names it)",
            "private/lib.lua (left out: git-ignored)",
            "private/map.png (left out: git-ignored)",
            "scripts/s.lua");
  }

  @Test
  void aModelBringsItsTextures() {
    project
        .file("m.obj", "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
        .file("m.mtl", "newmtl a\nmap_Kd private/map.png\n");
    assertThat(manifest().paths()).containsExactly("m.obj", "private/map.png", TestProject.SCENE);
  }

  @Test
  void aNameThatIsPutTogetherShipsNothingAndSaysSo() {
    project.script("s", "scene.load('private/d' .. 'lc') audio.play(('sounds/%d.wav'):format(1))");
    assertThat(privateShipped()).isEmpty();
    assertThat(manifest().warnings())
        .singleElement()
        .extracting(Message::describe)
        .asString()
        .contains("scripts/s.lua", "private/dlc.scene.json, which is left out");
  }
}
