package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;

/** One of several editors in a test, on its own copy of a project. They share one UI thread. */
public final class Participant implements AutoCloseable {
  public final TestProject project;
  public final Workspace workspace;
  private final UiThread ui;

  public Participant(TestProject original, String name, UiThread ui) {
    this(copy(original, name), ui);
  }

  public Participant(TestProject project, UiThread ui) {
    this.ui = ui;
    this.project = project;
    workspace = new Workspace(project.open(), ui);
    workspace.scenes().open(TestProject.SCENE);
    workspace.assets().refresh();
    idle();
  }

  private static TestProject copy(TestProject original, String name) {
    TestProject copy = new TestProject(original.root().resolveSibling(name));
    original.open().files("").forEach(path -> copy.file(path, original.open().readBytes(path)));
    return copy;
  }

  public void idle() {
    ui.await(() -> workspace.background().current() == null);
  }

  void save() {
    workspace.saver().save(workspace.active().document(), TestProject.SCENE, () -> {});
    idle();
  }

  public Sharing sharing() {
    return workspace.sharing();
  }

  public void join(Invitation invitation) {
    sharing()
        .join(
            invitation,
            project.root().getFileName().toString(),
            (question, _) -> {
              throw new AssertionError(question);
            });
    ui.await(() -> sharing().document() != null || sharing().session() == null);
  }

  void set(String id, String key, Value value) {
    workspace.active().edit("Set", setting(id, List.of(key), value));
  }

  Edit setting(String id, List<String> path, Value value) {
    return ValueEdits.set(selection(id), path, value);
  }

  /** Returns the new node's id. */
  String add(String parent) {
    workspace
        .active()
        .edit(
            "Add",
            TreeEdits.add(Preset.EMPTY, workspace.active().tree().slotOf(parent), Vec3.ZERO));
    return selected();
  }

  void delete(String id) {
    workspace.active().edit("Delete", TreeEdits.delete(selection(id)));
  }

  Selection selection(String id) {
    return Selection.of(workspace.active().tree().slotOf(id));
  }

  String selected() {
    return workspace.active().tree().id(workspace.active().selection().lead());
  }

  boolean has(String id) {
    return workspace.active().tree().slotOf(id) >= 0;
  }

  Value value(String id, String key) {
    return workspace.active().tree().data(workspace.active().tree().slotOf(id)).fields().get(key);
  }

  public String bytes() {
    return project.saved(workspace.active().tree());
  }

  @Override
  public void close() {
    workspace.close();
  }
}
