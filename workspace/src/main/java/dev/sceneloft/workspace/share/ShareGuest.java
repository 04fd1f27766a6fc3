package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.link.Link;
import dev.sceneloft.runtime.link.Listener;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.rewrite.DiskFiles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends this user's edits to the host, and takes in everyone's in the host's order. */
public final class ShareGuest extends ShareSession {
  private final Link link;
  private List<Person> people = List.of();
  private @Nullable SceneFile offered;
  private @Nullable SharedScene scene;
  private Fields state = Fields.EMPTY;
  private Lineage lineage = Lineage.NONE;
  private boolean delivered;
  private int self;

  /** Starts to connect. {@code onActivity} runs, on another thread, when it should be polled. */
  public ShareGuest(
      Invitation invitation, Supplier<Project> project, String name, Runnable onActivity) {
    super(project);
    link =
        Link.connect(
            invitation.address(),
            invitation.fingerprint(),
            Listener.hello(
                PROTOCOL,
                Fields.of(SECRET, Value.of(invitation.secret())).with(Keys.NAME, Value.of(name))),
            onActivity);
  }

  /**
   * The host's scene, from when it has come until {@link #enter}; until then nothing more is read.
   */
  public @Nullable SceneFile offered() {
    return offered;
  }

  /**
   * Makes a document the shared one. It takes the host's content and then, as a step of this
   * user's, any merge of that with their own.
   */
  public void enter(Document document, @Nullable SceneFile merged) {
    int position = document.position();
    scene =
        new SharedScene(
            document, false, SharedTree.of(requireNonNull(offered), state), project, this::tell);
    scene.setReadOnly(isReadOnly());
    offered = null;
    if (merged != null) {
      try {
        document.replace(
            "Merge My Work",
            new Revision(
                new SceneLoader(project.get(), _ -> {}).expand(merged, document.tree()),
                document.revision().epoch()));
      } catch (RuntimeException failure) {
        // The document goes back to the work that could not be sent.
        scene.end();
        scene = null;
        while (document.position() > position) {
          document.undo();
        }
        throw failure;
      }
    }
    delivered = merged == null;
  }

  public boolean isReadOnly() {
    return people.stream().anyMatch(person -> person.number() == self && person.readOnly());
  }

  /** Whether the host has taken all the work that this guest came with. */
  public boolean hasDelivered() {
    return delivered;
  }

  /** Names what the guest's own file holds. */
  public String savedDigest() {
    return requireNonNull(scene).savedDigest();
  }

  @Override
  public Lineage lineage() {
    return scene == null ? lineage : lineage.at(lineage.session(), scene.shownEdits());
  }

  @Override
  public @Nullable SharedScene scene() {
    return scene;
  }

  @Override
  public List<Person> people() {
    return people;
  }

  @Override
  public int self() {
    return self;
  }

  @Override
  public @Nullable String poll(Consumer<Throwable> failures) {
    try {
      while (offered == null && link.peek() != null) {
        take(requireNonNull(link.poll()));
      }
    } catch (RuntimeException failure) {
      link.fail(failure, failures);
    }
    return link.whyEnded();
  }

  private void take(Packet packet) {
    switch (packet.type()) {
      case WELCOME -> {
        String path =
            DiskFiles.checkedPath(
                MalformedMessage.expect(packet.head().get(PATH), Value.Text.class, PATH).value());
        if (scene != null || !SceneFile.isNamedBy(path)) {
          throw new BadInput(path, 0, "not a scene to share");
        }
        self = (int) packet.head().number(WELCOME, 0);
        state = packet.head().fields(STATE);
        lineage = Lineage.of(packet.head().fields(LINEAGE));
        offered = SceneReader.parse(packet.body(), path, project.get().registry());
      }
      case EDIT -> entered().confirm(SharedEdit.decode(packet.list(EDIT)));
      case ANSWER -> {
        boolean accepted = packet.head().flag(ANSWER, false);
        entered().answer(accepted);
        delivered |= accepted;
      }
      case PEOPLE -> {
        people = packet.list(PEOPLE).stream().map(Person::of).toList();
        Optional.ofNullable(scene).ifPresent(shared -> shared.setReadOnly(isReadOnly()));
      }

      case FILES -> takeFiles(Person.HOST, packet);
      default -> throw new MalformedMessage("not a host's message");
    }
  }

  private SharedScene entered() {
    if (scene == null) {
      throw new MalformedMessage("an edit before the scene");
    }
    return scene;
  }

  @Override
  void tell(Packet packet) {
    link.send(packet);
  }

  @Override
  void appear(Fields now) {
    tell(Packet.of(PRESENCE, now));
  }

  @Override
  public void close() {
    link.drop("they chose to");
    Optional.ofNullable(scene).ifPresent(SharedScene::end);
  }
}
