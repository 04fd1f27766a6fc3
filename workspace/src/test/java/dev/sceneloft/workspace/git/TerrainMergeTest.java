package dev.sceneloft.workspace.git;

import static dev.sceneloft.workspace.edit.Shapes.heights;
import static dev.sceneloft.workspace.edit.Shapes.hill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two branches, team and main, each do something to a terrain. */
class TerrainMergeTest extends InWorkspace {
  private static final String VALLEY =
      "{'id': 'a', 'name': 'Valley', 'components': {'Terrain': {}}}";

  private void git(String... lines) throws IOException, InterruptedException {
    for (String line : lines) {
      assertThat(new TestGit(project.root()).run(line.split(" ", -1))).as(line).isZero();
    }
    restart();
  }

  private void branch(Runnable team, Runnable main) throws IOException, InterruptedException {
    git("init -b main", "add -A", "commit -m Base", "checkout -b team");
    team.run();
    save();
    git("add -A", "commit -m Team", "checkout main");
    main.run();
    save();
    git("add -A", "commit -m Main");
  }

  /** Runs git, and settles every conflict for one side. */
  private List<Conflict> combine(String operation, boolean takeTheirs)
      throws IOException, InterruptedException {
    new TestGit(project.root()).run(operation, "team");
    Git git = new Git(project.open());
    List<Conflict> met = new ArrayList<>();
    for (Git.Unmerged file : git.conflicted()) {
      assertThat(file.isResolvable()).isTrue();
      Merge merge = git.mergeOf(file.path());
      List<Conflict> conflicts = merge.resolve(Set.of()).conflicts();
      met.addAll(conflicts);
      git.resolve(
          file.path(),
          merge
              .resolve(
                  conflicts.stream()
                      .filter(_ -> takeTheirs)
                      .map(Conflict::key)
                      .collect(Collectors.toSet()))
              .file());
    }
    assertThat(git.conflicted()).isEmpty();
    git("diff --exit-code");
    assertThat(problems()).isEmpty();
    return met;
  }

  private void saveAHill() {
    open(VALLEY);
    hill(workspace, "a", 10, 1);
    save();
  }

  private void runOnValley(String command) {
    workspace.active().select(nodes("a"));
    run(command);
  }

  private String addHill(int at) {
    run("add.Terrain");
    String id = workspace.active().tree().id(workspace.active().selection().lead());
    hill(workspace, id, at, 2);
    return id;
  }

  private List<String> terrainFiles() {
    return project.open().files(Heightfield.SUFFIX);
  }

  @Test
  void terrainsThatTwoBranchesAddStayApart() throws IOException, InterruptedException {
    open();
    save();
    List<String> added = new ArrayList<>();
    branch(() -> added.add(addHill(10)), () -> added.add(addHill(100)));

    assertThat(combine("merge", false)).isEmpty();
    assertThat(heights(workspace, added.getFirst(), 10, 100)).containsExactly(2f, 0f);
    assertThat(heights(workspace, added.getLast(), 10, 100)).containsExactly(0f, 2f);
  }

  @Test
  void unrelatedTerrainsThatWereGivenOneNameConflictAsWholes()
      throws IOException, InterruptedException {
    open();
    save();
    IntConsumer add =
        at -> {
          addHill(at);
          save();
          workspace.assetEdits().move(terrainFiles().getFirst(), "land.terrain.json");
          settle();
        };
    branch(() -> add.accept(10), () -> add.accept(100));

    assertThat(combine("merge", false)).hasSize(1);
  }

  @Test
  void firstStrokesOnAFlatTerrainAddUp() throws IOException, InterruptedException {
    open(VALLEY);
    save();
    branch(() -> hill(workspace, "a", 10, 1), () -> hill(workspace, "a", 20, 2));

    assertThat(combine("merge", false)).isEmpty();
    assertThat(heights(workspace, "a", 10, 20)).containsExactly(1f, 2f);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void branchesThatBothMigrateATerrainKeepBothStrokes(boolean tidies)
      throws IOException, InterruptedException {
    Folders.delete(project.root());
    Folders.copy(Path.of("src/test/resources/released-1/project"), project.root());
    start();
    branch(
        () -> {
          hill(workspace, "valley", 8, 0);
          workspace.active().edit("Rename", TreeEdits.rename(nodes("valley").lead(), "Dale"));
        },
        () -> {
          hill(workspace, "valley", 50, 3);
          save();
          if (tidies) {
            run("shape.tidy");
          }
        });

    assertThat(combine("merge", false)).isEmpty();
    assertThat(heights(workspace, "valley", 8, 50)).containsExactly(0f, 3f);
  }

  @Test
  void aStrokeArrivesInThePrefabThatItsTerrainBecame() throws IOException, InterruptedException {
    saveAHill();
    branch(() -> hill(workspace, "a", 20, 2), () -> runOnValley("saveAsPrefab"));

    assertThat(combine("merge", false)).isEmpty();
    assertThat(heights(workspace, "a", 10, 20)).containsExactly(1f, 2f);
    assertThat(terrainFiles()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"merge, true", "merge, false", "rebase, true", "rebase, false"})
  void aDeleteConflictsWithAStrokeAndTheTerrainCanStayWithItsNode(String operation, boolean iDelete)
      throws IOException, InterruptedException {
    saveAHill();
    Runnable sculpt = () -> hill(workspace, "a", 20, 2);
    Runnable delete = () -> runOnValley("delete");
    branch(iDelete ? sculpt : delete, iDelete ? delete : sculpt);

    assertThat(combine(operation, iDelete))
        .extracting(Conflict::describe)
        .containsExactly(
            iDelete
                ? "Valley: ours deleted, theirs changed Valley"
                : "Valley: ours changed Valley, theirs deleted");
    assertThat(heights(workspace, "a", 10, 20)).containsExactly(1f, 2f);
  }

  @Test
  void aDeleteThatWinsTakesTheFileAlong() throws IOException, InterruptedException {
    saveAHill();
    branch(() -> hill(workspace, "a", 20, 2), () -> runOnValley("delete"));

    assertThat(combine("merge", false)).hasSize(1);
    assertThat(terrainFiles()).isEmpty();
  }

  @Test
  void aNodeThatIsKeptAgainstADeleteGetsItsFileBack() throws IOException, InterruptedException {
    saveAHill();
    branch(() -> moveA(3), () -> runOnValley("delete"));

    assertThat(combine("merge", true)).hasSize(1);
    assertThat(heights(workspace, "a", 10)).containsExactly(1f);
  }

  @Test
  void undoWritesATrackedFileAgainByteForByte() throws IOException, InterruptedException {
    saveAHill();
    git("init", "add -A", "commit -m Hill");
    runOnValley("delete");
    save();
    assertThat(terrainFiles()).isEmpty();

    run("undo");
    save();
    git("diff --exit-code");
  }
}
