package dev.sceneloft.workspace;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.git.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A project from someone else runs nothing, and writes nothing outside itself. */
class ForeignProjectTest extends InProject {
  @Test
  void itsLinksScriptsAndGitSettingsReachNothing() throws IOException, InterruptedException {
    Path outside = Files.createDirectories(project.root().resolveSibling("outside"));
    String touch = "touch '" + outside + "/ran'";
    project
        .script(
            "s",
            "pcall(function() os.execute([["
                + touch
                + "]]) end) pcall(function() save.set('a', 1) end) defaults = { a = 1 }")
        .scene("{'id': 'a', " + running("s") + "}");
    Files.createSymbolicLink(project.root().resolve(LocalFolder.NAME), outside);
    Files.createSymbolicLink(project.root().resolve("linked"), outside);
    TestGit git = new TestGit(project.root());
    git.run("init");
    git.run("add", TestProject.SCENE);
    git.run("commit", "-m", "first");
    // With its content gone, git would fetch the scene from a remote.
    git.run("rev-parse", "HEAD:" + TestProject.SCENE);
    String blob = Files.readString(project.root().resolveSibling("git.log")).strip();
    Files.delete(
        project.root().resolve(".git/objects/" + blob.substring(0, 2) + "/" + blob.substring(2)));
    for (String setting : List.of("core.fsmonitor", "remote.origin.uploadpack")) {
      git.run("config", setting, touch + "; false");
    }
    git.run("config", "remote.origin.url", ".");
    git.run("config", "remote.origin.promisor", "true");

    UiThread ui = new UiThread();
    try (Workspace workspace = new Workspace(project.open(), ui)) {
      workspace.assets().refresh();
      workspace.scenes().open(TestProject.SCENE);
      ui.await(() ->
          workspace.active().document().path() != null
              && workspace.assets().script("scripts/s.lua") != null);
      workspace
          .active()
          .edit("Rename", TreeEdits.rename(workspace.active().tree().slotOf("a"), "b"));
      workspace.recovery().flush();
      assertThat(LocalFolder.log(workspace.currentProject().get(), new IllegalStateException()))
          .isFalse();
    }
    assertThat(new Git(project.open()).conflicted()).isEmpty();
    assertThatThrownBy(() -> new Git(project.open()).read("HEAD", TestProject.SCENE))
        .isInstanceOf(BadInput.class);
    assertThat(outside).isEmptyDirectory();
  }
}
