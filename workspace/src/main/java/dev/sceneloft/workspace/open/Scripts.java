package dev.sceneloft.workspace.open;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The scripts that are open for editing. */
public final class Scripts {
  /** Fires when one is opened, changed, saved or closed. */
  public final Signal changed = new Signal();

  private final CurrentProject currentProject;
  private final Background background;
  private final List<ScriptBuffer> all = new ArrayList<>();

  public Scripts(CurrentProject currentProject, Background background) {
    this.currentProject = currentProject;
    this.background = background;
  }

  public List<ScriptBuffer> all() {
    return List.copyOf(all);
  }

  /** The text of each script with unsaved edits, by path. */
  public Map<String, String> unsavedTexts() {
    return all.stream()
        .filter(ScriptBuffer::isEdited)
        .collect(Collectors.toMap(ScriptBuffer::title, ScriptBuffer::text));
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
                background.run(
                    "Opening " + name,
                    () -> read(currentProject.get(), name),
                    stored ->
                        then.accept(
                            find(name).orElseGet(() -> add(new ScriptBuffer(name, stored))))));
  }

  /** Drops a script. The caller has asked about unsaved changes. */
  public void close(ScriptBuffer buffer) {
    all.remove(buffer);
    changed.fire();
  }

  public ScriptBuffer add(ScriptBuffer buffer) {
    all.add(buffer);
    buffer.changed.listen(changed::fire);
    changed.fire();
    return buffer;
  }

  public static Stored<String> read(Project project, String path) {
    FileStamp stamp = FileStamp.of(project, path);
    return new Stored<>(project.readText(path), stamp);
  }
}
