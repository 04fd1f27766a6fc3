package dev.sceneloft.workspace.disk;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LoadedScene;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.DiskConflict;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.open.Scripts;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.task.Background;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Keeps what is open in step with the disk. An outside change is taken in, merged, or left as a
 * {@link DiskConflict} for the user to settle; it is never written over unseen.
 */
public final class DiskSync {
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final Assets assets;
  private final Background background;
  private final Notices notices;
  private final Set<Document> catchingUp = new HashSet<>();
  private final List<Consumer<Document>> outsideListeners = new ArrayList<>();

  /** For the files thread alone: what it last wrote, which the UI thread may not have heard yet. */
  private final Map<OpenFile<?>, FileStamp> written = new WeakHashMap<>();

  public DiskSync(
      CurrentProject currentProject,
      OpenFiles openFiles,
      Assets assets,
      Background background,
      Notices notices) {
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    this.assets = assets;
    this.background = background;
    this.notices = notices;
  }

  /** The listener hears of a document that is about to take in its file's changes. */
  public void beforeOutsideChange(Consumer<Document> listener) {
    outsideListeners.add(listener);
  }

  /** Rebuilds the documents that have not seen the newest prefabs and paths. */
  public void catchUp() {
    for (Document document : openFiles.scenes().all()) {
      Revision old = document.revision();
      if (old.epoch() != currentProject.epoch().number()
          && !document.isDragging()
          && catchingUp.add(document)) {
        String name = document.title();
        background.run(
            "Updating " + name,
            () -> refreshed(old, name),
            fresh -> {
              if (old.equals(document.revision()) && !document.isDragging()) {
                document.refresh(fresh);
              }
              catchUp();
            },
            () -> catchingUp.remove(document));
      }
    }
  }

  private Revision refreshed(Revision old, String name) {
    Epoch epoch = currentProject.epoch();
    try {
      return epoch.catchUp(old, name);
    } catch (BadInput tooLarge) {
      notices.log(tooLarge.report());
      return new Revision(old.tree(), epoch.number());
    }
  }

  /** Writes a file, unless something else has since it was read; that change is then looked at. */
  void write(
      OpenFile<?> file, String path, Function<Epoch, FileStamp> writer, Consumer<FileStamp> then) {
    FileStamp known = path.equals(file.path()) ? file.stored().stamp() : null;
    background.run(
        "Saving " + path,
        () -> {
          Epoch epoch = currentProject.epoch();
          Project project = epoch.project();
          if (project.restoreFolder()) {
            notices.log(
                Message.warning(
                    "the project's folder had gone, so it was made again at "
                        + project.root()
                        + "; it holds only what is saved from now on"));
          }
          if (known != null
              && Stream.of(known, written.getOrDefault(file, known))
                  .noneMatch(seen -> seen.isSafeToReplace(project, path))) {
            return Optional.<FileStamp>empty();
          }
          FileStamp stamp = writer.apply(epoch);
          written.put(file, stamp);
          return Optional.of(stamp);
        },
        stamp -> {
          if (stamp.isEmpty()) {
            check(file);
            throw new BadInput(path, 0, "not saved, because it has changed on disk");
          }
          notices.tell("Saved " + path);
          assets.refresh();
          then.accept(stamp.get());
        });
  }

  /**
   * Settles a clash for what is open here. A file that can be merged loses only its side of the
   * conflicts; the next save replaces any other.
   */
  public <T> void keepMine(OpenFile<T> file) {
    DiskConflict clash = file.clash();
    if (clash != null && clash.merge() != null && file instanceof Document document) {
      findConflicts(
          document, clash.merge(), (merge, _) -> resolve(document, merge, Set.of(), clash.stamp()));
    } else if (clash != null && file instanceof Document document) {
      document.markSaved(-1, new Stored<>(document.stored().content(), clash.stamp()));
      if (clash.isReadable()) {
        // Against the old content, recovering this work would merge in what was turned down.
        read(
            document,
            stored -> {
              if (stored.stamp().equals(clash.stamp())) {
                document.markSaved(-1, stored);
              }
            });
      }
    } else if (clash != null) {
      file.setStored(new Stored<>(file.stored().content(), clash.stamp()));
    }
  }

