package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.merge.Conflict;
import dev.sceneloft.runtime.merge.Merge;
import dev.sceneloft.runtime.prefab.ProjectPrefabs;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Clash;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Stored;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Keeps what is open in step with the disk. An outside change is taken in, merged, or left as a
 * {@link Clash} for the user to settle; it is never written over unseen.
 */
public final class DiskSync {
  private final Workspace workspace;
  private final Set<Document> catchingUp = new HashSet<>();

  /** For the files thread alone: what it last wrote, which the UI thread may not have heard yet. */
  private final Map<OpenFile<?>, FileStamp> written = new WeakHashMap<>();

  DiskSync(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Rebuilds the documents that have not seen the newest prefabs and paths. */
  void catchUp() {
    for (Document document : workspace.scenes().all()) {
      Revision old = document.revision();
      if (old.epoch() != workspace.epoch().number()
          && !document.isDragging()
          && catchingUp.add(document)) {
        String name = document.title();
        workspace
            .background()
            .run(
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
    Epoch epoch = workspace.epoch();
    try {
      return epoch.catchUp(old, name);
    } catch (BadInput tooLarge) {
      workspace.console().add(tooLarge.report());
      return new Revision(old.tree(), epoch.number());
    }
  }

  /** Writes a file, unless something else has since it was read; that change is then looked at. */
  void write(OpenFile<?> file, String path, Consumer<Epoch> writer, Consumer<FileStamp> then) {
    FileStamp known = path.equals(file.path()) ? file.stored().stamp() : null;
    workspace
        .background()
        .run(
            "Saving " + path,
            () -> {
              Epoch epoch = workspace.epoch();
              FileStamp now = FileStamp.of(epoch.project(), path);
              if (known != null
                  && !now.equals(known)
                  && !now.equals(FileStamp.MISSING)
                  && !now.equals(written.get(file))) {
                return Optional.<FileStamp>empty();
              }
              writer.accept(epoch);
              written.put(file, FileStamp.of(epoch.project(), path));
              return Optional.ofNullable(written.get(file));
            },
            stamp -> {
              if (stamp.isEmpty()) {
                check(file);
                throw new BadInput(path, 0, "not saved, because it has changed on disk");
              }
              workspace.tell("Saved " + path);
              workspace.assets().refresh();
              then.accept(stamp.get());
            });
  }

  /**
   * Settles a clash for what is open here. A file that can be merged loses only its side of the
   * conflicts; the next save replaces any other.
   */
  public <T> void keepMine(OpenFile<T> file) {
    Clash clash = file.clash();
    if (clash != null && clash.merge() != null && file instanceof Document document) {
      findConflicts(
          document, clash.merge(), (merge, _) -> resolve(document, merge, Set.of(), clash.stamp()));
    } else if (clash != null && file instanceof Document document) {
      document.markSaved(-1, new Stored<>(document.stored().content(), clash.stamp()));
    } else if (clash != null) {
      file.setStored(new Stored<>(file.stored().content(), clash.stamp()));
    }
  }

  /** Settles a clash for the file on disk. Undo brings back what was here. */
  public void takeTheirs(OpenFile<?> file) {
    String path = file.title();
    switch (file) {
      case ScriptBuffer buffer ->
          workspace
              .background()
              .run(
                  "Reading " + path,
                  () -> Scripts.read(workspace.project(), path),
                  stored -> reload(buffer, stored));
      case Document document -> {
        Tree earlier = document.tree();
        workspace.exclusively(
            "Reading " + path,
            _ -> {
              Epoch epoch = workspace.epoch();
              FileStamp stamp = FileStamp.of(epoch.project(), path);
              return new Stored<>(epoch.expand(epoch.project().readScene(path), earlier), stamp);
            },
            stored -> reload(document, stored));
      }
    }
  }

  /** Merges again with the document as it is now, and hands over that merge with its conflicts. */
  public void findConflicts(
      Document document, Merge found, BiConsumer<Merge, List<Conflict>> then) {
    document.settle();
    Revision ours = document.revision();
    workspace.exclusively(
        "Merging " + document.title(),
        _ -> {
          Epoch epoch = workspace.epoch();
          Merge merge =
              new Merge(
                  found.base(),
                  epoch.canonical(epoch.fileOf(ours, found.ours().name())),
                  found.theirs(),
                  found.prefabs());
          return Map.entry(merge, merge.resolve(Set.of()).conflicts());
        },
        result -> then.accept(result.getKey(), result.getValue()));
  }

  /**
   * Settles a clash: the conflicts with these keys for the file with this stamp, the rest for us.
   */
  public void resolve(Document document, Merge merge, Set<String> takeTheirs, FileStamp stamp) {
    Revision ours = document.revision();
    workspace.exclusively(
        "Merging " + document.title(),
        _ -> merged(document, ours, merge.resolve(takeTheirs).file(), merge.theirs(), stamp),
        takeIn -> {
          takeIn.run();
          check(document);
        });
  }

  void check(OpenFile<?> file) {
    String path = file.path();
    if (path == null) {
      return;
    }
    Stored<?> known = file.stored();
    Clash clash = file.clash();
    Object before = contentOf(file);
    Function<FileStamp, Runnable> look =
        switch (file) {
          case Document document -> examiner(document);
          case ScriptBuffer buffer -> _ -> examine(buffer, Scripts.read(workspace.project(), path));
        };
    workspace
        .background()
        .run(
            "Reading " + path,
            () -> {
              FileStamp now = FileStamp.of(workspace.project(), path);
              if (now.equals(clash == null ? known.stamp() : clash.stamp())
                  || (now.equals(written.get(file))
                      && clash == null
                      && !known.stamp().equals(FileStamp.MISSING))) {
                return Optional.<Runnable>empty();
              }
              try {
                return Optional.<Runnable>of(
                    now.equals(FileStamp.MISSING) ? () -> restamp(file, now) : look.apply(now));
              } catch (BadInput broken) {
                return Optional.<Runnable>of(() ->
                    file.setClash(
                        new Clash(now, "cannot be read: " + broken.report().text(), false, null)));
              }
            },
            outcome ->
                outcome.ifPresent(takeIn -> {
                  if (known.equals(file.stored())
                      && path.equals(file.path())
                      && before.equals(contentOf(file))) {
                    takeIn.run();
                  } else if (workspace.openFiles().contains(file)) {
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
        buffer.setClash(new Clash(found.stamp(), "differs from your unsaved text", true, null));
      }
    };
  }

  /** Works out, on the files thread, what a document's changed file calls for. */
  private Function<FileStamp, Runnable> examiner(Document document) {
    String path = document.title();
    Revision base = document.stored().content();
    Revision ours = new Revision(document.tree(), document.revision().epoch());
    boolean edited = document.isEdited();
    boolean shared = document.isShared();
    return stamp -> {
      Epoch epoch = workspace.epoch();
      SceneFile read = epoch.project().readScene(path);
      SceneFile theirs = epoch.canonical(read);
      SceneFile old = epoch.canonical(epoch.fileOf(base, path));
      if (theirs.equals(old)) {
        return () -> restamp(document, stamp);
      }
      if (shared) {
        return () -> workspace.sharing().holdBack(document, stamp);
      }
      if (!edited) {
        Stored<Revision> stored = new Stored<>(epoch.expand(read, ours.tree()), stamp);
        return () -> reload(document, stored);
      }
      Merge merge =
          new Merge(
              old,
              epoch.canonical(epoch.fileOf(ours, path)),
              theirs,
              new ProjectPrefabs(epoch.project()));
      Merge.Result result = merge.resolve(Set.of());
      int count = result.conflicts().size();
      return count == 0
          ? merged(document, ours, result.file(), theirs, stamp)
          : () ->
              document.setClash(
                  new Clash(
                      stamp,
                      "conflicts with your edits in "
                          + (count == 1 ? "one place" : count + " places"),
                      true,
                      merge));
    };
  }

  private Runnable merged(
      Document document, Revision ours, SceneFile result, SceneFile theirs, FileStamp stamp) {
    Revision merged = workspace.epoch().expand(result, ours.tree());
    Stored<Revision> stored = new Stored<>(workspace.epoch().expand(theirs, ours.tree()), stamp);
    return () -> {
      workspace.sharing().changedOutside(document);
      document.replace("Merge from Disk", Scenes.withUid(merged));
      document.markSaved(-1, stored);
      workspace.tell("Merged the changes to " + document.title() + " on disk with yours");
    };
  }

  private void reload(Document document, Stored<Revision> stored) {
    workspace.sharing().changedOutside(document);
    document.replace("Reload from Disk", Scenes.withUid(stored.content()));
    document.markSaved(document.version(), stored);
    workspace.tell("Reloaded " + document.title());
  }

  private static void reload(ScriptBuffer buffer, Stored<String> stored) {
    buffer.setText(stored.content());
    buffer.setStored(stored);
  }

  private static <T> void restamp(OpenFile<T> file, FileStamp stamp) {
    file.setStored(new Stored<>(file.stored().content(), stamp));
  }
}
