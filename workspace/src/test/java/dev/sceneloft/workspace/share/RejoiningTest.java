package dev.sceneloft.workspace.share;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.merge.Conflict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RejoiningTest extends InSession {
  private Participant bo;

  @BeforeEach
  void join() {
    bo = guest("Bo");
  }

  private void stopSharing() {
    settle();
    host.sharing().leave();
    ui.await(() -> bo.sharing().session() == null);
    bo.idle();
  }

  private void shareAgain() {
    invitation = host.sharing().host(Address.parse("0"), "Ada");
  }

  private void leave() {
    settle();
    bo.sharing().leave();
  }

  private Participant restart(Participant editor) {
    editors.remove(editor);
    editor.close();
    editors.add(new Participant(editor.project, ui));
    return editors.getLast();
  }

  /** Starts an editor on the folder as a kill would leave it, and recovers its work. */
  private Participant crash(Participant editor) throws IOException {
    editor.idle();
    editor.workspace.recovery().flush();
    Path root = editor.project.root();
    TestProject left = new TestProject(root.resolveSibling(root.getFileName() + "-left"));
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        left.file(root.relativize(file).toString(), Files.readAllBytes(file));
      }
    }
    editors.remove(editor);
    editor.close();
    Participant next = new Participant(left, ui);
    editors.add(next);
    next.workspace
        .recovery()
        .survey(found -> next.workspace.recovery().restore(found.leftBehind()));
    next.idle();
    return next;
  }

  private static void checkOutWithoutB(Participant editor) {
    editor.project.scene("{'id': 'a'}");
    editor.workspace.disk().check(editor.workspace.active().document());
    editor.idle();
  }

  private Question rejoin(Function<Question, Set<String>> answer) {
    List<Question> asked = new ArrayList<>();
    bo.sharing()
        .join(
            invitation,
            "Bo",
            (question, then) -> {
              asked.add(question);
              then.accept(answer.apply(question));
            });
    ui.await(() -> bo.sharing().document() != null || bo.sharing().session() == null);
    settle();
    assertThat(asked).hasSize(1);
    return asked.getFirst();
  }

  private void rejoinUnasked() {
    bo.join(invitation);
    assertThat(bo.sharing().document()).isNotNull();
    settle();
  }

  private static Set<String> allTheirs(Question question) {
    return question.conflicts().stream().map(Conflict::key).collect(Collectors.toSet());
  }

  @Test
  void workThatTheHostDroppedIsOfferedBack() {
    String crate = bo.add("main");
    bo.set("a", Keys.NOTE, ONE);
    stopSharing();
    host = restart(host);
    host.set("b", Keys.NOTE, TWO);
    shareAgain();

    assertThat(rejoin(Question::suggested).conflicts()).hasSize(2);
    assertThat(host.has(crate)).isTrue();
    assertThat(List.of(host.value("a", Keys.NOTE), host.value("b", Keys.NOTE)))
        .containsExactly(ONE, TWO);
  }

  @Test
  void whatAJoinReplacedComesBackWithUndoAfterLeaving() {
    String crate = bo.add("main");
    stopSharing();
    String before = bo.bytes();
    host = restart(host);
    shareAgain();
    rejoin(RejoiningTest::allTheirs);
    assertThat(bo.has(crate)).isFalse();

    leave();
    bo.workspace.history().undo();
    assertThat(bo.bytes()).isEqualTo(before);
  }

  @Test
  void aHostThatUndidTheSessionDoesNotUndoItForTheGuest() {
    String crate = bo.add("main");
    stopSharing();
    host.save();
    host.workspace.history().undo();
    assertThat(host.has(crate)).isFalse();
    assertThat(host.workspace.active().document().isDirty()).isTrue();
    shareAgain();
    rejoin(Question::suggested);
    assertThat(host.has(crate)).isTrue();
  }

  @Test
  void aHostThatSavedAndRestartedIsMergedWithUnasked() {
    String crate = bo.add("main");
    stopSharing();
    host.save();
    host = restart(host);
    host.delete(crate);
    bo.set("a", Keys.NOTE, ONE);
    shareAgain();
    rejoinUnasked();
    assertThat(bo.has(crate)).isFalse();
    assertThat(host.value("a", Keys.NOTE)).isEqualTo(ONE);
  }

  @Test
  void aGuestsCheckoutDuringSharingWaitsUntilItEnds() {
    String before = host.bytes();
    checkOutWithoutB(bo);
    bo.set("a", Keys.NOTE, ONE);
    bo.workspace.history().undo();
    settle();
    assertThat(host.bytes()).isEqualTo(before);

    leave();
    bo.idle();
    assertThat(bo.has("b")).isFalse();
  }

  @Test
  void aHostsCheckoutDuringSharingIsTakenOnlyByChoice() {
    String crate = bo.add("main");
    settle();
    host.save();
    checkOutWithoutB(host);
    assertThat(host.has(crate)).isTrue();
    host.workspace.disk().takeTheirs(host.workspace.active().document());
    host.idle();
    settle();
    assertThat(bo.has("b")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCheckoutBetweenJoinsDoesNotRevertTheHost(boolean saved) {
    String crate = host.add("main");
    leave();
    if (saved) {
      bo.save();
    }
    checkOutWithoutB(bo);
    host.set(crate, Keys.NOTE, TWO);
    String before = host.bytes();
    rejoin(Question::suggested);
    assertThat(host.bytes()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRecoveredGuestBringsItsOwnWorkAndNothingThatTheHostDeleted(boolean hadLeft)
      throws IOException {
    String crate = host.add("main");
    settle();
    if (hadLeft) {
      leave();
      bo.set("a", Keys.NOTE, ONE);
    }
    bo = crash(bo);
    assertThat(bo.has(crate)).isTrue();
    bo.set("b", Keys.NOTE, ONE);
    host.delete(crate);
    rejoinUnasked();
    assertThat(host.has(crate)).isFalse();
    assertThat(host.value("b", Keys.NOTE)).isEqualTo(ONE);
    assertThat(host.value("a", Keys.NOTE)).isEqualTo(hadLeft ? ONE : null);
  }

  @Test
  void undoingACheckoutDoesNotMakeTheOldSessionTheGuestsWork() {
    host.set("a", Keys.NOTE, ONE);
    leave();
    bo.save();
    bo.project.file(TestProject.SCENE, project.open().readBytes(TestProject.SCENE));
    bo.workspace.disk().check(bo.workspace.active().document());
    bo.idle();
    bo.workspace.history().undo();
    assertThat(bo.value("a", Keys.NOTE)).isEqualTo(ONE);
    host.workspace.history().undo();
    rejoinUnasked();
    assertThat(host.value("a", Keys.NOTE)).isNull();
  }

  @Test
  void anotherPrefabAndItsOverridesAreOneChoice() {
    leave();
    bo = editor("Cy");
    host.project.scene("{'id': 'g', 'prefab': 'prefabs/gun.prefab.json'}");
    host.workspace.disk().takeTheirs(host.workspace.active().document());
    host.idle();
    host.set("g/tip", Keys.NOTE, ONE);
    bo.project.nodes("prefabs/cup.prefab.json", "{'id': 'cup'}");
    bo.project.scene("{'id': 'g', 'prefab': 'prefabs/cup.prefab.json'}");
    bo.workspace.disk().check(bo.workspace.active().document());
    bo.idle();
    assertThat(rejoin(Question::suggested).conflicts()).hasSize(1);
    assertThat(host.value("g/tip", Keys.NOTE)).isEqualTo(ONE);
  }

  @Test
  void aGuestThatCrashedInADragIsAskedAboutIt() throws IOException {
    bo.workspace.active().begin("Drag").update(bo.setting("a", List.of(Keys.NOTE), ONE));
    bo.workspace.recovery().flush();
    bo = crash(bo);
    host.set("a", Keys.NOTE, TWO);
    rejoin(_ -> Set.of());
    assertThat(host.value("a", Keys.NOTE)).isEqualTo(ONE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void offlineEditsThatWereSavedBeforeARestartAreMerged(boolean tabIsOpen) {
    String crate = host.add("main");
    leave();
    bo.set("a", Keys.NOTE, ONE);
    bo.save();
    bo = restart(bo);
    if (!tabIsOpen) {
      bo.workspace.openFiles().close(bo.workspace.active().document());
    }
    host.delete(crate);
    rejoinUnasked();
    assertThat(host.value("a", Keys.NOTE)).isEqualTo(ONE);
    assertThat(host.has(crate)).isFalse();
  }

  @Test
  void aGuestThatClosedWithoutSavingTakesTheHostsScene() {
    bo.add("main");
    leave();
    bo = restart(bo);
    host.delete("b");
    host.save();
    String before = host.bytes();
    rejoinUnasked();
    assertThat(host.bytes()).isEqualTo(before);
  }

  @Test
  void savedWorkFromBeforeAFirstJoinIsAskedAbout() {
    bo = editor("Cy");
    String crate = bo.add("main");
    bo.save();
    rejoin(Question::suggested);
    assertThat(host.has(crate)).isTrue();
  }

  @Test
  void anotherHostsSceneDoesNotEraseTheLastSession() {
    String crate = bo.add("main");
    stopSharing();
    host = editor("Cy");
    shareAgain();
    rejoin(Question::suggested);
    assertThat(host.has(crate)).isTrue();
  }

  @Test
  void aGuestThatLeftEarlyAndHostsDoesNotEraseWhatCameLater() {
    leave();
    String crate = host.add("main");
    host.sharing().leave();
    Participant ada = host;
    host = bo;
    bo = ada;
    shareAgain();
    rejoin(Question::suggested);
    assertThat(host.has(crate)).isTrue();
  }

  @Test
  void whatTheHostDoesWhileTheGuestDecidesIsKept() {
    leave();
    checkOutWithoutB(bo);
    rejoin(_ -> {
      host.set("main", Keys.NOTE, TWO);
      return Set.of();
    });
    assertThat(host.has("b")).isFalse();
    assertThat(host.value("main", Keys.NOTE)).isEqualTo(TWO);
  }

  @Test
  void aDamagedBaseOnlyMakesTheJoinAsk() throws IOException {
    leave();
    String crate = bo.add("main");
    bo.save();
    bo = restart(bo);
    try (Stream<Path> files = Files.list(bo.project.root().resolve(".sceneloft/sharing"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".base.json")).toList()) {
        Files.writeString(file, bo.bytes());
      }
    }
    rejoin(Question::suggested);
    assertThat(host.has(crate)).isTrue();
  }

  @Test
  void anotherSceneAtTheSamePathIsLeftAlone() {
    leave();
    bo.project.nodes(TestProject.SCENE, "{'id': 'other'}", "{'id': 'own'}");
    bo = restart(bo);
    Document own = bo.workspace.active().document();
    rejoinUnasked();
    assertThat(host.has("own")).isFalse();
    assertThat(bo.workspace.scenes().all()).contains(own);
    assertThat(bo.sharing().document().path()).isEqualTo("scenes/main_shared.scene.json");
  }

  @Test
  void aReadOnlyGuestKeepsItsWorkInItsOwnTab() {
    ((ShareHost) host.sharing().session()).setReadOnly(1, true);
    leave();
    String crate = bo.add("main");
    Document own = bo.workspace.active().document();
    rejoinUnasked();
    assertThat(host.has(crate)).isFalse();
    assertThat(own.tree().slotOf(crate)).isNotNegative();
  }
}