  /** Settles a clash for the file on disk. Undo brings back what was here. */
  public void takeTheirs(OpenFile<?> file) {
    String path = file.title();
    switch (file) {
      case ScriptBuffer buffer ->
          background.run(
              "Reading " + path,
              () -> Scripts.read(currentProject.get(), path),
              stored -> reload(buffer, stored));
      case Document document -> read(document, stored -> reload(document, stored));
    }
  }

  private void read(Document document, Consumer<Stored<Revision>> then) {
    String path = document.title();
    Tree earlier = document.tree();
    background.runLocked(
        "Reading " + path,
        _ -> {
          Epoch epoch = currentProject.epoch();
          LoadedScene loaded = epoch.project().scenes().load(path);
          return new Stored<>(epoch.expand(loaded.file(), earlier), loaded.stamp());
        },
        then);
  }

  /** Merges again with the document as it is now, and hands over that merge with its conflicts. */
  public void findConflicts(
      Document document, Merge found, BiConsumer<Merge, List<Conflict>> then) {
    document.settle();
    Revision ours = document.revision();
    background.runLocked(
        "Merging " + document.title(),
        _ -> {
          Epoch epoch = currentProject.epoch();
          Merge merge =
              found.with(found.base(), epoch.canonical(epoch.fileOf(ours, found.ours().name())));
          return Map.entry(merge, merge.resolve(Set.of()).conflicts());
        },
        result -> then.accept(result.getKey(), result.getValue()));
  }

  /**
   * Settles a clash: the conflicts with these keys for the file with this stamp, the rest for us.
   */
  public void resolve(Document document, Merge merge, Set<String> takeTheirs, FileStamp stamp) {
    Revision ours = document.revision();
    background.runLocked(
        "Merging " + document.title(),
        _ -> merged(document, ours, merge.resolve(takeTheirs).file(), merge.theirs(), stamp),
        takeIn -> {
          takeIn.run();
          check(document);
        });
  }

  /** Compares an open file with the disk, and takes in what has changed there. */
  public void check(OpenFile<?> file) {
    String path = file.path();
    if (path == null) {
      return;
    }
    Stored<?> known = file.stored();
    DiskConflict clash = file.clash();
    Object before = contentOf(file);
    Supplier<Runnable> look =
        switch (file) {
          case Document document -> examiner(document);
          case ScriptBuffer buffer ->
              () -> examine(buffer, Scripts.read(currentProject.get(), path));
        };
    background.run(
        "Reading " + path,
        () -> {
          FileStamp seen = clash == null ? known.stamp() : clash.stamp();
          FileStamp now = seen.again(currentProject.get(), path);
          FileStamp own = written.get(file);
          if (now.equals(seen)
              || (own != null
                  && own.isCurrent(currentProject.get(), path)
                  && clash == null
                  && known.isOnDisk())) {
            return Optional.<Runnable>empty();
          }
          try {
            return Optional.<Runnable>of(
                now.equals(FileStamp.MISSING) ? () -> restamp(file, now) : look.get());
          } catch (BadInput broken) {
            return Optional.<Runnable>of(
                () -> file.setClash(DiskConflict.unreadable(now, broken.report().text())));
          }
        },
        outcome ->
            outcome.ifPresent(takeIn -> {
              if (known.equals(file.stored())
                  && path.equals(file.path())
                  && before.equals(contentOf(file))) {
                takeIn.run();
              } else if (openFiles.all().contains(file)) {
                check(file);
              }
            }));
  }

  private static Object contentOf(OpenFile<?> file) {
    return switch (file) {
      case Document document -> document.tree();
      case ScriptBuffer buffer -> buffer.text();
    };
  }

  private Runnable examine(ScriptBuffer buffer, Stored<String> found) {
    return () -> {
      if (!buffer.isEdited() || ScriptBuffer.plain(found.content()).equals(buffer.text())) {
        reload(buffer, found);
      } else if (found.content().equals(buffer.stored().content())) {
        buffer.setStored(found);
      } else {
        buffer.setClash(
            new DiskConflict(found.stamp(), "differs from your unsaved text", true, null));
      }
    };
  }

