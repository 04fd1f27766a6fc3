package dev.sceneloft.workspace.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.check.Problem;
import dev.sceneloft.workspace.merge.Conflict;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitConflictsTest extends InWorkspace {
  private static final String MINE = "[1, 0, 0]";
  private static final String TEAM = "[2, 0, 0]";

  private void git(String line) throws IOException, InterruptedException {
    new TestGit(project.root()).run(line.split(" ", -1));
  }

  private void place(String position) {
    project.scene("{'id': 'a', 'position': " + position + "}");
  }

  @BeforeEach
  void branchOff() throws IOException, InterruptedException {
    open("{'id': 'a'}");
    git("init -b main");
    git("add -A");
    git("commit -m Base");
    git("checkout -b team");
    place(TEAM);
    git("commit -am Team");
    git("format-patch -1 --output=../team.patch");
    git("checkout main");
    place(MINE);
  }

  private void checkSides(Project opened) {
    assertThat(new Git(opened).mergeOf(TestProject.SCENE).resolve(Set.of()).conflicts())
        .extracting(Conflict::describe)
        .containsExactly("a: position: ours " + MINE + ", theirs " + TEAM);
  }

  @ParameterizedTest
  @CsvSource({
    "stash;merge team;stash pop, STASH",
    "stash;merge team;stash pop;stash drop, CARRIED",
    "rebase --autostash team, STASH",
    "pull --rebase --autostash . team, STASH",
    "merge --autostash team, STASH",
    "checkout -m team, CARRIED",
    "commit -am Mine;rebase team, REBASE",
    "commit -am Mine;rebase --apply team, REBASE",
    "commit -am Mine;merge team, MERGE",
    "stash;stash apply;commit -am Mine;merge team, MERGE",
    "commit -am Mine;merge --squash team, MERGE",
    "commit -am Mine;cherry-pick team, PICK",
    "commit -am Mine;cherry-pick -n team, PICK",
    "commit -am Mine;am -3 ../team.patch, PATCH",
    "commit -am Mine;apply -3 ../team.patch, PATCH",
  })
  void mineIsTheUsersOwnWorkWhateverGitCallsIt(String steps, GitOperation operation)
      throws IOException, InterruptedException {
    for (String step : steps.split(";", -1)) {
      git(step);
    }
    checkSides(project.open());
    assertThat(new Git(project.open()).operationOn(TestProject.SCENE)).isEqualTo(operation);
  }

  @Test
  void aLinkedWorkTreeHasItsOwnOperation() throws IOException, InterruptedException {
    git("commit -am Mine");
    git("worktree add -b linked ../linked");
    git("merge team");
    git("-C ../linked rebase team");
    checkSides(project.open());
    checkSides(Project.open(project.root().resolveSibling("linked"), Components.builtIn()));
  }

  @Test
  void anUnmergedFileIsFlaggedThoughItIsValidAndUntilItIsAdded()
      throws IOException, InterruptedException {
    project.file(".git/info/attributes", "*.json merge=binary\n");
    git("commit -am Mine");
    look();
    ui.await(workspace.git()::isCurrent);
    git("merge team");
    ui.await(() -> !workspace.analysis().problems().isEmpty());
    Message flag = new Git.Unmerged(TestProject.SCENE, true).message();
    assertThat(problems()).extracting(Problem::message).containsExactly(flag);
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks()))
        .containsExactly(flag);
    git("add -A");
    ui.await(() -> workspace.analysis().problems().isEmpty());
    assertThat(workspace.git().conflicted()).isEmpty();
  }

  @Test
  void aSceneThatOneSideDeletedIsFlaggedToo() throws IOException, InterruptedException {
    git("rm -f " + TestProject.SCENE);
    git("commit -m Gone");
    git("merge team");
    assertThat(new Git(project.open()).conflicted())
        .containsExactly(new Git.Unmerged(TestProject.SCENE, false));
  }
}
