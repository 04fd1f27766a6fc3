package dev.sceneloft.workspace.disk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.DiskConflict;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.merge.Conflict;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OutsideChangesTest extends InWorkspace {
  private static final List<String> NOTE = List.of(Keys.NOTE);

  @Test
  void theWatcherReloadsACleanDocumentWithItsSelectionAndUndoBringsItBack() {
    open("{'id': 'a'}");
    workspace.active().select(nodes("a"));
    project.scene("{'id': 'new'}", "{'id': 'a', 'position': [4, 0, 0]}");
    ui.await(() -> xOfA() == 4);
    assertThat(workspace.active().selection()).isEqualTo(nodes("a"));
    assertThat(workspace.active().document().isDirty()).isFalse();
    run("undo");
    assertThat(xOfA()).isZero();
    assertThat(workspace.active().document().isDirty()).isTrue();
  }

  @Test
  void aSaveNeverGoesOverAChangeThatWasNotSeenAndTheTwoAreMerged() {
    open("{'id': 'a'}");
    moveA(1);
    project.scene("{'id': 'a', 'note': 'theirs'}");
    save();
    assertThat(project.read(TestProject.SCENE)).doesNotContain("position");
    assertThat(List.of(xOfA(), value("a", NOTE))).containsExactly(1.0, Value.of("theirs"));
    save();
    assertThat(project.read(TestProject.SCENE)).contains("[1, 0, 0]", "theirs");
  }

  @Test
  void conflictsWaitForTheUserAndAreSettledOneByOne() {
    open("{'id': 'a'}");
    moveA(1);
    set("a", NOTE, Value.of("mine"));
    String theirs =
        project
            .scene("{'id': 'a', 'note': 'theirs', 'position': [2, 0, 0]}")
            .read(TestProject.SCENE);
    look();
    save();
    assertThat(project.read(TestProject.SCENE)).isEqualTo(theirs);
    Document document = workspace.active().document();
    DiskConflict clash = document.clash();
    workspace
        .disk()
        .findConflicts(
            document,
            clash.merge(),
            (merge, conflicts) -> {
              assertThat(conflicts)
                  .extracting(Conflict::describe)
                  .containsExactly(
                      "a: position: ours [1, 0, 0], theirs [2, 0, 0]",
                      "a: note: ours \"mine\", theirs \"theirs\"");
              workspace
                  .disk()
                  .resolve(document, merge, Set.of(conflicts.getFirst().key()), clash.stamp());
            });
    settle();
    save();
    assertThat(project.read(TestProject.SCENE)).contains("[2, 0, 0]", "mine");
  }

  @Test
  void aBrokenOrDeletedFileLeavesTheDocumentWhole() throws IOException {
    open("{'id': 'a', 'note': 'kept'}");
    project.file(TestProject.SCENE, "<<<<<<< HEAD");
    look();
    assertThat(workspace.active().document().clash().describe(workspace.active().document()))
        .endsWith("conflict still unresolved?");
    workspace.disk().keepMine(workspace.active().document());
    save();
    Files.delete(project.root().resolve(TestProject.SCENE));
    look();
    assertThat(workspace.active().document().isDirty()).isTrue();
    save();
    assertThat(project.read(TestProject.SCENE)).contains("kept");
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void savesInQuickSuccessionAreNotTakenForOutsideChanges() {
    open("{'id': 'a'}");
    for (int x = 1; x <= 5; x++) {
      moveA(x);
      workspace.saver().save(workspace.active().document(), TestProject.SCENE, () -> {});
    }
    look();
    assertThat(project.read(TestProject.SCENE)).contains("[5, 0, 0]");
    assertThat(workspace.active().document().steps()).extracting(Step::label).containsOnly("Set");
    assertThat(workspace.console().messages()).isEmpty();
  }

  @Test
  void aScriptReloadsWhileCleanAsksWhenEditedAndKeepsItsLineEnds() {
    project.script("s", "a = 1\r\n");
    open();
    workspace.scripts().open("scripts/s.lua", _ -> {});
    settle();
    ScriptBuffer buffer = workspace.scripts().all().getFirst();
    project.script("s", "a = 22\r\n");
    look();
    assertThat(buffer.text()).isEqualTo("a = 22\n");
    buffer.setText("mine\n");
    project.script("s", "a = 333\r\n");
    workspace.saver().save(buffer, () -> {});
    settle();
    assertThat(project.read("scripts/s.lua")).isEqualTo("a = 333\r\n");
    workspace.disk().keepMine(buffer);
    workspace.saver().save(buffer, () -> {});
    settle();
    assertThat(project.read("scripts/s.lua")).isEqualTo("mine\r\n");
  }

  @Test
  void keepingMineKeepsTheFilesChangesThatDoNotConflict() {
    open("{'id': 'a'}");
    moveA(1);
    project.scene("{'id': 'a', 'note': 'theirs', 'position': [2, 0, 0]}");
    look();
    workspace.disk().keepMine(workspace.active().document());
    settle();
    save();
    assertThat(project.read(TestProject.SCENE)).contains("[1, 0, 0]", "theirs");
  }
}