  /** Works out, on the files thread, what a document's changed file calls for. */
  private Supplier<Runnable> examiner(Document document) {
    String path = document.title();
    Revision base = document.stored().content();
    Revision ours = new Revision(document.tree(), document.revision().epoch());
    boolean edited = document.isEdited();
    boolean shared = document.isShared();
    FileStamp known = document.stored().stamp();
    return () -> {
      Epoch epoch = currentProject.epoch();
      LoadedScene loaded = epoch.project().scenes().load(path);
      FileStamp stamp = loaded.stamp();
      SceneFile old = epoch.canonical(epoch.fileOf(base, path));
      SceneFile read =
          withLostData(new EmbeddedData(epoch.project().registry()), loaded, old, known);
      boolean isWhole = read.equals(loaded.file());
      Optional<Message> damage = damageIn(loaded);
      if (!isWhole && damage.isPresent()) {
        return () -> document.setClash(DiskConflict.unreadable(stamp, damage.get().describe()));
      }
      SceneFile theirs = epoch.canonical(read);
      if (theirs.equals(old)) {
        // The base takes on the new paths too, or the journal would keep the old ones.
        Revision same = epoch.catchUp(base, path);
        return () -> document.setStored(new Stored<>(same, stamp, isWhole));
      }
      if (shared) {
        return () -> holdBack(document, stamp);
      }
      if (!edited) {
        Stored<Revision> stored = new Stored<>(epoch.expand(read, ours.tree()), stamp, isWhole);
        return () -> reload(document, stored);
      }
      Merge merge =
          new Merge(old, epoch.canonical(epoch.fileOf(ours, path)), theirs, epoch.project());
      Merge.Result result = merge.resolve(Set.of());
      int count = result.conflicts().size();
      return count == 0
          ? merged(document, ours, result.file(), theirs, stamp)
          : () ->
              document.setClash(
                  new DiskConflict(
                      stamp,
                      "conflicts with your edits in "
                          + (count == 1 ? "one place" : count + " places"),
                      true,
                      merge));
    };
  }

  /**
   * What a geometry file held stays in the document when that file goes, as a deleted scene's
   * content does.
   */
  private static SceneFile withLostData(
      EmbeddedData data, LoadedScene loaded, SceneFile old, FileStamp known) {
    Map<EmbeddedData.Place, Value> held = loaded.faults().isEmpty() ? Map.of() : data.in(old);
    return data.map(
        loaded.file(),
        (place, value) ->
            value instanceof Value.Text(String path)
                    && (known.equals(FileStamp.UNKNOWN)
                        || known.parts().containsKey(SceneFile.withoutScheme(path)))
                    && held.get(place) instanceof Embedded kept
                ? kept
                : value);
  }

  /** Why a geometry file that is there cannot be read. */
  private static Optional<Message> damageIn(LoadedScene loaded) {
    return loaded.faults().entrySet().stream()
        .filter(fault ->
            !FileStamp.MISSING.equals(
                loaded.stamp().parts().get(SceneFile.withoutScheme(fault.getKey()))))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private Runnable merged(
      Document document, Revision ours, SceneFile result, SceneFile theirs, FileStamp stamp) {
    Revision merged = currentProject.epoch().expand(result, ours.tree());
    Stored<Revision> stored =
        new Stored<>(currentProject.epoch().expand(theirs, ours.tree()), stamp);
    return () -> {
      outsideListeners.forEach(listener -> listener.accept(document));
      document.replace("Merge from Disk", Scenes.withUid(merged));
      document.markSaved(-1, stored);
      notices.tell("Merged the changes to " + document.title() + " on disk with yours");
    };
  }

  private void reload(Document document, Stored<Revision> stored) {
    outsideListeners.forEach(listener -> listener.accept(document));
    document.replace("Reload from Disk", Scenes.withUid(stored.content()));
    document.markSaved(document.version(), stored);
    notices.tell("Reloaded " + document.title());
  }

  private static void reload(ScriptBuffer buffer, Stored<String> stored) {
    buffer.setText(stored.content());
    buffer.setStored(stored);
  }

  private static <T> void restamp(OpenFile<T> file, FileStamp stamp) {
    file.setStored(new Stored<>(file.stored().content(), stamp));
  }

  /**
   * A shared document's file has changed. Taking that in would change the scene for everyone, so it
   * waits until sharing ends, unless the host chooses it.
   */
  private void holdBack(Document document, FileStamp stamp) {
    if (!document.isShared()) {
      check(document);
      return;
    }
    document.setClash(
        new DiskConflict(
            stamp, "will be read when shared editing ends", !document.isGuestCopy(), null));
  }
}
