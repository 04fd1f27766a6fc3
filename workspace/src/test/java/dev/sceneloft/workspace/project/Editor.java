package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.share.Invitation;
import java.util.List;

/** One of several editors in a test, on its own copy of a project. They share one UI thread. */
final class Editor implements AutoCloseable {
  final TestProject project;
  final Workspace workspace;
  private final UiThread ui;

  Editor(TestProject original, String name, UiThread ui) {
    this(copy(original, name), ui);
  }

  Editor(TestProject project, UiThread ui) {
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

  void idle() {
    ui.await(() -> workspace.background().current() == null);
  }

  void save() {
    workspace.scenes().save(workspace.document(), TestProject.SCENE, () -> {});
    idle();
  }

  Sharing sharing() {
    return workspace.sharing();
  }

  void join(Invitation invitation) {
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
    workspace.edit("Set", setting(id, List.of(key), value));
  }

  Edit setting(String id, List<String> path, Value value) {
    return ValueEdits.set(selection(id), path, value);
  }

  /** Returns the new node's id. */
  String add(String parent) {
    workspace.edit("Add", TreeEdits.add(Preset.EMPTY, workspace.tree().slotOf(parent), Vec3.ZERO));
    return selected();
  }

  void delete(String id) {
    workspace.edit("Delete", TreeEdits.delete(selection(id)));
  }

  Selection selection(String id) {
    return Selection.of(workspace.tree().slotOf(id));
  }

  String selected() {
    return workspace.tree().id(workspace.selection().lead());
  }

  boolean has(String id) {
    return workspace.tree().slotOf(id) >= 0;
  }

  Value value(String id, String key) {
    return workspace.tree().data(workspace.tree().slotOf(id)).fields().get(key);
  }

  String bytes() {
    return project.saved(workspace.tree());
  }

  @Override
  public void close() {
    workspace.close();
  }
}
