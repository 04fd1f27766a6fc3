package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4d;

/**
 * Copies nodes beside their originals, and remembers the last copies so that a step can be
 * repeated.
 */
public final class Duplication {
  /** The id of each copy, with its original's. */
  private final Map<String, String> originals = new HashMap<>();

  public Edit duplicate(Selection nodes) {
    return draft -> copy(draft, nodes, false);
  }

  /** Duplicates copies, and moves, turns and scales each as it has been from its own original. */
  public Edit repeat(Selection nodes) {
    return draft -> copy(draft, nodes, true);
  }

  private Selection copy(Draft draft, Selection nodes, boolean repeats) {
    NodeTable tree = draft.tree();
    int[] tops = TreeEdits.topsBelowRoot(tree, nodes, "duplicated");
    Copier copier = new Copier(tree, tops, draft, false);
    SiblingNames names = new SiblingNames(tree);
    Arrays.stream(tops)
        .forEach(top -> copier.name(top, names.claim(tree.parent(top), tree.data(top).name())));
    Map<String, String> earlier = Map.copyOf(originals);
    originals.clear();
    int[] copies = new int[tops.length];
    for (int i = 0; i < tops.length; i++) {
      int top = tops[i];
      int parent = tree.parent(top);
      copies[i] = copier.insert(top, parent, TreeEdits.afterInherited(tree, parent, top));
      originals.put(tree.id(copies[i]), tree.id(top));
      int original = tree.slotOf(earlier.getOrDefault(tree.id(top), ""));
      if (repeats && original != NodeTable.NONE) {
        Matrix4d next =
            Transforms.local(tree, top, new Matrix4d())
                .mul(Transforms.inverseWorld(tree, original))
                .mul(Transforms.world(tree, top));
        ValueEdits.setPose(draft, copies[i], Pose.of(tree, top).fitting(next));
      }
    }
    return Selection.of(copies);
  }
}
