package dev.sceneloft.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.compare.Changes;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.merge.Merge;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitTest extends InProject {
  private static final String DOOR = "{'id': 'd', 'name': 'Door'}";

  private int git(String... arguments) throws IOException, InterruptedException {
    return new TestGit(project.root()).run(arguments);
  }

  private void commit(String... nodes) throws IOException, InterruptedException {
    project.scene(nodes);
    assertThat(git("add", "-A") + git("commit", "-m", "Edit")).isZero();
  }

  @BeforeEach
  void branchOff() throws IOException, InterruptedException {
    git("init", "-b", "ours");
    new Git(project.open())
        .installDriver(
            List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Dunused=it's 100%A",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    commit(DOOR);
    git("checkout", "-b", "theirs");
    commit("{'id': 'd', 'name': 'Door', 'position': [0, 3, 0]}", "{'id': 'y'}");
    git("checkout", "ours");
  }

  @Test
  void twoBranchesThatChangeOneLineMergeThroughTheDriver()
      throws IOException, InterruptedException {
    commit("{'id': 'd', 'name': 'Gate'}", "{'id': 'x'}");
    assertThat(git("merge", "--no-edit", "theirs")).isZero();
    Git git = new Git(project.open());
    assertThat(
            Changes.between(
                git.read("HEAD~2", TestProject.SCENE),
                git.read("HEAD", TestProject.SCENE),
                Components.builtIn()))
        .containsExactly(
            "x: added under Main",
            "y: added under Main",
            "Gate: name \"Door\" -> \"Gate\"",
            "Gate: position [0, 0, 0] -> [0, 3, 0]");
  }

  @Test
  void aConflictLeavesAValidFileWhichIsThenResolved() throws IOException, InterruptedException {
    commit("{'id': 'd', 'name': 'Door', 'position': [1, 0, 0]}");
    assertThat(git("merge", "--no-edit", "theirs")).isOne();
    assertThat(project.root().resolveSibling("git.log"))
        .content()
        .contains(
            "error: scenes/main.scene.json: conflict: Door: position: ours [1, 0, 0], theirs [0, 3, 0]");
    assertThat(project.saved(project.load())).contains("[1, 0, 0]", "\"y\"");
    Git git = new Git(project.open());
    Merge merge = git.mergeOf(git.conflicted().getFirst().path());
    git.resolve(
        TestProject.SCENE,
        merge.resolve(Set.of(merge.resolve(Set.of()).conflicts().getFirst().key())).file());
    assertThat(git("commit", "--no-edit")).isZero();
    assertThat(project.read(TestProject.SCENE)).contains("[0, 3, 0]", "\"y\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--merge", "--apply"})
  void duringARebaseOurSideIsStillTheUsersCommit(String backend)
      throws IOException, InterruptedException {
    commit("{'id': 'd', 'name': 'Door', 'position': [1, 0, 0]}");
    assertThat(git("rebase", backend, "theirs")).isOne();
    Git git = new Git(project.open());
    Merge.Result result = git.mergeOf(git.conflicted().getFirst().path()).resolve(Set.of());
    assertThat(result.conflicts().getFirst().describe())
        .endsWith("ours [1, 0, 0], theirs [0, 3, 0]");
    git.resolve(TestProject.SCENE, result.file());
    assertThat(project.read(TestProject.SCENE)).contains("[1, 0, 0]", "\"y\"");
  }
}
