package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Stored;
import java.util.Arrays;
import org.joml.Vector3d;

/** A document over the test project's scene, with nodes named by id. */
public abstract class Editing extends InProject {
  protected Document document;

  protected final void open(String... nodes) {
    project.scene(nodes);
    document = opened();
  }

  protected final Document opened() {
    return new Document(
        TestProject.SCENE, new Stored<>(new Revision(project.load(), 0), FileStamp.UNKNOWN));
  }

  /** A node whose script has a wire named {@code to}. */
  public static String wired(String id, String more, String target) {
    return "{'id': '"
        + id
        + "', "
        + TestProject.runningWith(
            "s", "'to': {'node': '" + target + "', 'name': '" + Ids.last(target) + "'}")
        + more
        + "}";
  }

  protected final Tree tree() {
    return document.tree();
  }

  protected final int slot(String id) {
    return tree().slotOf(id);
  }

  protected final Selection nodes(String... ids) {
    return Selection.of(Arrays.stream(ids).mapToInt(this::slot).toArray());
  }

  protected final void apply(Edit edit) {
    document.edit("Test", edit);
  }

  protected final String saved() {
    return project.saved(tree());
  }

  /** Saves and loads, as closing and opening the editor would. */
  protected final void reopen() {
    project.file(TestProject.SCENE, saved());
    document = opened();
  }

  protected final Vector3d worldPosition(String id) {
    return Transforms.worldPosition(tree(), slot(id));
  }
}
