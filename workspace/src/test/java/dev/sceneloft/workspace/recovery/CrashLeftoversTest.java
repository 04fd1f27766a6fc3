package dev.sceneloft.workspace.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.TempFiles;
import dev.sceneloft.runtime.asset.TempFolder;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.rewrite.DiskFiles;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CrashLeftoversTest extends InWorkspace {
  private static final String LEFT = ".0123456789abcdef.tmp";

  private Installation installation() {
    return new Installation(Path.of(".."), beside("data"));
  }

  private Path beside(String name) {
    return project.root().resolveSibling(name);
  }

  @BeforeEach
  void openScene() {
    open("{'id': 'a'}");
  }

  @Test
  void anErrorInAJobIsReportedAndLeavesTheEditorUsable() throws IOException {
    workspace
        .active()
        .restructure(
            "Break",
            _ -> {
              throw new StackOverflowError();
            });
    settle();
    assertThat(workspace.notices().latest().text()).contains("StackOverflowError");
    workspace
        .background()
        .runLocked(
            "Break",
            _ -> 1,
            _ -> {
              throw new AssertionError("later");
            });
    settle();
    assertThat(workspace.notices().latest().text()).contains("later");
    assertThat(workspace.active().isEditable()).isTrue();
    moveA(3);
    save();
    assertThat(project.read(TestProject.SCENE)).contains("[3, 0, 0]");
    Files.delete(project.root().resolve(LocalFolder.LOG));
  }

  @Test
  void theNextStartRemovesTemporaryFilesThatNobodyIsWriting() throws IOException {
    workspace.close();
    List<String> left = List.of("scenes/" + LEFT, ".sceneloft/" + LEFT + "/copy/a.png", LEFT);
    left.forEach(path -> project.file(path, "half"));
    project.file("scenes/.mine.tmp", "").file(".git/" + LEFT, "");
    try (TempFolder draft = TempFolder.in(project.root())) {
      AtomicFile.write(
          project.root().resolve("notes.txt"),
          "notes.txt",
          out -> {
            start();
            out.write('x');
          });
      assertThat(draft.resolve("")).exists();
    }
    assertThat(left).noneMatch(path -> Files.exists(project.root().resolve(path)));
    assertThat(project.read("notes.txt")).isEqualTo("x");
    assertThat(project.root().resolve("scenes/.mine.tmp")).exists();
    assertThat(project.root().resolve(".git/" + LEFT)).exists();
  }

  @Test
  void aRunningEditorUndoesWhatAKilledOneHadBegunAndSaysSo() throws IOException {
    project.json(
        ".sceneloft/change/plan.json",
        "{'label': 'Rename scenes', 'from': 'scenes', 'to': 'levels'}");
    Files.move(project.root().resolve("scenes"), project.root().resolve("levels"));
    look();
    assertThat(workspace.assets().files(".scene.json")).containsExactly(TestProject.SCENE);
    assertThat(workspace.console().messages())
        .extracting(Message::text)
        .containsExactly("\"Rename scenes\" was cut short, and has been undone");
  }

  @Test
  void aNewProjectThatWasCutShortIsFinishedByTheNextTry() throws IOException {
    Project first = installation().newProject(beside("game"));
    List<String> whole = first.files("");
    assertThatThrownBy(() -> installation().newProject(first.root()))
        .hasMessageContaining("not empty");
    Files.delete(first.locate("project.json"));
    Files.move(first.locate(TestProject.SCENE), first.locate("scenes/" + LEFT));
    assertThat(installation().newProject(first.root()).files("")).isEqualTo(whole);
    assertThat(first.locate("scenes/" + LEFT)).doesNotExist();

    Files.delete(first.locate("project.json"));
    Files.writeString(first.locate(TestProject.SCENE), "someone's work");
    assertThatThrownBy(() -> installation().newProject(first.root()))
        .hasMessageContaining("not empty");
  }

  @Test
  void aCopyOfASampleThatFailsLeavesNothingBehind() throws IOException {
    Path folder = Files.createDirectories(beside("game"));
    Files.writeString(folder.resolve("scripts"), "in the way");
    assertThatThrownBy(() -> installation().copySample("starter", folder))
        .isInstanceOf(BadInput.class);
    assertThat(folder.toFile().list()).containsExactly("scripts");
  }

  @Test
  void aFolderThatIsCopiedInAppearsWholeOrNotAtAll() throws IOException {
    Path source = Files.createDirectories(beside("art"));
    Files.writeString(source.resolve("a.txt"), "a");
    Files.writeString(source.resolve("b.txt"), "b");
    Files.createDirectories(project.root().resolve("art/b.txt/taken"));
    assertThatThrownBy(() -> DiskFiles.copyIn(project.open(), source, "art", new Progress()))
        .isInstanceOf(BadInput.class);
    assertThat(project.open().files(".txt")).isEmpty();
    assertThat(TempFiles.in(project.root().resolve(LocalFolder.NAME))).isEmpty();
  }
}
