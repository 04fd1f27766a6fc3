package dev.sceneloft.workspace.share;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.link.Link;
import dev.sceneloft.runtime.link.Listener;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.RandomEdits;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.merge.Conflict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest extends InSession {
  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void threeEditorsMakeThousandsOfEditsAtOnceAndEndWithTheSameBytes(long seed) {
    guest("Bo");
    guest("Cy");
    Random random = new Random(seed);
    List<RandomEdits> hands =
        editors.stream().map(editor -> new RandomEdits(editor.project, random.nextLong())).toList();
    for (int round = 0; round < 1000; round++) {
      int who = random.nextInt(editors.size());
      hands.get(who).make(editors.get(who).workspace.active().document(), 1 + random.nextInt(3));
      ui.runSome(random.nextInt(4));
    }
    settle();
    // Each has prefabs by now that the others lack.
    assertThat(host.bytes()).contains("prefabs/made");
    assertThat(editors).allMatch(editor -> editor.sharing().session() != null);
    assertThat(
            host.project
                .file("copy.scene.json", host.bytes())
                .saved(host.project.load("copy.scene.json")))
        .isEqualTo(host.bytes());
  }

  @Test
  void undoTakesBackOnlyYourOwnEdits() {
    Participant bo = guest("Bo");
    bo.set("a", Keys.NAME, ONE);
    bo.set("a", Keys.NOTE, ONE);
    bo.workspace
        .active()
        .edit("Add", TreeEdits.add(Preset.EMPTY, bo.workspace.active().tree().root(), Vec3.ZERO));
    String group = bo.workspace.active().tree().id(bo.workspace.active().selection().lead());
    settle();
    host.set("a", Keys.NOTE, TWO);
    host.set("b", Keys.NAME, TWO);
    host.workspace
        .active()
        .edit(
            "Move",
            TreeEdits.move(
                Selection.of(host.workspace.active().tree().slotOf("b")),
                host.workspace.active().tree().slotOf(group),
                NodeTable.NONE));
    settle();

    bo.workspace.history().travel(-3);
    settle();
    assertThat(host.workspace.active().tree().parent(host.workspace.active().tree().slotOf("b")))
        .isEqualTo(host.workspace.active().tree().slotOf(group));
    assertThat(List.of(host.value("a", Keys.NOTE), host.value("b", Keys.NAME))).containsOnly(TWO);
    assertThat(host.value("a", Keys.NAME)).isNotEqualTo(ONE);

    bo.workspace.history().travel(3);
    settle();
    assertThat(host.value("a", Keys.NAME)).isEqualTo(ONE);
    assertThat(host.workspace.active().tree().parent(host.workspace.active().tree().slotOf("b")))
        .isEqualTo(host.workspace.active().tree().slotOf(group));
  }

  @Test
  void theHostSavesAndCanMakeAGuestReadOnly() {
    Participant bo = guest("Bo");
    String onDisk = bo.project.read(TestProject.SCENE);
    bo.set("a", Keys.NOTE, ONE);
    settle();
    assertThat(host.workspace.active().document().isDirty()).isTrue();
    assertThatThrownBy(() ->
            bo.workspace
                .saver()
                .save(bo.workspace.active().document(), TestProject.SCENE, () -> {}))
        .hasMessageContaining("the host saves");
    host.workspace.saver().save(host.workspace.active().document(), TestProject.SCENE, () -> {});
    ui.await(() -> !host.workspace.active().document().isDirty());
    assertThat(host.project.read(TestProject.SCENE)).isEqualTo(bo.bytes());
    assertThat(bo.project.read(TestProject.SCENE)).isEqualTo(onDisk);

    ((ShareHost) host.sharing().session()).setReadOnly(1, true);
    // The guest has not heard yet, so only the host can stop this one.
    bo.set("a", Keys.NOTE, TWO);
    settle();
    bo.set("b", Keys.NOTE, TWO);
    assertThat(bo.workspace.notices().latest().text()).contains("read-only");
    assertThat(bo.bytes()).doesNotContain("two");
    assertThat(bo.workspace.launcher().canPlay()).isTrue();
  }

  @Test
  void ghostsShowCamerasAndSelectionsAndAssetsThatDifferAreNamed() {
    Participant bo = editor("Bo");
    bo.project
        .script("own", "")
        .prefab("gun", "{'id': 'gun'}")
        .file("project.json", bo.project.read("project.json"));
    bo.workspace.assets().refresh();
    bo.join(invitation);
    bo.workspace.active().select(Selection.of(bo.workspace.active().tree().slotOf("b")));
    bo.sharing().look(new Viewpoint(new Vec3(1, 2, 3), Vec3.ZERO, 1, 1, 1, 1));
    ui.await(() ->
        host.sharing().ghosts().getFirst().view() != null
            && host.sharing().session().differences().size() == 2
            && bo.sharing().session().differences().size() == 2);
    assertThat(host.sharing().ghosts())
        .containsExactly(
            new Person(
                1, "Bo", false, new Pose(new Vec3(1, 2, 3), Vec3.ZERO, Vec3.ONE), List.of("b")));
    assertThat(host.sharing().session().differences())
        .containsExactly(
            "prefabs/gun.prefab.json differs from Bo's", "scripts/own.lua is only in Bo's copy");
    bo.sharing().leave();
    ui.await(() -> host.sharing().ghosts().isEmpty());
  }

  @Test
  void aGuestWhoLosesTheLinkKeepsTheWorkAndMergesItOnReturn() {
    Participant bo = guest("Bo");
    host.set("b", Keys.NAME, ONE);
    settle();
    host.sharing().leave();
    bo.set("a", Keys.NAME, ONE);
    ui.await(() -> bo.sharing().session() == null);
    assertThat(bo.workspace.notices().latest().text()).contains("Your work is kept");
    bo.set("a", Keys.NOTE, ONE);
    host.set("a", Keys.NOTE, TWO);
    host.set("b", Keys.NAME, TWO);

    List<Conflict> asked = new ArrayList<>();
    bo.sharing()
        .join(
            host.sharing().host(Address.parse("0"), "Ada"),
            "Bo",
            (question, then) -> {
              asked.addAll(question.conflicts());
              then.accept(Set.of());
            });
    ui.await(() -> bo.sharing().document() != null);
    settle();
    assertThat(asked).singleElement().extracting(Conflict::subject).asString().contains("note");
    assertThat(
            List.of(
                host.value("a", Keys.NAME), host.value("a", Keys.NOTE), host.value("b", Keys.NAME)))
        .containsExactly(ONE, ONE, TWO);
  }

  @Test
  void itTakesTheSecretAndTheRightHost() {
    assertThat(invitation.address().host()).isEqualTo("127.0.0.1");
    assertThat(Invitation.parse("join <" + invitation.text().replaceAll("(.{40})", "$1\n") + ">"))
        .isEqualTo(invitation);
    Participant eve = editor("Eve");
    eve.join(new Invitation(invitation.address(), invitation.fingerprint(), "0".repeat(32)));
    assertThat(eve.workspace.notices().latest().text()).contains("not this session's");
    eve.join(new Invitation(invitation.address(), "0".repeat(64), invitation.secret()));
    assertThat(eve.workspace.notices().latest().text())
        .contains("not the one that the invitation names");
    assertThat(host.sharing().ghosts()).isEmpty();
  }

  @Test
  void nothingCanBeReadOnTheWay() throws IOException {
    ByteArrayOutputStream overheard = new ByteArrayOutputStream();
    try (ServerSocket relay = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Socket toHost = new Socket(InetAddress.getLoopbackAddress(), invitation.address().port())) {
      Participant bo = editor("Bo");
      bo.sharing()
          .join(
              new Invitation(
                  Address.parse("" + relay.getLocalPort()),
                  invitation.fingerprint(),
                  invitation.secret()),
              "Bo",
              (_, _) -> {});
      try (Socket toGuest = relay.accept()) {
        pass(toGuest, toHost, overheard);
        pass(toHost, toGuest, overheard);
        ui.await(() -> bo.sharing().document() != null);
      }
    }
    assertThat(overheard.toString(ISO_8859_1))
        .hasSizeGreaterThan(1000)
        .doesNotContain(invitation.secret(), "nodes", "hello");
  }

  private static void pass(Socket from, Socket to, OutputStream copy) {
    Thread.startVirtualThread(() -> {
      try {
        for (int each = from.getInputStream().read();
            each >= 0;
            each = from.getInputStream().read()) {
          copy.write(each);
          to.getOutputStream().write(each);
        }
      } catch (IOException _) {
        // The test has closed the sockets.
      }
    });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'op': 'run'}",
        "{'op': 'put', 'id': 'a'}",
        "{'op': 'move', 'id': 'a'}",
        "{'op': 'put', 'id': 'a', 'path': ['position'], 'value': 'x'}",
        "{'op': 'insert', 'id': 'x/y', 'parent': 'main'}",
        "{'op': 'put', 'path': ['nodes'], 'value': []}"
      })
  void aGuestWithAMalformedEditIsDroppedAndChangesNothing(String op) {
    Participant bo = guest("Bo");
    String before = host.bytes();
    Link eve =
        Link.connect(
            invitation.address(),
            invitation.fingerprint(),
            Listener.hello("sceneloft-edit 2", Fields.of("secret", Value.of(invitation.secret()))),
            () -> ui.execute(() -> {}));
    ui.await(() -> eve.poll() != null);
    eve.send(
        Packet.of(
            "edit",
            JsonReader.parseObject(
                ("{'edit': [{'op': 'remove', 'id': 'b'}, " + op + "]}").replace('\'', '"'))));
    ui.await(() -> host.workspace.notices().latest().text().contains("has left"));
    assertThat(host.workspace.notices().latest().text()).doesNotContain("internal error");
    assertThat(host.bytes()).isEqualTo(before);
    bo.set("b", Keys.NOTE, ONE);
    settle();
    assertThat(host.value("b", Keys.NOTE)).isEqualTo(ONE);
  }
}
