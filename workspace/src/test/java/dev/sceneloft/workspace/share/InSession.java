package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.edit.RandomEdits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A host and its guests, for tests of shared editing. */
abstract class InSession extends InProject {
  static final Value ONE = Value.of("one");
  static final Value TWO = Value.of("two");

  final UiThread ui = new UiThread();
  final List<Participant> editors = new ArrayList<>();
  Participant host;
  Invitation invitation;

  @BeforeEach
  void share() {
    RandomEdits.prepare(project);
    host = editor("Ada");
    invitation = host.sharing().host(Address.parse("0"), "Ada");
  }

  @AfterEach
  void close() {
    editors.forEach(Participant::close);
  }

  Participant editor(String name) {
    editors.add(new Participant(project, name, ui));
    return editors.getLast();
  }

  Participant guest(String name) {
    Participant guest = editor(name);
    guest.join(invitation);
    return guest;
  }

  void settle() {
    ui.await(() ->
        editors.stream()
            .filter(editor -> editor.sharing().session() != null)
            .allMatch(editor ->
                editor.sharing().session().isSettled() && editor.bytes().equals(host.bytes())));
  }
}
