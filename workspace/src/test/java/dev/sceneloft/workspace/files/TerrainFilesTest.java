package dev.sceneloft.workspace.files;

import static dev.sceneloft.workspace.edit.Shapes.heights;
import static dev.sceneloft.workspace.edit.Shapes.hill;
import static dev.sceneloft.workspace.edit.Shapes.terrainIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.SideFile;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.export.Manifest;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TerrainFilesTest extends InWorkspace {
  private static final String FILE = "terrain/main-valley-b7be43.terrain.json";

  @BeforeEach
  void saveAHill() {
    open("{'id': 'a', 'name': 'Valley', 'components': {'Terrain': {}}}");
    hill(workspace, "a", 10, 1);
    save();
  }

  private void git(String... lines) throws IOException, InterruptedException {
    for (String line : lines) {
      assertThat(new TestGit(project.root()).run(line.split(" ", -1))).as(line).isZero();
    }
    look();
  }

  private List<String> terrainFiles() {
    return project.open().files(Heightfield.SUFFIX);
  }

  @Test
  void eachSaveReplacesOneFileAndLeavesTheSceneAsItIs() throws IOException, InterruptedException {
    git("init", "add -A", "commit -m Hill");
    String scene = project.read(TestProject.SCENE);
    for (int height = 2; height < 5; height++) {
      hill(workspace, "a", 10, height);
      assertThat(workspace.active().document().isDirty()).isTrue();
      save();
    }
    assertThat(terrainFiles()).containsExactly(FILE);
    assertThat(project.read(TestProject.SCENE)).isEqualTo(scene).contains(FILE);
    assertThat(project.root().resolve(LocalFolder.TRASH)).doesNotExist();
    restart();
    assertThat(heights(workspace, "a", 10)).containsExactly(4f);
  }

  @Test
  void aFileThatIsDeletedMakesItsSceneDirtyAndASaveWritesItAgain()
      throws IOException, InterruptedException {
    git("init", "add project.json scenes", "clean -fd");
    assertThat(workspace.active().document().isDirty()).isTrue();
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks()))
        .anyMatch(
            problem -> problem.level() == Message.Level.ERROR && problem.text().contains(FILE));
    crashAndRecover();
    assertThat(heights(workspace, "a", 10)).containsExactly(1f);
    save();
    assertThat(terrainFiles()).containsExactly(FILE);
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void aSceneThatNamesAFileWhichCannotBeReadIsNotSaved() throws IOException {
    workspace.close();
    Files.delete(project.root().resolve(FILE));
    start();
    moveA(1);
    save();
    assertThat(workspace.notices().latest().text()).contains("not saved", FILE);
    assertThat(workspace.active().document().isDirty()).isTrue();
  }

  @Test
  void aSceneIsNotSavedWhenItsTerrainCannotBe() throws IOException {
    String before = project.read(TestProject.SCENE);
    Folders.delete(project.root().resolve("terrain"));
    project.file("terrain", "in the folder's way");
    moveA(1);
    save();
    assertThat(project.read(TestProject.SCENE)).isEqualTo(before);
    assertThat(workspace.active().document().isDirty()).isTrue();
  }

  @Test
  void aDamagedFileIsFlaggedAndWhatIsOpenIsKept() {
    project.file(FILE, "<<<<<<< ours");
    look();
    assertThat(workspace.active().document().clash().why()).contains(FILE);
    assertThat(heights(workspace, "a", 10)).containsExactly(1f);
    workspace.disk().keepMine(workspace.active().document());
    save();
    restart();
    assertThat(heights(workspace, "a", 10)).containsExactly(1f);
  }

  @Test
  void undoBringsBackWhatAStashTookAway() throws IOException, InterruptedException {
    git("init", "add -A", "commit -m Hill");
    hill(workspace, "a", 20, 2);
    save();
    git("stash -u");
    assertThat(heights(workspace, "a", 10, 20)).containsExactly(1f, 0f);
    run("undo");
    save();
    restart();
    assertThat(heights(workspace, "a", 10, 20)).containsExactly(1f, 2f);
  }

  @Test
  void anOutsideChangeIsMergedWithUnsavedStrokes() {
    Heightfield saved = terrainIn(workspace, "a");
    hill(workspace, "a", 20, 2);
    project.file(FILE, new SideFile(saved.with(30, 30, 30, 30, (_, _) -> 3, saved::paint)).bytes());
    save();
    assertThat(heights(workspace, "a", 10, 20, 30)).containsExactly(1f, 2f, 3f);
  }

  @Test
  void aDuplicateHasItsOwnFileAndOutlivesACheckout() throws IOException, InterruptedException {
    git("init", "add -A", "commit -m Hill");
    hill(workspace, "a", 20, 2);
    save();
    workspace.active().select(nodes("a"));
    run("duplicate");
    String copy = workspace.active().tree().id(workspace.active().selection().lead());
    git("checkout .");
    hill(workspace, copy, 30, 3);
    save();
    restart();
    assertThat(terrainFiles()).hasSize(2);
    assertThat(heights(workspace, "a", 10, 20, 30)).containsExactly(1f, 0f, 0f);
    assertThat(heights(workspace, copy, 10, 20, 30)).containsExactly(1f, 2f, 3f);
  }

  @Test
  void aCopyOfTheSceneFileNeverChangesTheOriginalsTerrain() {
    project.file("scenes/copy.scene.json", project.read(TestProject.SCENE));
    show("scenes/copy.scene.json");
    hill(workspace, "a", 10, 5);
    save();
    run("undo");
    save();
    assertThat(terrainFiles()).containsExactly(FILE);
    run("redo");
    save();
    restart();
    assertThat(heights(workspace, "a", 10)).containsExactly(1f);
    show("scenes/copy.scene.json");
    assertThat(heights(workspace, "a", 10)).containsExactly(5f);
  }

  @Test
  void theClipboardCarriesATerrainToAnotherProject() {
    workspace.active().select(nodes("a"));
    run("cut");
    workspace.close();
    project = new TestProject(project.root().resolveSibling("other"));
    open();
    run("paste");
    save();
    restart();
    assertThat(heights(workspace, "a", 10)).containsExactly(1f);
  }

  @Test
  void aDeletedNodesFileIsTrashedAndUndoBringsItBackUnderItsName() {
    workspace.active().select(nodes("a"));
    run("delete");
    save();
    assertThat(terrainFiles()).isEmpty();
    run("undo");
    save();
    assertThat(terrainFiles()).containsExactly(FILE);
  }

  @Test
  void aFileThatIsMovedStaysItsNodesAndIsListedAsUsed() {
    String moved = "land/hills.terrain.json";
    workspace.assetEdits().move(FILE, moved);
    settle();
    hill(workspace, "a", 20, 2);
    save();
    assertThat(terrainFiles()).containsExactly(moved);
    List<Message> uses = new ArrayList<>();
    workspace.usages().find(moved, uses::addAll);
    settle();
    assertThat(uses).hasSize(1);
  }

  @Test
  void theExportDialogListsWhatWillShipOnceAllIsSaved() {
    List<Manifest> previews = new ArrayList<>();
    Runnable preview =
        () -> {
          workspace.usages().previewExport(previews::add, () -> {});
          settle();
        };
    hill(workspace, "a", 20, 2);
    workspace.active().select(nodes("a"));
    run("duplicate");

    preview.run();
    save();
    preview.run();

    Manifest listed = Manifest.of(project.open(), Manifest.Unsaved.NONE, new Progress());
    assertThat(previews).containsExactly(listed, listed);
  }

  @Test
  void aClashNamesTheTerrainFileWhenOnlyThatHasChanged() {
    Heightfield saved = terrainIn(workspace, "a");
    hill(workspace, "a", 20, 2);
    project.file(FILE, new SideFile(saved.with(20, 20, 20, 20, (_, _) -> 3, saved::paint)).bytes());
    look();

    Document document = workspace.active().document();
    assertThat(document.clash().describe(document))
        .startsWith(FILE + ", which " + TestProject.SCENE + " uses, has changed");
  }

  @Test
  void strokesAreRecovered() throws IOException {
    hill(workspace, "a", 20, 2);
    workspace.recovery().flush();
    hill(workspace, "a", 64, 3);
    crashAndRecover();
    assertThat(heights(workspace, "a", 10, 20, 64)).containsExactly(1f, 2f, 3f);
  }

  @Test
  void gitAloneMergesBranchesThatSculptedDifferentChunks()
      throws IOException, InterruptedException {
    git("init -b main", "add -A", "commit -m Hill", "checkout -b team");
    hill(workspace, "a", 100, 2);
    save();
    git("commit -am Far", "checkout main");
    hill(workspace, "a", 20, 3);
    save();
    git("commit -am Near", "merge team");
    assertThat(heights(workspace, "a", 10, 20, 100)).containsExactly(1f, 3f, 2f);
  }

  @Test
  void branchesThatSculptedOneChunkConflictOnlyWhereBothDid()
      throws IOException, InterruptedException {
    git("init -b main", "add -A", "commit -m Hill", "checkout -b team");
    hill(workspace, "a", 30, 2);
    hill(workspace, "a", 40, 2);
    save();
    git("commit -am Team", "checkout main");
    hill(workspace, "a", 20, 3);
    hill(workspace, "a", 40, 3);
    save();
    git("commit -am Mine");
    assertThat(new TestGit(project.root()).run("merge", "team")).isNotZero();
    Git git = new Git(project.open());
    Merge merge = git.mergeOf(git.conflicted().getFirst().path());
    List<Conflict> conflicts = merge.resolve(Set.of()).conflicts();
    assertThat(conflicts)
        .extracting(Conflict::ours, Conflict::theirs)
        .containsExactly(
            tuple(
                "3 m high on 25 m² at x -26 to -22, z -26 to -22",
                "2 m high on 25 m² at x -26 to -22, z -26 to -22"));
    git.resolve(FILE, merge.resolve(Set.of(conflicts.getFirst().key())).file());
    look();
    assertThat(heights(workspace, "a", 10, 20, 30, 40)).containsExactly(1f, 3f, 2f, 2f);
  }

  @Test
  void theCommittedVersionHasTheCommittedTerrain() throws IOException, InterruptedException {
    git("init", "add -A", "commit -m Hill");
    Heightfield committed = terrainIn(workspace, "a");
    hill(workspace, "a", 20, 2);
    save();
    assertThat(
            new EmbeddedData(Components.builtIn())
                .in(new Git(project.open()).read("HEAD", TestProject.SCENE))
                .values())
        .containsExactly(committed);
  }

  @Test
  void aFileStaysWhileItsMoveCanBeUndone() {
    workspace.active().select(nodes("a"));
    run("delete");
    workspace.assetEdits().move(FILE, "hills.terrain.json");
    settle();
    save();
    run("undo");
    run("undo");
    save();
    assertThat(terrainFiles()).containsExactly(FILE);
  }
}
