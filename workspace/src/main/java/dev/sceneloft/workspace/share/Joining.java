package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LoadedScene;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A guest's way into a session: finds its copy of the host's scene, and merges the two. */
final class Joining {
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Sharing sharing;
  private final Notices notices;
  private final MergeBases bases;
  private final Invitation invitation;
  private final String name;
  private final Sharing.Arbiter arbiter;
  private @Nullable Decision decision;

  /** What the user made of their copy and the host's scene, as those were then. */
  private record Decision(SceneFile own, SceneFile theirs, SceneFile merged) {}

  Joining(
      CurrentProject currentProject,
      Scenes scenes,
      Sharing sharing,
      Notices notices,
      MergeBases bases,
      Invitation invitation,
      String name,
      Sharing.Arbiter arbiter) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.sharing = sharing;
    this.notices = notices;
    this.bases = bases;
    this.invitation = invitation;
    this.name = name;
    this.arbiter = arbiter;
  }

  Invitation invitation() {
    return invitation;
  }

  String name() {
    return name;
  }

  /**
   * Takes the next step with a scene that the host has offered. Call it while no file work is under
   * way. To ask the user it leaves, and joins again with the answer.
   */
  void advance(ShareGuest guest, SceneFile offered) {
    SceneFile theirs = currentProject.epoch().canonical(offered);
    String hostPath = offered.name();
    String stem = Ids.join(Ids.owner(hostPath), Project.stem(hostPath));
    List<String> tried = new ArrayList<>();
    // Another scene at that path stays as it is, and so does work that may not be brought in.
    for (String path = hostPath; !advanceAt(path, guest, theirs); ) {
      tried.add(path);
      path = Assets.unusedPath(tried, stem + "_shared", hostPath.substring(stem.length()));
    }
  }

  /** False if the scene cannot be shared under this path. */
  private boolean advanceAt(String path, ShareGuest guest, SceneFile theirs) {
    Document own = scenes.find(path).orElse(null);
    if (own == null) {
      return openAt(path, guest, theirs);
    }
    if (!own.tree().id(own.tree().root()).equals(theirs.rootId())) {
      return false;
    }
    own.settle();
    GuestCopy copy = bases.copyOf(own);
    Decision made = decision;
    JoinMerge merge =
        made != null && made.own().equals(copy.file())
            ? JoinMerge.of(new Merge(made.theirs(), made.merged(), theirs, currentProject.get()))
            : JoinMerge.of(copy, theirs, guest.lineage(), currentProject.get());
    if (merge.question().conflicts().isEmpty()) {
      SceneFile merged = currentProject.epoch().canonical(merge.resolve(Set.of()));
      boolean bringsWork =
          !merged.entries().equals(theirs.entries()) || !merged.header().equals(theirs.header());
      if (bringsWork && guest.isReadOnly()) {
        return false;
      }
      enter(guest, own, bringsWork ? merged : null);
    } else if (guest.isReadOnly()) {
      return false;
    } else {
      sharing.leave();
      arbiter.ask(
          merge.question(),
          takeTheirs -> {
            decision =
                new Decision(
                    copy.file(),
                    theirs,
                    currentProject.epoch().canonical(merge.resolve(takeTheirs)));
            sharing.join(this);
          });
    }
    return true;
  }

  /**
   * Gives the file a tab, because it may hold saved work; or the host's scene, if there is none.
   */
  private boolean openAt(String path, ShareGuest guest, SceneFile theirs) {
    Epoch epoch = currentProject.epoch();
    boolean exists = !FileStamp.of(epoch.project(), path).equals(FileStamp.MISSING);
    LoadedScene loaded;
    try {
      loaded =
          exists
              ? epoch.project().scenes().load(path)
              : new LoadedScene(theirs, FileStamp.MISSING, Map.of());
    } catch (BadInput unreadable) {
      notices.log(unreadable.report());
      return false;
    }
    if (!loaded.file().rootId().equals(theirs.rootId())) {
      return false;
    }
    Document document =
        new Document(
            path,
            new Stored<>(
                epoch.expand(loaded.file(), new MutableTree(0).snapshot()), loaded.stamp()));
    scenes.add(document);
    if (!exists) {
      enter(guest, document, null);
    }
    return true;
  }

  private void enter(ShareGuest guest, Document document, @Nullable SceneFile merged) {
    Epoch epoch = currentProject.epoch();
    String hostPath = requireNonNull(guest.offered()).name();
    decision = null;
    scenes.activate(document);
    if (document.revision().epoch() != epoch.number()) {
      document.refresh(epoch.catchUp(document.revision(), document.title()));
    }
    guest.enter(document, merged);
    notices.tell(
        "Joined the editing of "
            + hostPath
            + (merged != null ? ", with your changes merged in" : "")
            + (hostPath.equals(document.path())
                ? ""
                : " as " + document.title() + ", leaving your own file as it is"));
  }
}
