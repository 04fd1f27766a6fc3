package dev.sceneloft.workspace.disk;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.open.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Saves open documents and scripts, in the background. */
public final class FileSaver {
  private final Scenes scenes;
  private final Scripts scripts;
  private final DiskSync disk;
  private final List<BiConsumer<FileStamp, FileStamp>> saveListeners = new ArrayList<>();

  public FileSaver(Scenes scenes, Scripts scripts, DiskSync disk) {
    this.scenes = scenes;
    this.scripts = scripts;
    this.disk = disk;
  }

  /** The listener gets a document's stamps from before and after each save. */
  public void onDocumentSaved(BiConsumer<FileStamp, FileStamp> listener) {
    saveListeners.add(listener);
  }

  /** Saves a document as it is now, while editing goes on. {@code then} runs if that worked. */
  public void save(Document document, String path, Runnable then) {
    if (scenes.find(path).filter(other -> !other.equals(document)).isPresent()) {
      throw new BadInput(path, 0, "it is open in another tab; close that first");
    }
    if (document.isGuestCopy()) {
      throw new BadInput("the host saves this scene; leave the session to save a copy of your own");
    }
    boolean inPlace = path.equals(document.path());
    if (document.path() != null && !inPlace) {
      // A copy is another file, and must not answer to the original's uid.
      document.edit("Save As", ValueEdits.setInScene(List.of(Keys.UID), Value.of(Ids.random())));
    }
    document.settle();
    Revision revision = document.revision();
    long version = document.version();
    disk.write(
        document,
        path,
        epoch -> epoch.project().scenes().save(epoch.fileOf(revision, path)),
        stamp -> {
          saveListeners.forEach(listener -> listener.accept(document.stored().stamp(), stamp));
          document.moveTo(path);
          document.markSaved(version, new Stored<>(revision, stamp));
          then.run();
        });
  }

  /** Saves a script if it has changes. {@code then} runs if it had none, or if that worked. */
  public void save(ScriptBuffer buffer, Runnable then) {
    if (!buffer.isDirty()) {
      then.run();
      return;
    }
    String path = buffer.title();
    String content = buffer.content();
    disk.write(
        buffer,
        path,
        epoch -> {
          AtomicFile.writeText(epoch.project().locate(path), path, content);
          return FileStamp.of(epoch.project(), path);
        },
        stamp -> {
          buffer.setStored(new Stored<>(content, stamp));
          then.run();
        });
  }

  /** Saves every script that has been edited, and goes on if all of that worked. */
  public void saveScripts(Runnable then) {
    scripts.all().stream()
        .filter(ScriptBuffer::isEdited)
        .findFirst()
        .ifPresentOrElse(buffer -> save(buffer, () -> saveScripts(then)), then);
  }
}
