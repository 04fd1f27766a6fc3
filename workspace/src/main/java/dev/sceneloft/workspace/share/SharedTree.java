package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Map;

/**
 * A shared scene after some edits. It is a file's tree, in which an instance is one node, so it
 * does not depend on anyone's prefabs.
 *
 * @param redirects the new id path of each part that went out of a prefab or into one, by its old
 * @param edits how many edits of the session it has seen
 */
record SharedTree(Tree tree, Map<String, String> redirects, int edits) {
  private static final String REDIRECTS = "redirects";
  private static final String EDITS = "edits";

  /** From a file and what {@link #toFields} gave. */
  static SharedTree of(SceneFile file, Fields state) {
    return new SharedTree(
        Collapse.unexpanded(file),
        RelinkOp.paths(state.fields(REDIRECTS)),
        (int) state.number(EDITS, 0));
  }

  /** What a newcomer needs beside the file to apply later edits as the others do. */
  Fields toFields() {
    return Fields.of(REDIRECTS, RelinkOp.fields(redirects)).with(EDITS, Value.of(edits));
  }
}
