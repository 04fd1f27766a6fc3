package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.document.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The scripts that are open for editing. */
public final class Scripts {
  /** Fires when one is opened, changed, saved or closed. */
  public final Signal changed = new Signal();

  private final Workspace workspace;
  private final List<ScriptBuffer> all = new ArrayList<>();

  Scripts(Workspace workspace) {
    this.workspace = workspace;
  }

  public List<ScriptBuffer> all() {
    return List.copyOf(all);
  }

  public Optional<ScriptBuffer> find(String path) {
    return all.stream().filter(buffer -> path.equals(buffer.path())).findFirst();
  }

  public void open(String path, Consumer<ScriptBuffer> then) {
    String name = Project.normalize(path);
    find(name)
        .ifPresentOrElse(
            then,
            () ->
                workspace
                    .background()
                    .run(
                        "Opening " + name,
                        () -> read(workspace.project(), name),
                        stored ->
                            then.accept(
                                find(name).orElseGet(() -> add(new ScriptBuffer(name, stored))))));
  }

  /** Drops a script. The caller has asked about unsaved changes. */
  public void close(ScriptBuffer buffer) {
    all.remove(buffer);
    changed.fire();
  }

  /** Saves a script if it has changes. {@code then} runs if it had none, or if that worked. */
  public void save(ScriptBuffer buffer, Runnable then) {
    if (!buffer.isDirty()) {
      then.run();
      return;
    }
    String path = buffer.title();
    String content = buffer.content();
    workspace
        .disk()
        .write(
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
  public void saveAll(Runnable then) {
    all.stream()
        .filter(ScriptBuffer::isEdited)
        .findFirst()
        .ifPresentOrElse(buffer -> save(buffer, () -> saveAll(then)), then);
  }

  ScriptBuffer add(ScriptBuffer buffer) {
    all.add(buffer);
    buffer.changed.listen(changed::fire);
    changed.fire();
    return buffer;
  }

  static Stored<String> read(Project project, String path) {
    FileStamp stamp = FileStamp.of(project, path);
    return new Stored<>(project.readText(path), stamp);
  }
}
