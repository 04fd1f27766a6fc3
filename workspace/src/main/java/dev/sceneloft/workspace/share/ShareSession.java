package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.link.RateLimit;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One editor's part in shared editing. Use it from the UI thread. */
public abstract sealed class ShareSession permits ShareHost, ShareGuest {
  static final String PROTOCOL = "sceneloft-edit 2";

  // The types of message.
  static final String WELCOME = "welcome";
  static final String EDIT = "edit";
  static final String ANSWER = "answer";
  static final String PRESENCE = "presence";
  static final String PEOPLE = "people";
  static final String FILES = "files";

  static final String SECRET = "secret";
  static final String PATH = "path";
  static final String STATE = "state";
  static final String LINEAGE = "lineage";

  private static final int MAX_NAMED = 500;

  final Supplier<Project> project;
  final Map<Integer, Map<String, Value>> theirFiles = new HashMap<>();
  @Nullable Map<String, Value> ownFiles;

  private Fields presence = Fields.EMPTY;

  ShareSession(Supplier<Project> project) {
    this.project = project;
  }

  /** Null until a guest has been let in. */
  public abstract @Nullable SharedScene scene();

  /** Everyone, the host first. */
  public abstract List<Person> people();

  /** This user's number. */
  public abstract int self();

  /** What the document descends from or, until a guest has entered, what the offered scene does. */
  public abstract Lineage lineage();

  /**
   * Takes in what has come. Returns why the session is over, or null while it goes on.
   *
   * @param failures hears of faults that are this editor's own
   */
  public abstract @Nullable String poll(Consumer<Throwable> failures);

  /** Ends it for this editor. */
  public abstract void close();

  abstract void tell(Packet packet);

  abstract void appear(Fields now);

  /** Lets the document catch up. Call it when no drag or long edit is under way. */
  public final void show() {
    Optional.ofNullable(scene()).ifPresent(SharedScene::show);
  }

  /** Whether the document shows all that is known here, and the host has answered every edit. */
  public final boolean isSettled() {
    return Optional.ofNullable(scene()).filter(SharedScene::isSettled).isPresent();
  }

  public final void setPresence(Fields now) {
    if (scene() != null && !now.equals(presence)) {
      presence = now;
      appear(now);
    }
  }

  /** Says what this project's assets hold. */
  public final void setFiles(Map<String, Value> digests) {
    if (scene() != null && !digests.equals(ownFiles)) {
      ownFiles = digests;
      tell(files(digests));
    }
  }

  /** For each asset that is not the same as someone else's, a line that says how. */
  public final List<String> differences() {
    Map<String, Value> own = ownFiles;
    return people().stream()
        .filter(person -> own != null && theirFiles.containsKey(person.number()))
        .flatMap(person ->
            differences(
                requireNonNull(own),
                requireNonNull(theirFiles.get(person.number())),
                person.name()))
        .limit(MAX_NAMED)
        .toList();
  }

  private static Stream<String> differences(
      Map<String, Value> own, Map<String, Value> theirs, String who) {
    return Stream.concat(own.keySet().stream(), theirs.keySet().stream())
        .filter(path -> !Objects.equals(own.get(path), theirs.get(path)))
        .distinct()
        .sorted()
        .map(path ->
            path
                + (!own.containsKey(path)
                    ? " is only in " + who + "'s copy"
                    : !theirs.containsKey(path)
                        ? " is not in " + who + "'s copy"
                        : " differs from " + who + "'s"));
  }

  static Packet files(Map<String, Value> digests) {
    Fields.Builder fields = new Fields.Builder();
    digests.forEach(fields::add);
    return Packet.of(FILES, Fields.of(FILES, fields.build()));
  }

  final void takeFiles(int person, Packet packet) {
    Map<String, Value> digests = new HashMap<>();
    packet.head().fields(FILES).forEach(digests::put);
    theirFiles.put(person, digests);
  }

  static Packet edit(SharedEdit edit) {
    Packet packet = Packet.of(EDIT, Fields.of(EDIT, Value.list(edit.encode())));
    checkSize(packet);
    return packet;
  }

  static void checkSize(Packet packet) {
    if (packet.size() > RateLimit.TRUSTED.frameBytes()) {
      throw new BadInput("it is more than the limit of 64 MiB that can be shared at once");
    }
  }
}
