package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.link.Link;
import dev.sceneloft.runtime.link.Listener;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.link.RateLimit;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts everyone's edits in one order, and passes them on. */
public final class ShareHost extends ShareSession {
  private static final int MAX_GUESTS = 16;

  private final Listener listener;
  private final Invitation invitation;
  private final SharedScene scene;
  private final Lineage inherited;
  private final Revision savedAtStart;
  private final String session = Ids.random();
  private final Map<Integer, Link> links = new LinkedHashMap<>();
  private final Map<Integer, Person> people = new LinkedHashMap<>();

  /** So that joining again does not undo it. */
  private final Set<String> readOnlyNames = new HashSet<>();

  private final Consumer<String> remarks;
  private int lastGuest;

  /**
   * Starts to listen.
   *
   * @param inherited what the document descends from
   * @param onActivity runs, on another thread, when it should be polled
   * @param remarks hears who comes and goes
   */
  public ShareHost(
      Document document,
      Lineage inherited,
      Supplier<Project> project,
      Address address,
      String name,
      Runnable onActivity,
      Consumer<String> remarks) {
    super(project);
    this.remarks = remarks;
    this.inherited = inherited;
    savedAtStart = document.stored().content();
    SceneFile file = Collapse.toFile(document.tree(), document.title());
    Packet welcome = welcome(file, Fields.EMPTY);
    checkSize(welcome);
    Credentials credentials = Credentials.make();
    listener =
        new Listener(address, PROTOCOL, RateLimit.UNIDENTIFIED, credentials.identity(), onActivity);
    invitation =
        new Invitation(listener.address(), credentials.fingerprint(), credentials.secret());
    people.put(Person.HOST, new Person(Person.HOST, name, false, null, List.of()));
    // As guests will read it, so that all start from the very same values.
    scene =
        new SharedScene(
            document,
            true,
            SharedTree.of(
                SceneReader.parse(welcome.body(), file.name(), project.get().registry()),
                Fields.EMPTY),
            project,
            this::publish);
  }

  public Invitation invitation() {
    return invitation;
  }

  public void setReadOnly(int guest, boolean on) {
    Person person = people.computeIfPresent(guest, (_, old) -> old.withReadOnly(on));
    if (person != null) {
      var _ = on ? readOnlyNames.add(person.name()) : readOnlyNames.remove(person.name());
      tellPeople();
    }
  }

  @Override
  public SharedScene scene() {
    return scene;
  }

  @Override
  public List<Person> people() {
    return List.copyOf(people.values());
  }

  @Override
  public int self() {
    return Person.HOST;
  }

  @Override
  public Lineage lineage() {
    return inherited.at(session, scene.shownEdits());
  }

  @Override
  public @Nullable String poll(Consumer<Throwable> failures) {
    List<Person> before = people();
    listener.poll((link, hello) -> {
      try {
        greet(link, hello);
      } catch (RuntimeException failure) {
        link.fail(failure, failures);
      }
    });
    new LinkedHashMap<>(links)
        .forEach((guest, link) -> {
          try {
            for (Packet packet = link.poll(); packet != null; packet = link.poll()) {
              take(guest, link, packet);
            }
          } catch (RuntimeException failure) {
            link.fail(failure, failures);
          }
          String why = link.whyEnded();
          if (why != null) {
            links.remove(guest);
            theirFiles.remove(guest);
            remarks.accept(requireNonNull(people.remove(guest)).name() + " has left: " + why);
          }
        });
    if (!before.equals(people())) {
      tellPeople();
    }
    return null;
  }

  private void greet(Link link, Fields hello) {
    if (!invitation.admits(hello.text(SECRET))) {
      link.drop("the invitation is not this session's");
    } else if (links.size() >= MAX_GUESTS) {
      link.drop("the session is full");
    } else {
      Person guest =
          new Person(
              ++lastGuest, requireNonNullElse(hello.text(Keys.NAME), ""), false, null, List.of());
      link.admit(RateLimit.TRUSTED);
      links.put(lastGuest, link);
      people.put(lastGuest, guest.withReadOnly(readOnlyNames.contains(guest.name())));
      link.send(roll());
      SceneFile file = SharedOps.fileOf(scene.confirmed().tree(), scene.document().title());
      boolean hasSaved = !savedAtStart.equals(scene.document().stored().content());
      Lineage lineage =
          (hasSaved ? inherited.withFile(scene.savedDigest()) : inherited)
              .at(session, scene.confirmed().edits());
      link.send(
          welcome(
              file,
              Fields.of(WELCOME, Value.of(lastGuest))
                  .with(STATE, scene.confirmed().toFields())
                  .with(LINEAGE, lineage.toFields())));
      Optional.ofNullable(ownFiles).map(ShareSession::files).ifPresent(link::send);
      remarks.accept(guest.name() + " has joined");
    }
  }

  private Packet welcome(SceneFile file, Fields head) {
    return Packet.of(
        WELCOME,
        head.with(PATH, Value.of(file.name())),
        new SceneWriter(project.get().registry()).bytes(file));
  }

  private void take(int guest, Link link, Packet packet) {
    Person person = requireNonNull(people.get(guest));
    switch (packet.type()) {
      case EDIT -> {
        if (!person.readOnly()) {
          scene.confirm(SharedEdit.decode(packet.list(EDIT)));
          relay(link, packet);
        }
        link.send(Packet.of(ANSWER, Fields.of(ANSWER, Value.of(!person.readOnly()))));
      }

      case PRESENCE -> people.put(guest, person.with(packet.head()));
      case FILES -> takeFiles(guest, packet);
      default -> throw new MalformedMessage("not a guest's message");
    }
  }

  private void publish(Packet edit) {
    tell(edit);
    scene.answer(true);
  }

  private void relay(Link from, Packet packet) {
    links.values().stream()
        .filter(other -> !other.equals(from))
        .forEach(other -> other.send(packet));
  }

  private Packet roll() {
    return Packet.of(
        PEOPLE, Fields.of(PEOPLE, Value.list(people().stream().map(Person::toFields).toList())));
  }

  private void tellPeople() {
    tell(roll());
  }

  @Override
  void tell(Packet packet) {
    links.values().forEach(link -> link.send(packet));
  }

  @Override
  void appear(Fields now) {
    people.computeIfPresent(Person.HOST, (_, host) -> host.with(now));
    tellPeople();
  }

  @Override
  public void close() {
    links.values().forEach(link -> link.drop("the host has stopped sharing"));
    listener.close();
    scene.end();
  }
}
