package dev.sceneloft.workspace.simulation;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What other programs do to a project while it is open: text editors, file managers and git. */
final class OutsideMoves {
  private final Path root;
  private final Dice dice;

  OutsideMoves(Path root, Dice dice) {
    this.root = root;
    this.dice = dice;
  }

  List<Move> all() {
    return List.of(
        new Move("edit a scene outside", 6, this::editScene),
        new Move(
            "edit a script outside",
            1,
            () -> Files.writeString(pick(".lua"), "-- outside\n", StandardOpenOption.APPEND)),
        new Move("delete a file outside", 1, () -> Files.delete(pick(""))),
        new Move("damage a file", 1, () -> Files.writeString(pick(".json"), "{")),
        new Move("git commit", 4, () -> git("add -A", "commit -m Work")),
        new Move("git stash", 2, () -> git("stash -u")),
        new Move("git stash pop", 2, () -> git("stash pop")),
        new Move("git checkout .", 2, () -> git("checkout .")),
        new Move("git clean", 1, () -> git("clean -fd")),
        new Move("git switch", 3, () -> git("add -A", "commit -m Work", "checkout " + branch())),
        new Move("git merge", 3, () -> git("add -A", "commit -m Work", "merge " + branch())));
  }

  /** A command may fail, as it would in a terminal. Any conflicts are settled at once. */
  void git(String... lines) throws IOException, InterruptedException {
    TestGit terminal = new TestGit(root);
    boolean failed = false;
    for (String line : lines) {
      failed = terminal.run(line.split(" ", -1)) != 0;
    }
    if (failed && !resolveConflicts()) {
      terminal.run("reset", "--hard");
    }
  }

  private boolean resolveConflicts() {
    try {
      Git git = new Git(Project.open(root, Components.builtIn()));
      for (Git.Unmerged file : git.conflicted()) {
        if (!file.isResolvable()) {
          return false;
        }
        dice.note("    resolve " + file.path());
        Merge merge = git.mergeOf(file.path());
        git.resolve(
            file.path(),
            merge
                .resolve(
                    merge.resolve(Set.of()).conflicts().stream()
                        .filter(_ -> dice.flip())
                        .map(Conflict::key)
                        .collect(Collectors.toSet()))
                .file());
      }
      return true;
    } catch (BadInput _) {
      // One side is a file that was damaged.
      return false;
    }
  }

  private String branch() {
    return dice.name(List.of("main", "team"));
  }

  private Path pick(String suffix) {
    return root.resolve(
        dice.name(
            Project.open(root, Components.builtIn()).files(suffix).stream()
                .filter(path -> !path.equals(ProjectSettings.FILE_NAME))
                .toList()));
  }

  private void editScene() {
    Project project = Project.open(root, Components.builtIn());
    String path = dice.name(project.files("").stream().filter(SceneFile::isNamedBy).toList());
    try {
      Document document =
          new Document(
              path,
              new Stored<>(
                  new Revision(new SceneLoader(project, _ -> {}).load(path), 0),
                  FileStamp.UNKNOWN));
      Tree tree = document.tree();
      int slot = dice.pick(tree.subtree(tree.root()).boxed().toList());
      dice.note("    node " + tree.id(slot));
      document.edit(
          "Outside",
          switch (dice.name(List.of("add", "delete", "note"))) {
            case "add" -> TreeEdits.add(Preset.EMPTY, slot, Vec3.ZERO);
            case "delete" -> TreeEdits.delete(Selection.of(slot));
            default ->
                ValueEdits.set(
                    Selection.of(slot), List.of(Keys.NOTE), Value.of("outside " + dice.below(100)));
          });
      project.save(Collapse.toFile(document.tree(), path));
    } catch (BadInput refused) {
      dice.note("    " + refused.getMessage());
    }
  }
}
