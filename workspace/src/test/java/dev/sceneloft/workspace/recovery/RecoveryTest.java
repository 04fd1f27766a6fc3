package dev.sceneloft.workspace.recovery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.edit.RandomEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.rewrite.PathMove;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RecoveryTest extends InWorkspace {
  /** An editor in a process of its own. It edits, says what it has, and waits to be killed. */
  static final class Victim extends InWorkspace {
    public static void main(String[] arguments) {
      new Victim().work(Path.of(arguments[0]));
    }

    private void work(Path folder) {
      project = new TestProject(folder);
      start();
      RandomEdits edits = new RandomEdits(project, 7);
      for (int round = 0; round < 8; round++) {
        edits.make(workspace.active().document(), 20);
        if (round == 3) {
          save();
        }
        workspace.recovery().flush();
      }
      set("main", List.of(Keys.NOTE), Value.of("é🙂\n"));
      workspace.scripts().open("scripts/s.lua", buffer -> buffer.setText("-- typed"));
      settle();
      project.file(".expected", project.saved(workspace.active().tree()));
      workspace.scenes().create();
      run("add.Cube");
      System.out.println("edited");
      ui.await(() -> false);
    }
  }

  private Journal.Survey survey() {
    List<Journal.Survey> found = new ArrayList<>();
    workspace.recovery().survey(found::add);
    settle();
    return found.getFirst();
  }

  private List<Path> journals() throws IOException {
    try (Stream<Path> files = Files.walk(project.root().resolve(".sceneloft/recovery"))) {
      return files.filter(file -> file.toString().endsWith(".jsonl")).toList();
    } catch (UncheckedIOException _) {
      // A temporary file went while it was being looked at.
      return List.of();
    }
  }

  private boolean hasKeptEverything() throws IOException {
    StringBuilder all = new StringBuilder();
    for (Path journal : journals()) {
      all.append(Files.readString(journal, ISO_8859_1));
    }
    // The untitled scene is last, and the files of one round are written before any of the next.
    return journals().size() == 3
        && all.indexOf("-- typed") >= 0
        && Pattern.compile("\"note\"].*\n(.*\n)*?.*\"mark\"").matcher(all).find();
  }

  @Test
  @Timeout(120)
  void afterAKillTheNextStartOffersEveryEditAndMergesWhatChangedOnDisk()
      throws IOException, InterruptedException {
    RandomEdits.prepare(project.script("s", ""));
    Process victim =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                project.root().toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(victim.inputReader().readLine()).isEqualTo("edited");
      start();
      assertThat(survey()).isEqualTo(new Journal.Survey(List.of(), true));
      workspace.close();
      while (!hasKeptEverything()) {
        assertThat(victim.waitFor(Duration.ofMillis(20))).isFalse();
      }
    } finally {
      // On Unix this is signal 9.
      victim.destroyForcibly().waitFor();
    }
    for (Path journal : journals()) {
      Files.writeString(journal, "{\"op\": \"remove\", \"id", StandardOpenOption.APPEND);
    }
    UnaryOperator<String> pull =
        text -> text.replace("\"format\": 1,", "\"format\": 1, \"zone\": \"pulled\",");
    project.file(TestProject.SCENE, pull.apply(project.read(TestProject.SCENE)));

    start();
    Journal.Survey found = survey();
    assertThat(found.isShared()).isFalse();
    workspace.recovery().restore(found.leftBehind());
    settle();
    assertThat(workspace.openFiles().all()).hasSize(3).allMatch(OpenFile::isDirty);
    assertThat(workspace.scripts().all().getFirst().text()).isEqualTo("-- typed");
    Tree expected =
        project
            .file(
                "expected.json", pull.apply(Files.readString(project.root().resolve(".expected"))))
            .load("expected.json");
    assertThat(project.saved(workspace.scenes().find(TestProject.SCENE).orElseThrow().tree()))
        .isEqualTo(project.saved(expected));

    workspace.close();
    start();
    assertThat(survey().leftBehind()).isEmpty();
  }

  @Test
  void theJournalIsGoneOnceTheWorkIsSavedOrUndone() throws IOException {
    open("{'id': 'a'}");
    for (Runnable clean : List.<Runnable>of(this::save, () -> run("undo"))) {
      moveA(xOfA() + 1);
      workspace.recovery().flush();
      assertThat(journals()).hasSize(1);
      clean.run();
      workspace.recovery().flush();
      assertThat(journals()).isEmpty();
    }
  }

  @Test
  void anUnexpectedExceptionIsShownAndLoggedAndTheDocumentSurvives() throws IOException {
    open("{'id': 'a'}");
    moveA(1);
    commands.add(
        Command.of(
            "faulty",
            "",
            "",
            () ->
                workspace
                    .active()
                    .edit(
                        "Faulty",
                        draft -> {
                          draft.remove(nodes("a").lead());
                          throw new IllegalStateException("a bug");
                        })));
    run("faulty");
    assertThat(workspace.notices().latest().text()).contains("a bug", LocalFolder.LOG);
    assertThat(project.root().resolve(LocalFolder.LOG)).content().contains("a bug", "\tat ");
    Files.delete(project.root().resolve(LocalFolder.LOG));
    save();
    assertThat(project.read(TestProject.SCENE)).contains("[1, 0, 0]");
  }

  @Test
  void theJournalTriesAgainAfterAWriteHasFailed() throws IOException {
    open("{'id': 'a'}");
    project.file(LocalFolder.JOURNALS, "in the folder's way");
    moveA(1);
    ui.await(() -> workspace.notices().latest().text().contains("not being kept"));
    Files.delete(project.root().resolve(LocalFolder.JOURNALS));
    crashAndRecover();
    assertThat(xOfA()).isEqualTo(1);
  }

  @Test
  void workIsSavedIntoAFolderThatWasRenamedWhileItWasOpen() throws IOException {
    open("{'id': 'a'}");
    moveA(1);
    workspace.recovery().flush();
    Path old = project.root();
    Path renamed = Files.move(old, old.resolveSibling("renamed"));
    moveA(2);
    save();
    assertThat(renamed.resolve(TestProject.SCENE)).content().contains("[2, 0, 0]");
    assertThat(old).doesNotExist();
  }

  @Test
  void workIsSavedWhereItWasIfTheFolderHasGone() throws IOException {
    open("{'id': 'a'}");
    Folders.delete(project.root());
    moveA(2);
    save();
    assertThat(project.read(TestProject.SCENE)).contains("[2, 0, 0]");
  }

  @Test
  void recoveredWorkFollowsAMoveThatTheJournalHadNotCaughtUpWith() throws IOException {
    project.script("s", "");
    open("{'id': 'a'}");
    workspace.active().edit("Add", ValueEdits.addPart(nodes("a"), Keys.SCRIPTS, "scripts/s.lua"));
    workspace.recovery().beforeMove(new PathMove(Components.builtIn(), "scripts", "code"));
    Files.move(project.root().resolve("scripts"), project.root().resolve("code"));
    Path left = project.root().resolveSibling("left");
    Folders.copy(project.root(), left);
    workspace.close();
    project = new TestProject(left);
    start();
    recover();
    assertThat(value("a", List.of(Keys.SCRIPTS, "code/s.lua"))).isNotNull();
  }
}
