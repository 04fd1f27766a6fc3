package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.disk.DiskSync;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.BackgroundValue;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.Signal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts and ends shared editing, and lets it act when the workspace is between two edits. */
public final class Sharing implements AutoCloseable {
  /** Fires when the session, its people or their assets have changed. */
  public final Signal changed = new Signal();

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Assets assets;
  private final DiskSync disk;
  private final Background background;
  private final Notices notices;
  private final Latest<Boolean> due;
  private final BackgroundValue<Assets.Listing, Map<String, Value>> digesting;
  private Map<String, Value> digests = Map.of();

  private final MergeBases bases;

  private @Nullable ShareSession session;
  private @Nullable Joining joining;
  private List<Object> shown = List.of();

  /** Asks which of a question's conflicts are to go the host's way. It need not answer. */
  @FunctionalInterface
  public interface Arbiter {
    void ask(Question question, Consumer<Set<String>> then);
  }

  public Sharing(
      ActiveScene active,
      CurrentProject currentProject,
      Scenes scenes,
      Assets assets,
      DiskSync disk,
      Background background,
      Notices notices,
      Executor ui) {
    this.active = active;
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.assets = assets;
    this.disk = disk;
    this.background = background;
    this.notices = notices;
    due = new Latest<>(ui, _ -> serve());
    bases = new MergeBases(currentProject, scenes, background);
    disk.beforeOutsideChange(bases::changedOutside);
    background.changed.listen(() -> {
      if (session instanceof ShareGuest guest && guest.offered() != null) {
        wake();
      }
    });
    FileDigests files = new FileDigests();
    digesting =
        new BackgroundValue<>(
            "digests",
            ui,
            Duration.ZERO,
            listing -> files.of(currentProject.get(), List.copyOf(listing.files().keySet())),
            found -> {
              digests = found;
              wake();
            });
  }

  public @Nullable ShareSession session() {
    return session;
  }

  /** The document that is being shared, or null. */
  public @Nullable Document document() {
    return Optional.ofNullable(session)
        .map(ShareSession::scene)
        .map(SharedScene::document)
        .orElse(null);
  }

  /** The invitation that this editor last joined by, or null. */
  public @Nullable Invitation lastInvitation() {
    return joining == null ? null : joining.invitation();
  }

  /** The others, if they are in the active document. */
  public List<Person> ghosts() {
    ShareSession now = session;
    return now == null || !active.document().equals(document())
        ? List.of()
        : now.people().stream().filter(person -> person.number() != now.self()).toList();
  }

  /** Shares the active document. */
  public Invitation host(Address address, String name) {
    Document document = active.document();
    if (document.path() == null) {
      throw new BadInput("save the scene first, so that guests know which file it is");
    }
    close(true);
    document.settle();
    ShareHost host =
        new ShareHost(
            document,
            bases.lineageOf(document),
            currentProject::get,
            address,
            name,
            this::wake,
            remark -> notices.report(Message.log(remark)));
    start(host);
    return host.invitation();
  }

  /** Joins a session. Work that this editor has on the same scene is merged into it. */
  public void join(Invitation invitation, String name, Arbiter arbiter) {
    join(new Joining(currentProject, scenes, this, notices, bases, invitation, name, arbiter));
  }

  /** Stops sharing, or leaves. The document stays open, as it is. */
  public void leave() {
    close(true);
  }

  /** Tells the others where this user's camera is. */
  public void look(Viewpoint camera) {
    if (session != null && active.document().equals(document())) {
      session.setPresence(Person.presence(camera, active.tree(), active.selection()));
    }
  }

  /** After any change in the workspace. */
  public void update() {
    bases.update(session);
    if (session != null) {
      digesting.request(assets.listing());
      wake();
    }
  }

  private void wake() {
    due.offer(true);
  }

  void join(Joining way) {
    close(true);
    joining = way;
    start(new ShareGuest(way.invitation(), currentProject::get, way.name(), this::wake));
  }

  private void start(ShareSession next) {
    session = next;
    update();
  }

  private void serve() {
    ShareSession now = session;
    Document document = document();
    if (now != null) {
      String why =
          document != null && !scenes.all().contains(document)
              ? "its tab was closed"
              : now.poll(notices::fail);
      // An edit that is under way was worked out from the tree as it is.
      if (!background.isLocked() && (document == null || !document.isDragging())) {
        try {
          advance(now, why);
          bases.update(session);
        } catch (BadInput refusal) {
          close(false);
          notices.refuse(refusal);
        }
      }
    }
    List<Object> state =
        session == null
            ? List.of()
            : List.of(session, session.people(), session.differences(), session.scene() != null);
    if (!state.equals(shown)) {
      shown = state;
      changed.fire();
    }
  }

  private void advance(ShareSession now, @Nullable String whyOver) {
    now.show();
    if (whyOver != null) {
      close(false);
      notices.report(
          Message.warning(
              now.scene() == null
                  ? "cannot join: " + whyOver
                  : "Shared editing has ended: "
                      + whyOver
                      + (now instanceof ShareGuest
                          ? ". Your work is kept, and joining again merges it"
                          : "")));
    } else if (now instanceof ShareGuest guest && guest.offered() != null) {
      // What is known of its documents may still be on its way to or from the disk.
      if (background.current() == null) {
        requireNonNull(joining).advance(guest, guest.offered());
        Optional.ofNullable(document()).ifPresent(this::checkAgain);
        wake();
      }
    } else if (digesting.isCurrent()) {
      now.setFiles(digests);
    }
  }

  /** Whether a change on disk can be taken in depends on whether the document is shared. */
  private void checkAgain(Document document) {
    if (document.clash() != null && scenes.all().contains(document)) {
      document.setClash(null);
      disk.check(document);
    }
  }

  private void close(boolean catchUp) {
    Document document = document();
    // A long edit that is under way would undo whatever the document caught up with.
    end(catchUp && !background.isLocked());
    Optional.ofNullable(document).ifPresent(this::checkAgain);
  }

  private void end(boolean catchUp) {
    ShareSession ended = session;
    if (ended == null) {
      return;
    }
    SharedScene scene = ended.scene();
    if (scene != null) {
      scene.document().settle();
    }
    if (catchUp) {
      ended.show();
    }
    ended.close();
    session = null;
    if (scene != null) {
      bases.ended(ended, scene);
    }
    wake();
  }

  @Override
  public void close() {
    end(false);
    bases.close();
    digesting.close();
  }
}
